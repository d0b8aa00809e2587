// The buttons that every page has.
import { assert, assertEquals } from "@std/assert";
import {
  type AnyState,
  cheeseRolling,
  coconutShy,
  dailySeed,
  GAMES,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { titleOf } from "../../examples/titles.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { DAYS } from "./_fete.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { playMoves, playWell } from "./_hands.ts";
import { allStored, counter, reaches, runUntil, shows } from "./_reading.ts";
import { STOPPED_AT } from "./_site.ts";

const arcade = arcadeForTests();
const TODAY = dailySeed(STOPPED_AT);

/** Does what the page's hint points to, knowing only what the page shows. */
async function takeHint(page: Page, { game }: AnyState): Promise<void> {
  await page.click("#hint");
  await shows(page, "#message", "Hint:");
  if (game === "mill-race") return await page.click(".hinted");
  if (game === "coconut-shy") return await page.click("#throw");
  if (game === "cheese-rolling") {
    const action = await page.getAttribute("#signpost", "data-action");
    return await page.click(`#${action}`);
  }
  const advice = await page.innerText("#message");
  for (const ordinal of advice.match(/first|second|third/g)!) {
    await page.getByLabel(`The ${ordinal} churn`).click();
  }
}

/** All that is stored, but for the one thing that watching the solver records. */
async function storedBesidesHelp(page: Page): Promise<Record<string, unknown>> {
  const entries = Object.entries(await allStored(page)).map(([key, text]) => [
    key,
    key.includes(":record:") ? { ...JSON.parse(text), help: null } : text,
  ]);
  return Object.fromEntries(entries);
}

for (const puzzle of PUZZLES) {
  const { game } = puzzle;
  const rules = GAMES[game];
  const begun = after(puzzle, winningMoves(puzzle, 2));

  Deno.test(`${game} hints a best move, and restarts`, async () => {
    await using visit = await arcade().visit(linkTo(puzzle));
    const { page } = visit;
    await playWell(page, puzzle, 2);
    await takeHint(page, begun);
    await reaches(page, after(begun, [rules.hint(begun)!]));
    await page.click("#restart");
    await reaches(page, puzzle);
    await page.reload();
    await reaches(page, puzzle);
  });

  Deno.test(`the ${game} solver wins on a copy of the player's game`, async () => {
    await using visit = await arcade().visit(linkTo(puzzle), {
      stoppedClock: true,
    });
    const { page } = visit;
    await playWell(page, puzzle, 2);
    const before = await storedBesidesHelp(page);
    await page.click("#watch");
    await runUntil(page, "#outcome", 2000);
    await shows(page, "#outcome", "The solver won");
    await shows(page, "#narration", "The solver won");
    await shows(page, "#performer", "Solver");
    assertEquals(await storedBesidesHelp(page), before);
    await page.click("#hand-back");
    await reaches(page, begun);
    assert(await page.isHidden("#performer"));
  });

  Deno.test(`the ${game} solver ignores the player's keys, and stops when told`, async () => {
    await using visit = await arcade().visit(linkTo(begun), {
      stoppedClock: true,
    });
    const { page } = visit;
    await page.click("#watch");
    await page.clock.runFor(500);
    await page.focus("#stage");
    for (const key of ["u", "ArrowDown", "Space"]) {
      await page.keyboard.press(key);
    }
    await page.click("#watch");
    await page.clock.runFor(5000);
    await reaches(page, begun);
  });

  Deno.test(`${game} has today's classic from the front page, and today's puzzle from its own`, async () => {
    await using visit = await arcade().visit("", { stoppedClock: true });
    const { page } = visit;
    await page.getByRole("link", { name: "Today’s classic" }).filter({
      hasText: titleOf(game),
    }).click();
    await reaches(page, rules.create({ seed: TODAY }));
    await page.click("#today");
    await reaches(page, rules.create(DAYS.saturday));
  });
}

Deno.test("the solver starts over when the player can no longer win", async () => {
  const puzzle = cheeseRolling.start("fete");
  const hopeless = after(puzzle, Array(5).fill("stay"));
  await using visit = await arcade().visit(linkTo(hopeless), {
    stoppedClock: true,
  });
  const { page } = visit;
  await page.click("#hint");
  await shows(page, "#message", "cannot be won from here");
  await page.click("#watch");
  await shows(page, "#message", "from the start");
  await runUntil(page, '#outcome[data-phase="won"]');
});

Deno.test("the level menu opens each kind of level", async () => {
  await using visit = await arcade().visit("", { stoppedClock: true });
  for (
    const [path, index, state] of [
      ["milk-churns/?classic", 6, milkChurns.start(7)],
      [
        "milk-churns/?classic",
        14,
        milkChurns.create({ seed: TODAY, level: 3 }),
      ],
      ["mill-race/?seed=fete", 2, millRace.start("fete", 3)],
      ["cheese-rolling/?seed=fete", 4, cheeseRolling.start("fete", 5)],
    ] as const
  ) {
    await visit.go(path);
    await visit.page.selectOption("#level", { index });
    await reaches(visit.page, state);
  }
  await visit.go(linkTo(coconutShy.start("fete")));
  assert(await visit.page.isHidden("#level"));
});

Deno.test("a win leads on to the next level", async () => {
  const [first, second] = [milkChurns.start(1), milkChurns.start(2)];
  await using visit = await arcade().visit("");
  const { page } = visit;
  await page.getByRole("link", { name: "Milk Churns", exact: true }).click();
  await playMoves(page, "mouse", first, winningMoves(first));
  await page.getByRole("button", { name: "Next level" }).click();
  await reaches(page, second);
  assertEquals(await counter(page, "Par"), String(second.par));
});
