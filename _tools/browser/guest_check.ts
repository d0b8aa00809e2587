// A reader who is only passing plays nothing, and a host's own layout and gestures spoil nothing.
import { assert, assertEquals } from "@std/assert";
import { cheeseRolling, coconutShy, milkChurns } from "../../mod.ts";
import { pick, seededDraw } from "../../_shared/random.ts";
import type { Page } from "../chromium.ts";
import { VAST_BOARD } from "./_extremes.ts";
import { after } from "./_games.ts";
import { ARROWS, type Hand, pointerFor, readAim } from "./_hands.ts";
import { heard, hostPagesForTests, putIn, tagFor } from "./_host_pages.ts";
import { allStored, reaches, settled, shows, until } from "./_reading.ts";
import { boxOf, middleOf } from "./_seeing.ts";
import { mouseDriverOf } from "./engines/_driver.ts";
import { passBy, playInAwkwardHost } from "./engines/_guest.ts";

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
async function scrolls(page: Page, action: () => Promise<void>) {
  const ended = await page.evaluateHandle(async () => {
    await new Promise(requestAnimationFrame);
    return [new Promise((end) => addEventListener("scrollend", end))];
  });
  await action();
  await until(page, "scrollY", (y: number) => assert(y > 0));
  await ended.evaluate(([end]) => end);
  await page.evaluate(() => scrollTo(0, 0));
}

Deno.test("swipes scroll the page until a game is tapped, and scrolling stores nothing", async () => {
  await using page = await host.visit(RACE + GAP, { phone: true });
  await settled(page);
  await page.locator("#field").evaluate((it) => it.scrollTo(0, 0));
  await scrolls(page, () => drag(page, "touch", "#field", UP));
  assertEquals(await page.locator("#field").evaluate((it) => it.scrollTop), 0);

  await putIn(page, SHY + GAP);
  const aim = await readAim(page);
  for (const part of ["#ball", "#green", "#power"]) {
    await scrolls(page, () => drag(page, "touch", part, CURVE));
  }
  for (const part of ["#green", "#power"]) {
    // Each time, since a fling may have carried the game out of sight.
    await page.tap("#title");
    await scrolls(page, () => drag(page, "touch", part, UP));
  }
  assertEquals(await readAim(page), aim);
  assertEquals(await allStored(page), {});

  await page.tap("#title");
  await page.tap("#power");
  assertEquals((await readAim(page))[0], 50);
  await drag(page, "touch", "#power", [[20, 0], [40, 0]]);
  assert((await readAim(page))[0] > 50);
  await drag(page, "touch", "#ball", UP);
  assertEquals((await heard(page, "fete-move")).length, 1);
});

for (
  const [name, play] of [
    ["the wheel and the keys are left to a passing reader", passBy],
    ["a mouse plays in an awkward host", playInAwkwardHost],
  ] as const
) {
  Deno.test(name, async () => {
    await using page = await host.visit("");
    await play(mouseDriverOf(page, (pixels) => page.mouse.wheel(0, pixels)));
  });
}

Deno.test("a finger drags one churn to another, and the shy's hint follows its sliders", async () => {
  const dairy = milkChurns.create({ seed: "fete", grade: 3 });
  await using page = await host.visit(tagFor(dairy) + GAP, { phone: true });
  await page.tap("#title");
  await drag(page, "touch", ".place >> nth=1", [[15, -25], [50, -40], [80, 0]]);
  await reaches(page, milkChurns.play(dairy, [1, 2]).state);
  assertEquals((await heard(page, "fete-move")).length, 1);

  await putIn(page, SHY);
  await page.click("#hint");
  await page.keyboard.press("ArrowUp");
  await shows(page, "#message", "Your aim has moved");
  await shows(page, "#commentary", `Power ${(await readAim(page))[0]},`);
  await page.keyboard.press("ArrowDown");
  await shows(page, "#message", "Press Throw");
  await drag(page, "mouse", "#ball", [[0, 30]]);
  await shows(page, "#message", "The other way");
});

Deno.test("an empty churn is not picked up, the arrows reach the rest, and the picture keeps still under a finger", async () => {
  const dairy = milkChurns.start(1);
  await using page = await host.visit(tagFor(dairy), { phone: true });
  await page.tap(".place >> nth=1");
  await shows(page, "#message", "is empty");
  for (const key of ["ArrowLeft", "Enter", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await reaches(page, after(dairy, [[0, 1]]));

  // The offer of that try takes room, until the next move.
  await page.tap("#restart");
  await page.locator("#message button").waitFor();
  const { height } = await boxOf(page.locator("#stage"));
  for (const churn of [0, 2]) await page.tap(`.place >> nth=${churn}`);
  await reaches(page, after(dairy, [[0, 2]]));
  assert(Math.abs((await boxOf(page.locator("#stage"))).height - height) < 1);
});

Deno.test("the hill's hints win from a sprawl, by its buttons and keys, in either mode", async () => {
  await using page = await host.visit("", { stoppedClock: true });
  const draw = seededDraw(cheeseRolling.ID, "hints", 0);
  const hill = cheeseRolling.create({ seed: "2026-12-26", grade: 1 });
  const blunders = "down down right left down down right".split(" ");
  let state = after(hill, blunders as cheeseRolling.HillMove[]);
  await putIn(page, tagFor(state, 'controls="hint"'));
  while (!state.over) {
    await page.setChecked("#turn-by-turn", state.tick > 8 && !draw(0, 1));
    await page.click("#hint");
    await page.locator(".pad .advised").waitFor();
    const hint = cheeseRolling.hint(state)!;
    await pick(draw, [
      () => page.click(".pad .advised"),
      () => page.keyboard.press(ARROWS[hint]),
    ])!();
    await page.clock.runFor(2000);
    await reaches(page, state = after(state, [hint]));
  }
  assertEquals(state.phase, "won");
});
