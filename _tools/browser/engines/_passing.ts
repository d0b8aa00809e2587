// A reader passes a zoomed board by wheel, and the keys scroll on once it is out of sight.
import { assert, assertEquals } from "@std/assert";
import { VAST_BOARD } from "../_extremes.ts";
import { tagFor } from "../_host_pages.ts";
import { reaches, until } from "../_reading.ts";
import type { Driver } from "./_driver.ts";

export interface WheelDriver extends Driver {
  /** Scrolls down by 100 pixels, at a point of the window. */
  wheel(x: number, y: number): Promise<void>;
}

export const LONG_PAGE = `<!doctype html><body style="height: 9000px">
  <script src="elements/mill-race.js" defer></script>${tagFor(VAST_BOARD)}`;

export async function passBy(driver: WheelDriver): Promise<void> {
  const game = 'document.querySelector("mill-race")';
  const field = `${game}.shadowRoot.querySelector("#field")`;
  const passes = (top: number): Promise<void> =>
    until(driver, "scrollY", (y: number) => assert(y > top, "No scrolling"));
  await reaches(driver, VAST_BOARD);
  await driver.evaluate(`${field}.scrollTo(0, 0)`);
  await driver.wheel(300, 300);
  await passes(99);
  assertEquals(await driver.evaluate(`${field}.scrollTop`), 0);

  await driver.click(300, 300);
  for (const [key, top] of [["ArrowDown", 2000], ["Space", 4000]] as const) {
    await driver.evaluate(`scrollTo(0, ${top})`);
    await driver.press(key);
    await passes(top);
  }
  assertEquals(await driver.evaluate(`${game}.state.moves`), 1);
}
