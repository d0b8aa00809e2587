// Starts the machine's own Chromium, for the checks that need a real browser.
import { type Browser, chromium } from "npm:playwright-core@1.66.1";
import { findProgram } from "./project.ts";

export type { Browser, Locator, Page } from "npm:playwright-core@1.66.1";

/** Launches `$CHROMIUM`, or else the Chromium or Chrome on `PATH`, headless. */
export function launchChromium(): Promise<Browser> {
  const executablePath = Deno.env.get("CHROMIUM") ??
    findProgram("chromium", "chromium-browser", "google-chrome");
  if (!executablePath) {
    throw new Error(
      "Cannot find Chromium: put it on PATH, or set CHROMIUM to its path",
    );
  }
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
    // Playwright turns this cache off, and players have it on.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
}
