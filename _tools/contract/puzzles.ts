// Every kind of puzzle that a game has. Every engine runs this file, so it is plain ECMAScript.
import { range } from "../../_shared/numbers.ts";
import { type Draw, seededDraw } from "../../_shared/random.ts";
import type {
  AnyFullGame,
  AnyGame,
  AnyState,
  GameId,
  Seed,
} from "../../mod.ts";
import { drawBoard, drawChurns, drawHill, drawShy } from "./own_levels.ts";

/** The grades, 1 to 7. */
export const GRADES: number[] = range(7).map((index) => index + 1);

/** A classic level, a grade, what `generateLevel` gives by default, or a level for `createLevel`. */
export type Kind = { level: number } | { grade: number } | "generated" | "own";

const DRAW_OWN: Record<
  GameId,
  (draw: Draw) => Parameters<AnyFullGame["createLevel"]>[0]
> = {
  "milk-churns": drawChurns,
  "mill-race": drawBoard,
  "cheese-rolling": drawHill,
  "coconut-shy": drawShy,
};

/** A game's level numbers: all that `create` accepts. */
export function levelsOf(game: AnyGame): number[] {
  const levels: number[] = [];
  try {
    while (true) {
      game.create({ seed: 1, level: levels.length + 1 });
      levels.push(levels.length + 1);
    }
  } catch (error) {
    if (error instanceof RangeError && levels.length) return levels;
    throw error;
  }
}

/** A game's kinds of puzzle. Own levels vary the most, so they are listed several times. */
export function kindsOf(game: AnyGame): Kind[] {
  return [
    ...levelsOf(game).map((level) => ({ level })),
    ...GRADES.map((grade) => ({ grade })),
    "generated",
    ...Array<Kind>(5).fill("own"),
  ];
}

/** Starts a seed's puzzle of some kind. */
export function startKind(game: AnyFullGame, seed: Seed, kind: Kind): AnyState {
  if (typeof kind === "object") return game.create({ seed, ...kind });
  if (kind === "generated") return game.start(game.generateLevel(seed, {}));
  const draw = seededDraw(game.ID, `${seed}`, "own level");
  while (true) {
    const level = game.createLevel(DRAW_OWN[game.ID](draw));
    if (level) return game.start(JSON.parse(JSON.stringify(level)));
  }
}
