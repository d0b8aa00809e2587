// Opening a level in the maker by its code.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { explainCode } from "../../examples/arcade/shell/english.ts";
import {
  coconutShy,
  type LoadFailure,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { after, winningMoves } from "./_games.ts";
import { sharedGame, stroke, tileLabels } from "./_maker.ts";
import { allStored, shows } from "./_reading.ts";

const arcade = arcadeForTests();

Deno.test("a link opens its board unplayed, once, and Undo brings back the draft", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  await stroke(page, "mouse", [[0, 4], [5, 4]]);
  const mine = await tileLabels(page);
  await page.click("#make-milk-churns");

  const options = { width: 9, height: 4, allowedOverPar: 3 };
  const puzzle = millRace.start(millRace.generateLevel("weir", options));
  const begun = after(puzzle, winningMoves(puzzle, 2));
  await visit.go(`maker/?code=${millRace.save(begun)}`);
  await shows(page, "#message", "Undo brings back your draft");
  const opened = await sharedGame(page);
  assert(opened.game === "mill-race");
  assertEquals(
    [millRace.describe(opened), opened.allowedOverPar],
    [millRace.describe(puzzle), options.allowedOverPar],
  );
  assertEquals(
    opened.board.tiles.map(millRace.openSides),
    puzzle.board.tiles.map(millRace.openSides),
  );

  await page.click("#step-back");
  assertEquals(await tileLabels(page), mine);
  await page.reload();
  assertEquals(await tileLabels(page), mine);
});

Deno.test("a link to a game of several boards opens the first, and says so", async () => {
  const puzzle = millRace.start("fete", 2);
  await using visit = await arcade().visit(
    `maker/?code=${millRace.puzzleCode(puzzle)}`,
  );
  await shows(visit.page, "#message", "first board");
  await shows(visit.page, "#verdict", `Par: ${puzzle.par} turns`);
});

Deno.test("a link opens its churns, with their name as text", async () => {
  const puzzle = milkChurns.start(
    milkChurns.createLevel({
      name: "<b>Dawn",
      capacities: [12, 7, 5, 3],
      fill: [10, 2, 0, 0],
      target: 6,
      shares: 2,
    })!,
  );
  await using visit = await arcade().visit(
    `maker/?code=${milkChurns.puzzleCode(puzzle)}`,
  );
  const { page } = visit;
  assertEquals(await page.inputValue("#name:visible"), "<b>Dawn");
  assertEquals(await sharedGame(page), puzzle);
  await page.click("#step-back");
  assertNotEquals(await sharedGame(page), puzzle);
});

Deno.test("a link that cannot be opened says why, and changes nothing", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  await page.click("#random-board");
  const [tiles, storage] = [await tileLabels(page), await allStored(page)];
  const cutShort = milkChurns.puzzleCode(milkChurns.start(1)).slice(0, -2);
  const causes = {
    [cutShort]: explainCode(milkChurns.load(cutShort) as LoadFailure),
    [coconutShy.puzzleCode(coconutShy.start("fete"))]: "only Mill Race and",
    "": "cannot be opened",
  };
  for (const [code, cause] of Object.entries(causes)) {
    await visit.go(`maker/?code=${code}`);
    await shows(page, "#notice", cause);
    assertEquals(await tileLabels(page), tiles);
    assertEquals(await allStored(page), storage);
  }
});
