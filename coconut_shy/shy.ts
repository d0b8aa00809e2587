// The rules of Coconut Shy.
import {
  checkObject,
  checkState,
  checkWhole,
  reject,
  show,
} from "../_shared/checks.ts";
import {
  accept,
  playEach,
  playPair,
  refuse,
  refuseOver,
} from "../_shared/moves.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type {
  CreateOptions,
  PlayAllResult,
  Result,
  Seed,
} from "../_shared/types.ts";
import { count } from "../_shared/words.ts";
import { setUpRound } from "./_generate.ts";
import { findFault, throwAt, throwNumber, THROWS } from "./_throws.ts";
import { GLANCE_RADIUS, ID, ROUNDS, WIN_AT, WINDOW } from "./constants.ts";
import { ballAt } from "./flight.ts";
import { writeMove } from "./history.ts";
import type {
  Coconut,
  Landing,
  ShyEvent,
  ShyMove,
  ShyOptions,
  ShyReason,
  ShyResult,
  ShyState,
} from "./types.ts";

/**
 * Starts a game of three rounds.
 *
 * @example Carrying a best score over
 * ```ts
 * import { start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const { round, ballsLeft, down, best } = start("fete", { best: 11 });
 * assertEquals([round, ballsLeft, down, best], [1, 5, 0, 11]);
 * ```
 *
 * @param seed The same seed always gives the same posts and breezes.
 * @param options The player's `best` so far, which is no part of the puzzle.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or `best` is invalid.
 */
export function start(seed: Seed, options: ShyOptions = {}): ShyState {
  seed = normalizeSeed(seed);
  const { best: given = 0 } = checkObject("options", options);
  const best = checkWhole("best", given, 0, Number.MAX_SAFE_INTEGER);
  return {
    game: ID,
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    seed,
    ...setUpRound(seed, 1),
    down: 0,
    best,
    earlierBest: best,
    log: "",
  };
}

/**
 * Starts a game, with the signature that all games share.
 *
 * @example The same as `start`
 * ```ts
 * import { create, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(create({ seed: "fete" }), start("fete"));
 * ```
 *
 * @param options The seed. The only level is 1.
 * @returns A fresh state.
 * @throws {TypeError | RangeError} If the seed or the level is invalid.
 */
export function create(options: CreateOptions): ShyState {
  const { seed, level = 1 } = checkObject("options", options);
  if (level !== 1) {
    reject("level", level, "1, the only one", typeof level === "number");
  }
  return start(seed);
}

/**
 * Throws a ball. A hit inside a coconut's square window knocks it off, and a
 * glancing hit wobbles it; wobbled twice, it falls.
 *
 * @example A throw and a refusal
 * ```ts
 * import { start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assert } from "@std/assert";
 *
 * const thrown = throwBall(start("fete"), 100, 0);
 * assert(thrown.ok && thrown.landing.height === 667);
 *
 * const refused = throwBall(start("fete"), 101, 0);
 * assert(!refused.ok && refused.reason === "invalid-power");
 * ```
 *
 * @param state The position.
 * @param power From 0 to 100, rounded to a whole number. It sets the height at the posts.
 * @param angle From -12 (left) to 12 (right) degrees, rounded to a tenth.
 * @returns The next state, its events and the `landing`, or a refusal.
 */
export function throwBall(
  state: ShyState,
  power: number,
  angle: number,
): ShyResult {
  checkState(ID, state);
  if (state.over) return refuseOver(state);
  const fault = findFault(power, angle);
  if (fault) {
    const { name, value, wanted } = fault;
    return refuse(
      state,
      `invalid-${name}`,
      `The ${name} must be ${wanted}, not ${show(value)}.`,
    );
  }

  const number = throwNumber(power, angle);
  [power, angle] = throwAt(number);
  const { distance, breeze, forecast } = state;
  const landing = ballAt(distance, breeze, power, angle);
  const impact = impactOn(state.coconuts, landing);
  const events: ShyEvent[] = [{
    type: "thrown",
    power,
    angle,
    distance,
    breeze,
    landing,
  }, impact];

  let { coconuts, down, ballsLeft } = state;
  ballsLeft--;
  if (impact.type === "wobbled") {
    coconuts = withStatus(coconuts, impact.index, "wobbled");
  } else if (impact.type === "knocked-off") {
    coconuts = withStatus(coconuts, impact.index, "down");
    down++;
  }
  if (coconuts.every(({ status }) => status === "down")) {
    ballsLeft++;
    coconuts = coconuts.map((coconut) => ({ ...coconut, status: "up" }));
    events.push({ type: "bonus-ball", coconuts });
  }

  const next: ShyState = {
    ...state,
    score: down,
    ballsLeft,
    breeze: forecast[0] ?? breeze,
    forecast: forecast.slice(1),
    coconuts,
    down,
    best: Math.max(state.best, down),
    log: state.log + writeMove(number),
  };
  return Object.assign(
    accept(ballsLeft ? next : endRound(next, events), events),
    { landing },
  );
}

/**
 * Plays a throw that is given as one value.
 *
 * @example The same as `throwBall`
 * ```ts
 * import { play, start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(play(start("fete"), [25, -3]), throwBall(start("fete"), 25, -3));
 * ```
 *
 * @param state The position.
 * @param move The throw, as `[power, angle]`.
 * @returns The next state, its events and the `landing`, or a refusal.
 */
export function play(state: ShyState, move: ShyMove): ShyResult {
  return playPair(throwBall, "[power, angle]", state, move);
}

/**
 * Plays all of the throws, or none if one is refused.
 *
 * @example The second throw is too wide
 * ```ts
 * import { playAll, start } from "@village-fete/games/coconut-shy";
 * import { assert } from "@std/assert";
 *
 * const result = playAll(start("fete"), [[25, 3], [25, 30]]);
 * assert(!result.ok && result.index === 1 && result.state.ballsLeft === 5);
 * ```
 *
 * @param state The position.
 * @param moves The throws, in order.
 * @returns The last state and every event, or a refusal with the refused move's `index`.
 */
export function playAll(
  state: ShyState,
  moves: readonly ShyMove[],
): PlayAllResult<ShyState, ShyEvent, ShyReason> {
  return playEach(ID, play, state, moves);
}

/**
 * Goes back to exactly the state that `start` gave, so that replays and undo are
 * exact. To carry this game's total into the next, call
 * `start(state.seed, { best: state.best })` instead.
 *
 * @example Starting again
 * ```ts
 * import { restart, start, throwBall } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * const fresh = start("fete", { best: 7 });
 * assertEquals(restart(throwBall(fresh, 25, 3).state).state, fresh);
 * ```
 *
 * @param state Any position of the game.
 * @returns The fresh state. It is never refused.
 */
export function restart(
  state: ShyState,
): Result<ShyState, ShyEvent, ShyReason> {
  checkState(ID, state);
  return accept(start(state.seed, { best: state.earlierBest }), [{
    type: "restarted",
  }]);
}

/**
 * Lists every distinct throw.
 *
 * @example 101 powers at 241 angles
 * ```ts
 * import { legalMoves, start } from "@village-fete/games/coconut-shy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(legalMoves(start("fete")).length, 24_341);
 * ```
 *
 * @param state The position.
 * @returns The throws, by power and then by angle. None once the game is over.
 */
export function legalMoves(state: ShyState): ShyMove[] {
  checkState(ID, state);
  return Array.from(
    { length: state.over ? 0 : THROWS },
    (_, number) => throwAt(number),
  );
}

function impactOn(coconuts: readonly Coconut[], landing: Landing): ShyEvent {
  for (const [index, { along, height, status }] of coconuts.entries()) {
    if (status === "down") continue;
    const wide = Math.abs(landing.along - along);
    const high = Math.abs(landing.height - height);
    if (Math.max(wide, high) <= WINDOW / 2) {
      return { type: "knocked-off", index, by: "hit" };
    }
    if (wide * wide + high * high <= GLANCE_RADIUS * GLANCE_RADIUS) {
      return status === "up"
        ? { type: "wobbled", index }
        : { type: "knocked-off", index, by: "second-wobble" };
    }
  }
  return { type: "missed" };
}

function withStatus(
  coconuts: readonly Coconut[],
  index: number,
  status: Coconut["status"],
): Coconut[] {
  return coconuts.map((coconut, at) =>
    at === index ? { ...coconut, status } : coconut
  );
}

/** After a round's last ball: starts the next, or judges the game if that was the last. */
function endRound(state: ShyState, events: ShyEvent[]): ShyState {
  if (state.round < ROUNDS) {
    const next = { ...state, ...setUpRound(state.seed, state.round + 1) };
    const { round, distance, coconuts } = next;
    events.push({ type: "round-started", round, distance, coconuts });
    return next;
  }
  const won = state.down >= WIN_AT;
  const verdict = won ? "You win a prize!" : "Too few for a prize:";
  const outcome = `${verdict} ${count(state.down, "coconut")} down.`;
  return { ...state, phase: won ? "won" : "lost", over: true, outcome };
}
