// The gestures that a newcomer tries on the maker's board work, or say why not.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { touch } from "./_hands.ts";
import {
  middleOf,
  resize,
  sharedGame,
  stroke,
  tileLabels,
  verdict,
} from "./_maker.ts";
import { shows } from "./_reading.ts";

const arcade = arcadeForTests();

// The example's gates, and the places of their pictures, just off the board.
const SLUICE = { x: 0, y: 1, side: "west" };
const WHEEL = { x: 5, y: 3, side: "east" };
const AT_SLUICE = [-0.9, 1] as const;
const AT_WHEEL = [6.2, 3] as const;

async function gates(page: Page): Promise<unknown[]> {
  const puzzle = await sharedGame(page);
  assert(puzzle.game === "mill-race");
  return [puzzle.board.sluice, puzzle.board.wheel];
}

Deno.test("a finger digs between the sluice and the wheel, either way", async () => {
  await using page = await arcade().visit("maker/", { phone: true });
  for (const ends of [[AT_SLUICE, AT_WHEEL], [AT_WHEEL, AT_SLUICE]]) {
    await page.click("#clear");
    await stroke(page, "touch", ends);
    await shows(page, "#verdict", "press Add decoys, then Scramble");
    await page.click("#scramble");
    assertEquals(await gates(page), [SLUICE, WHEEL]);
  }
});

Deno.test("a gate moves only with its tool, and the page says so", async () => {
  await using page = await arcade().visit("maker/");
  const before = await tileLabels(page);
  await stroke(page, "mouse", [AT_WHEEL]);
  await shows(page, "#message", "take the Wheel tool");
  await stroke(page, "mouse", [AT_SLUICE, [-0.9, 3]]);
  await shows(page, "#message", "take the Sluice tool");
  await stroke(page, "mouse", [[-0.9, 4], [2, 4]]);
  await shows(page, "#message", "Begin on a tile");
  assertEquals(await tileLabels(page), before);

  await page.getByLabel("Sluice").click();
  await stroke(page, "mouse", [AT_SLUICE, [-0.9, 3]]);
  await page.click("#decoys");
  await page.getByLabel("Dig").click();
  await stroke(page, "mouse", [[-0.9, 3], [2, 3], AT_WHEEL]);
  await page.click("#scramble");
  assertEquals(await gates(page), [{ ...SLUICE, y: 3 }, WHEEL]);
});

Deno.test("on a phone, a drag digs a 12 by 12 board, and an unsteady tap only zooms", async () => {
  await using page = await arcade().visit("maker/", { phone: true });
  await resize(page, 12, 12);
  await page.click("#clear");
  const grass = await tileLabels(page);
  await stroke(page, "touch", [[0, 1], [6, 1], [6, 3], [11, 3]]);
  await page.locator("#meadow.milling").waitFor();
  await verdict(page);
  const dug = await tileLabels(page);
  assertNotEquals(dug, grass);
  assertEquals(await page.locator("#field.zoomed").count(), 0);

  const { x, y } = await middleOf(page, [3.4, 1]);
  await touch(page, [[{ x, y }], [{ x: x + 5, y }]]);
  await page.locator("#field.zoomed").waitFor();
  await shows(page, "#message", "Zoomed in");
  assertEquals(await tileLabels(page), dug);
});

Deno.test("on a phone, looking around the largest board changes no tile", async () => {
  await using page = await arcade().visit("maker/", { phone: true });
  await resize(page, 32, 32);
  const before = await tileLabels(page);
  const scrolled = (): Promise<number> =>
    page.locator("#field").evaluate((field) => field.scrollLeft);

  await stroke(page, "touch", [[3, 2]]);
  await page.locator("#field.zoomed").waitFor();
  const { x, y } = await middleOf(page, [3, 2]);
  const start = await scrolled();
  await touch(
    page,
    [100, 60, 20].map((by) => [{ x: x + by, y }, { x: x + by + 60, y }]),
  );
  const byTwoFingers = await scrolled();
  assert(byTwoFingers > start);
  await page.getByLabel("Pan").tap();
  await touch(page, [250, 200, 150].map((x) => [{ x, y }]));
  await page.waitForFunction(
    (from) => document.querySelector("#field")!.scrollLeft > from,
    byTwoFingers,
  );
  assertEquals(await tileLabels(page), before);
});
