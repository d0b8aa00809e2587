// The buttons that every page has.
import { assert, assertEquals } from "@std/assert";
import { type AnyState, cheeseRolling } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { DAYS, pathOf, puzzleOf } from "./_fete.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { allStored, reaches, runUntil, shows } from "./_reading.ts";

const arcade = arcadeForTests();
const { tuesday } = DAYS;

/** Does what the page's hint points to, knowing only what the page shows. */
async function takeHint(page: Page, { game }: AnyState): Promise<void> {
  await page.click("#hint");
  if (game === "mill-race") return await page.click(".hinted");
  if (game === "coconut-shy") return await page.click("#throw");
  if (game === "cheese-rolling") {
    const action = await page.getAttribute("#signpost", "data-action");
    return await page.click(`#${action}`);
  }
  const advice = await page.innerText("#message");
  for (const ordinal of advice.match(/first|second|third|fourth/g)!) {
    await page.getByLabel(`The ${ordinal} churn`).click();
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
    await page.click("#hand-back");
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
