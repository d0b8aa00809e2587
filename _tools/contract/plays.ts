// Games in progress, for property tests.
// The version is pinned here and not in deno.json, which would make every user of a clone download it.
import * as fc from "npm:fast-check@5.0.1";
import { deepFreeze } from "../../_shared/freeze.ts";
import { seededDraw } from "../../_shared/random.ts";
import { accepted } from "../../_shared/testing/results.ts";
import { type AnyFullGame, type AnyState, GAMES } from "../../mod.ts";
import { simulatedMove } from "./players.ts";
import { type Kind, kindsOf, startKind } from "./puzzles.ts";

export { fc };

/** Every game. A new one joins the suites by being in `GAMES`. */
export const FULL_GAMES: AnyFullGame[] = Object.values(GAMES);

/** `deno task test:long` passes a far larger number. */
export const MOVES_PER_GAME: number = Number(Deno.args[0] ?? 1000);

const RUNS = 30 + Math.floor(MOVES_PER_GAME / 200);

/** Holds a check to arbitrary values, the same ones at every run. */
export function forAll<T>(
  values: fc.Arbitrary<T>,
  numRuns: number,
  check: (value: T) => void,
): Promise<void> {
  return fc.assert(fc.property(values, check), { seed: 1, numRuns });
}

/** Valid seeds of every type, and text in every alphabet. */
export const seeds: fc.Arbitrary<string | number | bigint> = fc.oneof(
  fc.string({ unit: "binary" }).filter((text) => text.trim() !== ""),
  fc.maxSafeInteger(),
  fc.bigInt(),
);

/** How a simulated player plays one game. */
export interface Play {
  readonly seed: string | number | bigint;
  readonly kind: Kind;
  /** The percentage of moves that follow the hint. */
  readonly skill: number;
  /** The most moves to make. */
  readonly moves: number;
  /** Seeds the moves that are random. */
  readonly whim: number;
}

/** Plays of a game, from hopeless to perfect, and from not begun to finished. */
export function plays(game: AnyFullGame): fc.Arbitrary<Play> {
  return fc.record({
    seed: seeds,
    kind: fc.constantFrom(...kindsOf(game)),
    skill: fc.constantFrom(0, 50, 90, 100),
    moves: fc.oneof(fc.nat(15), fc.nat(100)),
    whim: fc.nat(),
  });
}

/** Every position of a play, from its start. They are frozen, so a change to one throws. */
export function positionsOf(game: AnyFullGame, play: Play): AnyState[] {
  const draw = seededDraw(game.ID, `${play.whim}`, 0);
  let state = deepFreeze(startKind(game, play.seed, play.kind));
  const positions = [state];
  while (!state.over && positions.length <= play.moves) {
    const move = deepFreeze(simulatedMove(game, state, draw, play.skill));
    state = deepFreeze(accepted(game.play(state, move)).state);
    positions.push(state);
  }
  return positions;
}

/** Makes the function that tests a property of the position at the end of any play of a game. */
export function propertiesOf(
  game: AnyFullGame,
): (
  name: string,
  check: (state: AnyState, positions: AnyState[]) => void,
) => void {
  return (name, check) =>
    Deno.test(`${game.ID}: ${name}`, () =>
      forAll(plays(game), RUNS, (play) => {
        const positions = positionsOf(game, play);
        check(positions.at(-1)!, positions);
      }));
}
