// A reader who is only passing plays nothing, and a host's own layout and gestures spoil nothing.
import { assert, assertEquals } from "@std/assert";
import { coconutShy, milkChurns, millRace } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { VAST_BOARD } from "./_extremes.ts";
import { type Hand, pointerFor, readAim, tileAt } from "./_hands.ts";
import { heard, hostPagesForTests, tagFor } from "./_host_pages.ts";
import { allStored, reaches, settled, shows, until } from "./_reading.ts";
import { assertInPicture, boxOf, middleOf } from "./_seeing.ts";

const host = hostPagesForTests();
const GAP = '<div style="height: 3000px"></div>';
const SHY = tagFor(coconutShy.start("fete"), 'controls="hint"');
const RACE = tagFor(VAST_BOARD);
// It ends at rest, or a finger would fling the page.
const UP = [[0, -20], [0, -60], [0, -120], [0, -120]];
const CURVE = [[20, -8], [35, -60], [40, -120], [40, -120]];

/** Drags from the middle of a part, through points that are measured from there. */
async function drag(page: Page, hand: Hand, part: string, path: number[][]) {
  const { x, y } = await middleOf(page.locator(part));
  const pointer = await pointerFor(page, hand);
  await pointer("down", x, y);
  for (const [dx, dy] of path) await pointer("move", x + dx!, y + dy!);
  await pointer("up", x + path.at(-1)![0]!, y + path.at(-1)![1]!);
}

/** Fails unless an action scrolls the page down, and then scrolls back. */
async function scrolls(page: Page, action: () => Promise<void>, from = 0) {
  await page.evaluate((from) => scrollTo(0, from), from);
  const ended = await page.evaluateHandle(async () => {
    await new Promise(requestAnimationFrame);
    return [new Promise((end) => addEventListener("scrollend", end))];
  });
  await action();
  await until(page, "scrollY", (y: number) => assert(y > from));
  await ended.evaluate(([end]) => end);
  await page.evaluate(() => scrollTo(0, 0));
}

Deno.test("swipes and the wheel scroll the page until a game is tapped, and scrolling stores nothing", async () => {
  await using visit = await host.visit(RACE + GAP, { phone: true });
  const { page } = visit;
  await settled(page);
  await page.locator("#field").evaluate((it) => it.scrollTo(0, 0));
  await scrolls(page, () => drag(page, "touch", "#field", UP));
  await page.mouse.move(180, 350);
  await scrolls(page, () => page.mouse.wheel(0, 100));
  assertEquals(await page.locator("#field").evaluate((it) => it.scrollTop), 0);

  await page.locator("mill-race").evaluate((it, to) => it.outerHTML = to, SHY);
  await settled(page);
  const aim = await readAim(page);
  for (const part of ["#ball", "#green", "#power"]) {
    await scrolls(page, () => drag(page, "touch", part, CURVE));
  }
  await page.tap("#title");
  for (const part of ["#green", "#power"]) {
    await scrolls(page, () => drag(page, "touch", part, UP));
  }
  assertEquals(await readAim(page), aim);
  assertEquals(await allStored(page), {});

  await drag(page, "touch", "#power", [[20, 0], [40, 0]]);
  assert((await readAim(page))[0] > 50);
  await drag(page, "touch", "#ball", UP);
  assertEquals((await heard(page, "fete-move")).length, 1);
});

Deno.test("a game that is out of sight leaves the keys to the page", async () => {
  for (
    const [tag, part] of [
      ["<cheese-rolling></cheese-rolling>", "#turn-by-turn"],
      [SHY, "#power"],
      [tagFor(millRace.start("fete")), tileAt([1, 1])],
    ]
  ) {
    await using visit = await host.visit(tag + GAP);
    const { page } = visit;
    await page.click(part!);
    const before = [await heard(page, "fete-move"), await allStored(page)];
    for (const key of ["Space", "ArrowDown"]) {
      await scrolls(page, () => page.keyboard.press(key), 1000);
    }
    assertEquals(
      [await heard(page, "fete-move"), await allStored(page)],
      before,
    );
  }
});

Deno.test("a mouse plays in a parent that is scaled, can be dragged and takes swipes", async () => {
  await using visit = await host.visit(
    `<div draggable="true" onpointerdown="this.setPointerCapture(event.pointerId)"
      style="transform: scale(0.7); transform-origin: 0 0">${RACE}${SHY}</div>`,
    { screen: { width: 1280, height: 1100 } },
  );
  const { page } = visit;
  await drag(page, "mouse", "#ball", UP);
  await drag(page, "mouse", "#power", [[0, 0], [30, 0], [200, 0]]);
  assertEquals((await readAim(page))[0], 100);
  await page.locator("coconut-shy").evaluate((it) => it.remove());

  await page.locator("#field").evaluate((it) => it.scrollTo(0, 0));
  const corner = page.locator(`${tileAt([0, 0])} .turf`);
  const { y } = await boxOf(corner);
  await drag(page, "mouse", "#field", UP);
  assert(Math.abs((await boxOf(corner)).y - (y - 120)) < 1);
  await assertInPicture(page.locator('.column:text-is("9")'));
  await drag(page, "mouse", tileAt([9, 14]), [[0, 5]]);
  assertEquals((await heard(page, "fete-move")).length, 2);
});

Deno.test("a finger drags one churn to another, and the shy's hint follows its sliders", async () => {
  const dairy = milkChurns.create({ seed: "fete", grade: 3 });
  await using visit = await host.visit(tagFor(dairy), { phone: true });
  const { page } = visit;
  await page.tap("#title");
  await drag(page, "touch", ".place >> nth=1", [[30, 0], [80, 0], [80, 0]]);
  await reaches(page, milkChurns.play(dairy, [1, 2]).state);
  assertEquals((await heard(page, "fete-move")).length, 1);

  await page.locator("milk-churns").evaluate(
    (it, to) => it.outerHTML = to,
    SHY,
  );
  await page.click("#hint");
  await page.keyboard.press("ArrowUp");
  await shows(page, "#message", "Your aim has moved");
  await shows(page, "#commentary", `Power ${(await readAim(page))[0]},`);
  await page.keyboard.press("ArrowDown");
  await shows(page, "#message", "Press Throw");
  await drag(page, "mouse", "#ball", [[0, 30]]);
  await shows(page, "#message", "The other way");
});
