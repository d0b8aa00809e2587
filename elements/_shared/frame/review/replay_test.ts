import { assert, assertEquals } from "@std/assert";
import { type FullGame, GAMES, milkChurns } from "@village-fete/games";
import * as millRace from "@village-fete/games/mill-race";
import type { GameState } from "../../progress/rules.ts";
import { Replay } from "./replay.ts";

Deno.test("a game that the library will not judge can still be stepped through", () => {
  const puzzle = millRace.start("fete", 5);
  const moves = millRace.solve(puzzle)!;
  // A game that is really too long takes seconds to be turned down.
  const review = (): never => {
    throw new RangeError("Too long");
  };
  const game = millRace.playAll(puzzle, moves).state;
  const replay = new Replay({ ...millRace, review }, game);
  assertEquals(replay.mistakes, undefined);
  assertEquals(replay.mistakeAfter(0), undefined);
  assertEquals(replay.positionAt(1), millRace.play(puzzle, moves[0]!).state);
});

Deno.test("stepping back through a long game plays each move once, and finds each position", () => {
  const puzzle = milkChurns.create({ seed: "a", grade: 1 });
  const moves = Array.from(
    { length: 1_000 },
    (_, at): milkChurns.ChurnsMove => at % 2 ? [3, 1] : [1, 3],
  );
  const positions = [puzzle];
  for (const move of moves) {
    positions.push(milkChurns.play(positions.at(-1)!, move).state);
  }
  let plays = 0;
  const play: typeof milkChurns.play = (state, move) => {
    plays++;
    return milkChurns.play(state, move);
  };
  const replay = new Replay({ ...milkChurns, play }, positions.at(-1)!);
  for (let step = moves.length; step >= 0; step--) {
    assertEquals(replay.positionAt(step), positions[step]);
  }
  assert(plays <= moves.length);
});

Deno.test("in each game, every move takes the same room in the log", () => {
  for (const rules of Object.values(GAMES) as FullGame<GameState>[]) {
    const puzzle = rules.create({ seed: "a", grade: 7 });
    const lengths = rules.legalMoves(puzzle)
      .map((move) => rules.play(puzzle, move).state.log.length);
    assertEquals(new Set(lengths).size, 1);
  }
});
