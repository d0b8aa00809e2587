// A user's program. The checks copy it into projects that have installed the
// package, where it must type-check, and win each game.
import { dailySeed, GAMES, load, millRace } from "@village-fete/games";
import type { AnyState, Game, Status } from "@village-fete/games";
import * as hill from "@village-fete/games/cheese-rolling";
import * as shy from "@village-fete/games/coconut-shy";
import * as churns from "@village-fete/games/milk-churns";
import * as race from "@village-fete/games/mill-race";

const seed: string = dailySeed(new Date("2026-06-20T12:00:00Z"));

/** Solves a puzzle through a subpath, and gives the code of the finished game. */
function solved<State extends Status, Move>(game: Game<State, Move>): string {
  const puzzle = game.create({ seed });
  return game.save(game.playAll(puzzle, game.solve(puzzle) ?? []).state);
}

/** Reads a code back through the root. */
function verified(code: string): AnyState {
  const loaded = load(code);
  if (!loaded.ok) throw new Error(loaded.message);
  const game = GAMES[loaded.state.game];
  const verdict = game.verify(game.create({ seed }), code);
  if (!verdict.ok) throw new Error(verdict.message);
  return verdict.state;
}

const subpaths: Game[] = [churns, race, hill, shy];
for (const root of Object.values(GAMES)) {
  const subpath = subpaths.find(({ ID }) => ID === root.ID);
  const { game, phase } = verified(solved(subpath ?? root));
  console.log(game, phase);
}

if (millRace.turn !== race.turn) {
  throw new Error("The root and a subpath have separate copies of the code");
}

/** Never called. If the types were lost on the way, these lines would compile. */
export function mistakes(): void {
  // @ts-expect-error: a churn is a number.
  churns.pour(churns.start(1), "0", 1);
  // @ts-expect-error: a state is read-only.
  race.start(seed).board.width = 1;
  // @ts-expect-error: there is no such action.
  hill.step(hill.start(seed), "fly");
  // @ts-expect-error: this is another game's state.
  shy.throwBall(hill.start(seed), 50, 0);
  // @ts-expect-error: there is no such game.
  GAMES.skittles;
}
