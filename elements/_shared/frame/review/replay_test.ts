import { assertEquals } from "@std/assert";
import * as millRace from "@village-fete/games/mill-race";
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
