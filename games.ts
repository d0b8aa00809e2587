// The register of games, and what works across them.
import { failure, unseal } from "./_shared/envelope.ts";
import { badTextError } from "./_shared/errors.ts";
import { show } from "./_shared/show.ts";
import type { FullGame, Game, GameId, Loaded } from "./_shared/types.ts";
import * as cheese from "./cheese_rolling/mod.ts";
import * as shy from "./coconut_shy/mod.ts";
import * as churns from "./milk_churns/mod.ts";
import * as race from "./mill_race/mod.ts";

/** A state of any game. It narrows on `game`. */
export type AnyState =
  | churns.ChurnsState
  | race.RaceState
  | cheese.HillState
  | shy.ShyState;

/** A move of any game. */
export type AnyMove =
  | churns.ChurnsMove
  | race.RaceMove
  | cheese.HillMove
  | shy.ShyMove;

/** An event of any game. It narrows on `type`. */
export type AnyEvent =
  | churns.ChurnsEvent
  | race.RaceEvent
  | cheese.HillEvent
  | shy.ShyEvent;

/** A level of any game, from `createLevel` or `generateLevel`. */
export type AnyLevel =
  | churns.Level
  | race.OwnRaceLevel
  | cheese.OwnHillLevel
  | shy.OwnShyLevel;

/** Any game. Giving it another game's state compiles, and throws a `TypeError`. */
export type AnyGame = Game<AnyState, AnyMove, AnyEvent>;

/** Any game, with its own levels, coaching and words. */
export type AnyFullGame = FullGame<
  AnyState,
  AnyMove,
  AnyEvent,
  string,
  AnyLevel,
  | churns.ChurnsLevelOptions
  | race.RaceLevelOptions
  | cheese.HillLevelOptions
  | shy.ShyLevelOptions,
  | number
  | churns.ChurnsGenerateOptions
  | race.RaceGenerateOptions
  | cheese.HillGenerateOptions
  | shy.ShyGenerateOptions
>;

/** Every game, by ID, each typed to take any state. `getGame` gives one with its own types. */
export const GAMES: Readonly<Record<GameId, AnyFullGame>> =
  /* @__PURE__ */ Object
    .freeze({
      "milk-churns": churns,
      "mill-race": race,
      "cheese-rolling": cheese,
      "coconut-shy": shy,
    });

/** Gives Milk Churns, with its own types. */
export function getGame(id: "milk-churns"): churns.ChurnsGame;
/** Gives Mill Race, with its own types. */
export function getGame(id: "mill-race"): race.RaceGame;
/** Gives Cheese Rolling, with its own types. */
export function getGame(id: "cheese-rolling"): cheese.HillGame;
/** Gives Coconut Shy, with its own types. */
export function getGame(id: "coconut-shy"): shy.ShyGame;
/**
 * Gives the game with an ID, typed to take any state.
 *
 * @example Reviewing whichever game a code holds
 * ```ts
 * import { getGame, load } from "@village-fete/games";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const loaded = load("mill-race-v1-tfete-1-m132332-0453c5ea");
 * assert(loaded.ok);
 * assertEquals(getGame(loaded.state.game).review(loaded.state).best, 0);
 * ```
 *
 * @param id A game's `ID`, or the `game` of a state.
 * @returns The game.
 * @throws {TypeError | RangeError} If no game has that ID.
 */
export function getGame(id: GameId): AnyFullGame;
export function getGame(id: GameId): AnyFullGame {
  const game = findGame(id);
  if (game) return game;
  throw badTextError("game", id, `one of ${Object.keys(GAMES).join(", ")}`);
}

/**
 * Reads any game's code, from the text that a person has pasted. A bad code never throws.
 *
 * @example The state narrows on `game`
 * ```ts
 * import { GAMES, load, millRace } from "@village-fete/games";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const loaded = load(millRace.save(millRace.start("fete")));
 * assert(loaded.ok);
 * assert(GAMES[loaded.state.game].toText(loaded.state).startsWith("Level 1"));
 * if (loaded.state.game === "mill-race") assertEquals(loaded.state.board.width, 4);
 * ```
 *
 * @param code A code from any game's `save` or `puzzleCode`.
 * @returns The state, or why the code was not accepted.
 */
export function load(code: unknown): Loaded<AnyState> {
  const envelope = unseal(code);
  if (!envelope.ok) return envelope;
  const game = findGame(envelope.game);
  if (game) return game.load(code);
  const name = show(envelope.game);
  return failure(
    "wrong-game",
    `The code is for ${name}, which is not one of these games.`,
  );
}

function findGame(id: string): AnyFullGame | undefined {
  return Object.values(GAMES).find((game) => game.ID === id);
}
