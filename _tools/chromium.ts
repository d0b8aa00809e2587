// Starts the machine's own Chromium, for the checks that need a real browser.
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "npm:playwright-core@1.66.1";
import { MOVE_CLOCK } from "./fixed_date.ts";
import { findProgram } from "./project.ts";

export type { Browser, Locator, Page } from "npm:playwright-core@1.66.1";

/** This list takes the place of Playwright's own. */
const UNWANTED_FEATURES = [
  // Each window would load two hidden pages for its address bar.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // These drop input just after a page loads, or reach for the network.
  "PaintHolding",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** The same engine without a browser's windows. It opens pages with a third less work. */
export const HEADLESS_SHELL = "chromium-headless-shell";

/** Launches `$CHROMIUM`, or else a preferred program, Chromium or Chrome on `PATH`, headless. */
export function launchChromium(...preferred: string[]): Promise<Browser> {
  const executablePath = Deno.env.get("CHROMIUM") ??
    findProgram(...preferred, ...BROWSERS);
  if (!executablePath) {
    throw new Error(
      "Cannot find Chromium: put it on PATH, or set CHROMIUM to its path",
    );
  }
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      // The headless shell has no back-forward cache without this.
      "--enable-bfcache",
      `--disable-features=${UNWANTED_FEATURES}`,
    ],
    // Playwright turns this cache off, and players have it on.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
}

/** Opens a page with storage of its own, on the date of all checks. */
export async function openPage(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const page = await browser.newPage(options);
  await page.context().addInitScript(MOVE_CLOCK);
  return page;
}
