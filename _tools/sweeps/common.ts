// What the sweeps share.
import { assertEquals } from "@std/assert";
import { type Draw, seededDraw } from "../../_shared/random.ts";
import { accepted, range } from "../../_shared/testing/results.ts";
import { dailySeed, type Game, type GameId, type Status } from "../../mod.ts";

/** The seeds that every classic level is swept over. */
export const SEEDS: number[] = range(2000);

/** The dates of 2027. */
export const YEAR: string[] = range(365).map((day) =>
  dailySeed(new Date(Date.UTC(2027, 0, day + 1)))
);

/** Draws for simulated players and random levels. */
export function drawFor(id: GameId): Draw {
  return seededDraw(id, "sweep", 0);
}

/** Asserts that a puzzle is not over at its start and that its solution wins. Gives the end. */
export function assertWinnable<State extends Status, Move>(
  game: Game<State, Move>,
  puzzle: State,
): State {
  const { state } = accepted(game.playAll(puzzle, game.solve(puzzle)!));
  assertEquals(
    [puzzle.phase, state.phase],
    ["playing", "won"],
    game.puzzleCode(puzzle),
  );
  return state;
}

/** The share of the puzzles that a simulated player wins. */
export function winRate<State extends Status, Move>(
  game: Game<State, Move>,
  puzzles: State[],
  choose: (state: State, puzzle: State) => Move,
): number {
  const wins = puzzles.filter((puzzle) => {
    let state = puzzle;
    while (!state.over) {
      state = accepted(game.play(state, choose(state, puzzle))).state;
    }
    return state.phase === "won";
  });
  return wins.length / puzzles.length;
}
