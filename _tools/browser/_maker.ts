// Helpers that operate the level maker, and read what it has made.
import { assert } from "@std/assert";
import { TILE } from "../../elements/mill_race/tile.ts";
import { type AnyState, load, type RaceMove } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { type Hand, tileAt, touch } from "./_hands.ts";

/** The verdict's text, once the latest change has been checked. */
export async function verdict(page: Page): Promise<string> {
  return await page.textContent('#verdict[aria-busy="false"]') ?? "";
}

/** Each tile's label for screen readers, which describes the tile fully. */
export function tileLabels(page: Page): Promise<(string | null)[]> {
  return page.locator(".tile")
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
}

/** The game that Share's link opens. */
export async function sharedGame(page: Page): Promise<AnyState> {
  await page.click("#share");
  const link = new URL(await page.inputValue("#sharing:visible input"));
  const loaded = load(link.searchParams.get("code")!);
  assert(loaded.ok);
  return loaded.state;
}

export async function resize(
  page: Page,
  width: number,
  height: number,
): Promise<void> {
  await page.selectOption("#width", String(width));
  await page.selectOption("#height", String(height));
}

/** Drags along straight lines from tile to tile. With one tile, it is a tap. */
export async function stroke(
  page: Page,
  hand: Hand,
  corners: readonly RaceMove[],
): Promise<void> {
  if (hand === "keyboard") return await strokeByKeys(page, corners);
  await page.evaluate(() => scrollTo(0, 0));
  const points = await Promise.all(corners.map((it) => middleOf(page, it)));
  if (hand === "touch") return await touch(page, points.map((it) => [it]));
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a column and row are on the screen. They can have fractions, and be off the board. */
export function middleOf(page: Page, [x, y]: RaceMove): Promise<Point> {
  return page.locator("#tiles").evaluate(
    (tiles: SVGGElement, { x, y }) =>
      new DOMPoint(x, y).matrixTransform(tiles.getScreenCTM()!).toJSON(),
    { x: x * TILE, y: y * TILE },
  ).then(({ x, y }) => ({ x, y }));
}

async function strokeByKeys(
  page: Page,
  [first, ...rest]: readonly RaceMove[],
): Promise<void> {
  await page.focus(tileAt(first!));
  if (rest.length === 0) return await page.keyboard.press("Space");
  let [x, y] = first!;
  await page.keyboard.down("Shift");
  for (const [toX, toY] of rest) {
    for (; x < toX; x++) await page.keyboard.press("ArrowRight");
    for (; x > toX; x--) await page.keyboard.press("ArrowLeft");
    for (; y < toY; y++) await page.keyboard.press("ArrowDown");
    for (; y > toY; y--) await page.keyboard.press("ArrowUp");
  }
  await page.keyboard.up("Shift");
}
