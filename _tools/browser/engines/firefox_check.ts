// The elements and the arcade in Firefox.
import puppeteer from "npm:puppeteer-core@26.3.0";
import { findProgram } from "../../project.ts";
import { type MouseDriver, mouseDriverOf } from "./_driver.ts";
import { tryEngine } from "./_trial.ts";

async function launchFirefox(
  stack: AsyncDisposableStack,
): Promise<MouseDriver> {
  const executablePath = findProgram("firefox-esr", "firefox");
  if (!executablePath) {
    throw new Error("Cannot find Firefox: on Debian, install firefox-esr");
  }
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  stack.defer(() => browser.close());
  const page = await browser.newPage();
  return mouseDriverOf(page, (deltaY) => page.mouse.wheel({ deltaY }));
}

Deno.test("Firefox", (test) => tryEngine(test, launchFirefox));
