// The buttons that every page has.
import { assert, assertEquals } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { type AnyState, cheeseRolling, milkChurns } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { DAYS, pathOf, puzzleOf } from "./_fete.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { heard, hostPagesForTests, tagFor } from "./_host_pages.ts";
import { makeMove, playWell } from "./_hands.ts";
import { allStored, reaches, runUntil, shows } from "./_reading.ts";

const host = hostPagesForTests();
const arcade = arcadeForTests();
const { tuesday } = DAYS;

/** Does what the page's hint points to, knowing only what the page shows. */
async function takeHint(page: Page, { game }: AnyState): Promise<void> {
  await page.click("#hint");
  if (game === "mill-race") return await page.click(".hinted");
  if (game === "coconut-shy") return await page.click("#throw");
  if (game === "cheese-rolling") {
    const action = await page.getAttribute("#next-step", "data-action");
    return await page.click(`#${action}`);
  }
  const advice = await page.innerText("#message");
  for (const name of advice.match(/churn \d/g)!) {
    await page.getByLabel(`${name}, with`).click();
  }
}

for (const { game } of PUZZLES) {
  Deno.test(`${game} hints a best move, and its solver plays a copy, deaf to the player's keys`, async () => {
    const puzzle = puzzleOf(game, tuesday);
    const begun = after(puzzle, winningMoves(puzzle, 1));
    await using page = await arcade().visit(pathOf(game, tuesday), {
      stoppedClock: true,
    });
    await takeHint(page, puzzle);
    await reaches(page, begun);

    await page.click("#watch");
    await page.clock.runFor(500);
    await page.focus("#stage");
    for (const key of ["u", "ArrowDown", "Space"]) {
      await page.keyboard.press(key);
    }
    await page.click("#watch");
    await page.clock.runFor(5000);
    await reaches(page, begun);

    await page.click("#watch");
    const before = await allStored(page);
    await runUntil(page, "#outcome", 2000);
    await shows(page, "#outcome", "The solver won");
    await shows(page, "#narration", "The solver won");
    await shows(page, "#played-by", "Solver");
    assertEquals(await allStored(page), before);
    await shows(page, "#watch", "Stop watching");
    await page.click("#solver");
    await reaches(page, begun);
    assert(await page.isHidden("#played-by"));
  });
}

Deno.test("the solver starts over when the player can no longer win", async () => {
  const puzzle = cheeseRolling.start("fete");
  const hopeless = after(puzzle, Array(5).fill("stay"));
  await using page = await arcade().visit(linkTo(hopeless), {
    stoppedClock: true,
  });
  await page.click("#watch");
  await shows(page, "#message", "from the start");
  await runUntil(page, '#outcome[data-phase="won"]');
});

const CHURNS = milkChurns.start(5);
const ONLY_CHURNS = { scripts: [CHURNS.game], stoppedClock: true };

Deno.test("an element has the solver only if asked, and the result then says that it was watched", async () => {
  await using page = await host.visit(tagFor(CHURNS), ONLY_CHURNS);
  await page.focus(CHURNS.game);
  const begun = await playWell(page, CHURNS, 2);
  assert(await page.isHidden("#solver"));
  await page.locator(CHURNS.game)
    .evaluate((it: FeteElement) => it.controls = "solver");
  await page.click("#solver");
  await shows(page, "#message", "on from here");
  await runUntil(page, "#outcome", 2000);
  assertEquals(await heard(page, "fete-finish"), []);
  await page.keyboard.press("Escape");
  await playWell(page, begun);
  await shows(page, "#outcome", "Won after watching the solver");
});

Deno.test("the solver gives way to whatever the page does, and leaves the player's game on the stage", async () => {
  const [move] = winningMoves(CHURNS);
  const interruptions: [string, AnyState][] = [
    ["it.controls = 'hint'", CHURNS],
    ["it.parentNode.append(it)", CHURNS],
    [`it.play([${move}])`, after(CHURNS, [move!])],
  ];
  await using page = await host.visit(tagFor(CHURNS), ONLY_CHURNS);
  const it = `const it = document.querySelector("${CHURNS.game}");`;
  for (const [script, state] of interruptions) {
    await page.evaluate(`{ ${it} it.controls = "solver" }`);
    await page.click("#solver");
    await page.clock.runFor(1000);
    await shows(page, "#played-by", "Solver");
    await page.evaluate(`{ ${it} ${script}; undefined }`);
    await page.clock.runFor(10_000);
    await reaches(page, state);
    const cards = await page.locator(".place .amount").allTextContents();
    assertEquals(cards.map(Number), [...(state as typeof CHURNS).fill]);
    assert(await page.isHidden("#played-by"), script);
    assertEquals(await page.locator("[inert]").count(), 0, script);
  }
});

Deno.test("a readonly game can show its solution, and still takes no move and stores nothing", async () => {
  const tag = tagFor(CHURNS, 'readonly controls="solver"');
  await using page = await host.visit(tag, ONLY_CHURNS);
  await page.click("#solver");
  await runUntil(page, "#outcome", 2000);
  await page.click("#solver");
  await makeMove(page, "keyboard", CHURNS, winningMoves(CHURNS)[0]!);
  await reaches(page, CHURNS);
  assertEquals(await page.evaluate(() => localStorage.length), 0);
});
