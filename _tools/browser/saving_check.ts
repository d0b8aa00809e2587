// No game is lost: not to a reload, Back, a second tab, Restart or another puzzle.
import { assert, assertEquals } from "@std/assert";
import { GAMES, milkChurns, millRace } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { DAYS, pathOf } from "./_fete.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { makeMove, playMoves, playWell } from "./_hands.ts";
import {
  reaches,
  recordKey,
  savedCode,
  savedGames,
  shows,
  stored,
} from "./_reading.ts";

const arcade = arcadeForTests();

/** A page from the back-forward cache fires no load event. */
async function goBack(page: Page): Promise<void> {
  await page.goBack({ waitUntil: "commit" });
}

for (const puzzle of PUZZLES) {
  const { game } = puzzle;

  Deno.test(`${game} has a way back from Restart, even under the solver`, async () => {
    await using visit = await arcade().visit(linkTo(puzzle));
    const { page } = visit;
    const begun = await playWell(page, puzzle, 2);
    await page.click("#watch");
    await page.dblclick("#restart");
    await reaches(page, puzzle);
    await page.getByRole("button", { name: "Go back to it" }).click();
    await reaches(page, begun);

    await page.click("#restart");
    await playWell(page, puzzle, 1);
    await page.click("#restart");
    await page.reload();
    await (await savedGames(page, "#unfinished")).getByText(/^2 \w+s,/).click();
    await reaches(page, begun);
  });
}

Deno.test("a win on today's puzzle outlives the Today button, its own links and a replay", async () => {
  const puzzle = milkChurns.create(DAYS.saturday);
  const path = pathOf(puzzle.game, DAYS.saturday);
  await using visit = await arcade().visit(path, {
    stoppedClock: true,
  });
  const { page } = visit;
  const won = await playWell(page, puzzle);
  await page.click("#today");
  await reaches(page, won);
  for (
    const link of ["milk-churns/", path, `${path}&code=${milkChurns.save(won)}`]
  ) {
    await visit.go(link);
    await reaches(page, won);
    assert(await page.isHidden("#performer"));
  }

  await page.click("#again");
  await shows(page, "#result", `${won.pours} pours`);
  await page.click("#another");
  await page.click("#today");
  await reaches(page, won);
});

Deno.test("the first result is kept beside the best, and a worse one replaces neither", async () => {
  const puzzle = milkChurns.start(1);
  const wasteful = (rounds: number) =>
    Array(rounds).fill([[0, 1], [1, 0]]).flat().concat(winningMoves(puzzle));
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  for (const rounds of [1, 0, 2]) {
    await playMoves(page, "keyboard", puzzle, wasteful(rounds));
    await page.click("#restart");
  }
  const { first, best } = JSON.parse((await stored(page, recordKey(puzzle)))!);
  assertEquals(first, milkChurns.save(after(puzzle, wasteful(1))));
  assertEquals(best, milkChurns.save(after(puzzle, wasteful(0))));
  await (await savedGames(page, "#finished")).last().click();
  await reaches(page, after(puzzle, wasteful(1)));
});

Deno.test("Back shows the latest position, and not the one that the browser cached", async () => {
  const puzzle = milkChurns.start(5);
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  const begun = await playWell(page, puzzle, 1);
  await page.evaluate(() => document.body.dataset.cached = "yes");
  await page.click(".home");
  await page.getByRole("link", { name: "Milk Churns", exact: true }).click();
  const won = await playWell(page, begun);
  await goBack(page);
  await goBack(page);
  await page.locator("body[data-cached]").waitFor();
  await reaches(page, won);
  await makeMove(page, "keyboard", begun, winningMoves(begun)[0]!);
  await shows(page, '#message[data-tone="refusal"]', "");
  assertEquals(await savedCode(page, puzzle), milkChurns.save(won));
});

Deno.test("a second tab follows the game, and one that missed the news does not move", async () => {
  const puzzle = milkChurns.start(5);
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  const deafTab = await page.context().newPage();
  await deafTab.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation())
  );
  await visit.go(linkTo(puzzle), deafTab);
  const tab = await page.context().newPage();
  await visit.go(linkTo(puzzle), tab);

  const won = await playWell(tab, puzzle);
  await reaches(page, won);
  await deafTab.waitForFunction(
    (code) => Object.values(localStorage).some((it) => it.includes(code)),
    milkChurns.save(won),
  );
  await reaches(deafTab, puzzle);
  await makeMove(deafTab, "keyboard", puzzle, [0, 2]);
  await reaches(deafTab, won);
  assertEquals(await savedCode(deafTab, puzzle), milkChurns.save(won));
});

Deno.test("two tabs on two puzzles each reload their own", async () => {
  const [mine, theirs] = [milkChurns.start(5), milkChurns.start(6)];
  await using visit = await arcade().visit(linkTo(mine));
  const tab = await visit.page.context().newPage();
  await visit.go(linkTo(theirs), tab);
  const inTab = await playWell(tab, theirs, 1);
  await playWell(visit.page, mine, 2);
  await tab.reload();
  await reaches(tab, inTab);
});

Deno.test("every unfinished game is kept, under a name of its own", async () => {
  const puzzles = Array.from(
    { length: 23 },
    (_, seed) => milkChurns.create({ seed, level: 3 }),
  );
  await using visit = await arcade().visit("");
  for (const puzzle of puzzles) {
    await visit.go(linkTo(puzzle));
    await playWell(visit.page, puzzle, 1);
  }
  await visit.page.click("#today");
  const entries = await savedGames(visit.page, "#unfinished");
  assertEquals(new Set(await entries.allTextContents()).size, puzzles.length);
});

Deno.test("a removed game gives its room back, and can be brought back", async () => {
  const puzzle = millRace.start("fete");
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  const begun = await playWell(page, puzzle, 2);
  await page.click("#another");
  await savedGames(page, "#unfinished");
  await page.getByRole("button", { name: "Remove" }).click();
  assertEquals(await savedCode(page, puzzle), undefined);
  await page.getByRole("button", { name: "Bring it back" }).click();
  await reaches(page, begun);
  assertEquals(await savedCode(page, puzzle), GAMES[begun.game].save(begun));
});
