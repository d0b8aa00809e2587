// Whole games, through real clicks, taps and keys.
import { assert, assertEquals } from "@std/assert";
import {
  type AnyMove,
  type AnyState,
  cheeseRolling,
  coconutShy,
  GAMES,
  getGame,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { churnsWords, hillWords } from "./_english.ts";
import { DAYS, puzzleOf, won } from "./_fete.ts";
import { after, linkTo, movesBy, PUZZLES } from "./_games.ts";
import { makeMove, playMoves, playWell, press } from "./_hands.ts";
import {
  counter,
  pictures,
  reaches,
  runUntil,
  settled,
  shows,
} from "./_reading.ts";
import { assertInPicture } from "./_seeing.ts";

const arcade = arcadeForTests();
const RACE = millRace.start("fete", 5);
const HILL = cheeseRolling.start("fete");
const SHY = coconutShy.start("fete");

// The elements' own checks win each game by mouse and by touch.
for (const { game } of PUZZLES) {
  const puzzle = puzzleOf(game, DAYS.monday);

  Deno.test(`${game} is won by keyboard alone, and is still under reduced motion`, async () => {
    // No time passes, so only a move that takes none can be finished.
    await using page = await arcade().visit(linkTo(puzzle), {
      stoppedClock: true,
    });
    const begun = await playWell(page, puzzle, 1);
    const animations = await page.locator("#frame")
      .evaluate((frame) => frame.getAnimations({ subtree: true }).length);
    assertEquals(animations, 0);
    await page.clock.resume();
    const end = await playWell(page, begun);
    await shows(page, '#outcome[data-phase="won"]', end.outcome!);

    await press("keyboard", page.locator("#again"));
    await reaches(page, puzzle);
    assert(await page.isHidden("#outcome"));
  });
}

Deno.test("a prize that goes out of reach is mentioned until a restart, and a loss is shown", async () => {
  const waste: AnyMove[] = [[0, 0], millRace.legalMoves(RACE)[0]!];
  await using page = await arcade().visit("");
  for (const [index, start] of [SHY, RACE].entries()) {
    const { solve } = getGame(start.game);
    const move = waste[index]!;
    let state: AnyState = start;
    while (solve(after(state, [move]))) state = after(state, [move]);
    await page.goto(linkTo(state));
    await reaches(page, state);
    assert(await page.isHidden("#warning"));
    await playMoves(page, "keyboard", state, [move]);
    await shows(page, "#warning", /\w/);
    await page.click("#restart");
    await page.locator("#warning").waitFor({ state: "hidden" });
  }
  await page.goto(linkTo(SHY));
  await page.locator("#power").press("Home");
  const drops = movesBy(SHY, () => [0, 0]);
  const lost = await playMoves(page, "keyboard", SHY, drops);
  await shows(page, '#outcome[data-phase="lost"]', lost.outcome!);
});

Deno.test("a chase that the cheese has left runs itself out, or after a reload offers to", async () => {
  await using page = await arcade().visit(linkTo(HILL), {
    stoppedClock: true,
  });
  const waits = Array(HILL.lead + 1).fill("stay");
  await playMoves(page, "keyboard", HILL, waits);
  await runUntil(page, '#outcome[data-phase="lost"]');

  await page.click("#again");
  await playMoves(page, "keyboard", HILL, waits);
  await page.reload();
  await shows(page, "#warning", /\w/);
  await assertInPicture(page.locator("#runner > circle"));
  await page.getByRole("button", { name: hillWords.finishButton }).first()
    .click();
  await runUntil(page, '#outcome[data-phase="lost"]');
});

Deno.test("a refused move shows its message and changes nothing", async () => {
  const { tiles, width } = RACE.board;
  const blank = tiles.findIndex(({ kind }) => kind === "blank");
  await using page = await arcade().visit("");
  for (
    const [state, move, reworded] of [
      [milkChurns.start(1), [1, 0], "Churn 2 is empty."],
      [won(milkChurns.start(1)), [0, 1], "The game is over."],
      [RACE, [blank % width, Math.floor(blank / width)]],
      [HILL, HILL.runner.lane === 0 ? "left" : "right"],
    ] as const
  ) {
    const refusal = GAMES[state.game].play(state, move);
    assert(!refusal.ok);
    await page.goto(linkTo(state));
    await settled(page);
    await makeMove(page, "keyboard", state, move);
    const message = reworded ?? refusal.message;
    await shows(page, '#message[data-tone="refusal"]', message);
    await reaches(page, state);
  }
  await page.goto(linkTo(won(SHY)));
  await page.keyboard.press("Enter");
  await shows(page, '#message[data-tone="refusal"]', /\w/);
});

Deno.test("Hint at a dead end advises Undo, which works by button and by key until nothing is left", async () => {
  // Once every amount is even, no pour can make an odd one.
  const level = { capacities: [8, 4, 2], fill: [3, 3, 2], target: 5 };
  const puzzle = milkChurns.start(milkChurns.createLevel(level)!);
  await using page = await arcade().visit(linkTo(puzzle));
  const state = await playMoves(page, "mouse", puzzle, [[1, 0], [0, 1]]);
  assertEquals(await counter(page, churnsWords.poursCounter), "2");
  await page.click("#hint");
  await shows(
    page,
    "#message",
    churnsWords.noHint({ state, undos: 2, canRestart: true }),
  );

  await page.click("#undo");
  await page.keyboard.press("u");
  await pictures(page, puzzle);
  await page.click("#undo");
  await shows(page, '#message[data-tone="refusal"]', /\w/);
});
