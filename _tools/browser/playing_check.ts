// Whole games, through real clicks, taps and keys.
import { assert, assertEquals } from "@std/assert";
import {
  cheeseRolling,
  coconutShy,
  GAMES,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { after, linkTo, movesBy, PUZZLES, winningMoves } from "./_games.ts";
import { makeMove, playMoves, playWell, press } from "./_hands.ts";
import { counter, reaches, settled, shows, store } from "./_reading.ts";

const arcade = arcadeForTests();

// The elements' own checks win each game by mouse and by touch.
for (const puzzle of PUZZLES) {
  Deno.test(`${puzzle.game} is won by keyboard alone`, async () => {
    await using visit = await arcade().visit(linkTo(puzzle));
    const { page } = visit;
    assert(await page.isHidden("#outcome"));
    const end = await playWell(page, puzzle);
    await shows(page, '#outcome[data-phase="won"]', end.outcome!);

    await press("keyboard", page.locator("#again"));
    await reaches(page, puzzle);
    assert(await page.isHidden("#outcome"));
  });
}

Deno.test("mill-race is lost by too many turns", async () => {
  const puzzle = millRace.start("fete", 5);
  const waste = Array(16).fill(millRace.legalMoves(puzzle)[0]);
  const moves = [...waste, ...winningMoves(puzzle)];
  await using visit = await arcade().visit(linkTo(puzzle));
  const end = await playMoves(visit.page, "mouse", puzzle, moves);
  await shows(visit.page, '#outcome[data-phase="lost"]', end.outcome!);
  assertEquals(await counter(visit.page, "To spare"), "–");
});

Deno.test("cheese-rolling is lost, and runs itself out, once the cheese is past", async () => {
  const puzzle = cheeseRolling.start("fete");
  const waits = movesBy(puzzle, () => "stay");
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  await playMoves(page, "keyboard", puzzle, waits.slice(0, puzzle.lead));
  await page.keyboard.press("ArrowUp");
  const { outcome } = after(puzzle, waits);
  await shows(page, '#outcome[data-phase="lost"]', outcome!);
  assertEquals(await counter(page, "Cheese’s rows left"), "0");
});

Deno.test("coconut-shy is lost by throwing between the posts", async () => {
  const puzzle = coconutShy.start("fete");
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  await page.locator("#power").press("Home");
  let state = puzzle;
  while (!state.over) {
    await page.click("#throw");
    await reaches(page, state = after(state, [[0, 0]]));
  }
  await shows(page, '#outcome[data-phase="lost"]', state.outcome!);
  assertEquals(await counter(page, "Balls"), "0");
});

Deno.test("a refused move shows its message and changes nothing", async () => {
  const race = millRace.start("fete");
  const blank = race.board.tiles.findIndex(({ kind }) => kind === "blank");
  const hill = cheeseRolling.start("fete");
  const shy = coconutShy.start("fete");
  await using visit = await arcade().visit("");
  for (
    const [state, move] of [
      [milkChurns.start(1), [1, 0]],
      [race, [blank % race.board.width, Math.floor(blank / race.board.width)]],
      [hill, hill.runner.lane === 0 ? "left" : "right"],
      [after(shy, movesBy(shy, () => [0, 0])), [30, 0]],
    ] as const
  ) {
    const refusal = GAMES[state.game].play(state, move);
    assert(!refusal.ok);
    await visit.go(linkTo(state));
    await settled(visit.page);
    const position = await visit.page.textContent("#narration");
    await makeMove(visit.page, "keyboard", state, move);
    await shows(visit.page, '#message[data-tone="refusal"]', refusal.message);
    assertEquals(await visit.page.textContent("#narration"), position);
  }
});

Deno.test("milk-churns undoes by button and by key, and then has nothing to undo", async () => {
  const puzzle = milkChurns.start(5);
  const moves = winningMoves(puzzle, 2);
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  await playMoves(page, "mouse", puzzle, moves);
  assertEquals(await counter(page, "Pours"), "2");

  await page.click("#undo");
  await reaches(page, after(puzzle, moves.slice(0, 1)));
  await page.keyboard.press("u");
  await reaches(page, puzzle);
  assertEquals(
    await page.locator(".place .amount").allTextContents(),
    puzzle.fill.map(String),
  );

  const refusal = milkChurns.undo(puzzle);
  assert(!refusal.ok);
  await page.click("#undo");
  await shows(page, "#message", refusal.message);
});

Deno.test("coconut-shy keeps the player's best, and not a stranger's", async () => {
  const puzzle = coconutShy.start("fete");
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  await playMoves(page, "keyboard", puzzle, winningMoves(puzzle, 2));
  await page.click("#restart");
  await playMoves(page, "keyboard", puzzle, winningMoves(puzzle, 1));
  await page.reload();
  assertEquals([await counter(page, "Down"), await counter(page, "Best")], [
    "1",
    "2",
  ]);

  const boastful = coconutShy.start("other", { best: 17 });
  await visit.go(linkTo(boastful));
  await playMoves(page, "keyboard", boastful, winningMoves(boastful, 1));
  assertEquals(await counter(page, "Best"), "2");

  await store(page, "coconut-shy:best", "-1e99");
  await page.reload();
  assertEquals(await counter(page, "Best"), "0");
});

Deno.test("coconut-shy spends no ball on a stray click", async () => {
  const puzzle = coconutShy.start("fete");
  await using visit = await arcade().visit(linkTo(puzzle));
  await visit.page.click("#green");
  await shows(visit.page, "#message", "No ball thrown");
  await reaches(visit.page, puzzle);
});
