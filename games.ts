// The register of games, and what works across them.
import { show } from "./_shared/checks.ts";
import { fail, unseal } from "./_shared/envelope.ts";
import type { Game, GameId, Loaded } from "./_shared/types.ts";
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

/** Any game. Giving it another game's state compiles, and throws a `TypeError`. */
export type AnyGame = Game<AnyState, AnyMove, AnyEvent>;

/** Every game, by ID. */
export const GAMES: Readonly<Record<GameId, AnyGame>> = /* @__PURE__ */ Object
  .freeze({
    "milk-churns": churns,
    "mill-race": race,
    "cheese-rolling": cheese,
    "coconut-shy": shy,
  });

/**
 * Reads any game's code, as a person might paste it. It never throws.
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
  const game = Object.values(GAMES).find(({ ID }) => ID === envelope.game);
  if (game) return game.load(code);
  const name = show(envelope.game);
  return fail(
    "wrong-game",
    `The code is for ${name}, which is not one of these games.`,
  );
}
