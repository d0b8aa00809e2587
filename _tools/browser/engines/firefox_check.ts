// The elements and the arcade in Firefox.
import puppeteer from "npm:puppeteer-core@26.3.0";
import { findProgram } from "../../project.ts";
import { driverOf } from "./_driver.ts";
import type { WheelDriver } from "./_passing.ts";
import { tryEngine } from "./_trial.ts";

async function launchFirefox(
  stack: AsyncDisposableStack,
): Promise<WheelDriver> {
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
  return {
    ...driverOf(page),
    async wheel(x, y): Promise<void> {
      await page.mouse.move(x, y);
      await page.mouse.wheel({ deltaY: 100 });
    },
  };
}

Deno.test("Firefox", (test) => tryEngine(test, launchFirefox));
