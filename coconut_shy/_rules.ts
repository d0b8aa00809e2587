// The rules of Coconut Shy.
import { accept, type Ending, refuse } from "../_shared/moves.ts";
import type { Accepted } from "../_shared/types.ts";
import { gapSquared, isInWindow, landingOf } from "./_ball.ts";
import { isIn, MOVES, nearestThrow } from "./_throws.ts";
import * as words from "./_words.ts";
import {
  ANGLE_RANGE,
  BALLS,
  GLANCE_RADIUS,
  ID,
  POWER_RANGE,
} from "./constants.ts";
import type {
  Coconut,
  Landing,
  ShyEvent,
  ShyResult,
  ShyRound,
  ShyState,
} from "./types.ts";

/** The rounds to play, and how the game is judged. */
export interface ShyPuzzle {
  /** The fields by which a state remembers this puzzle. */
  readonly origin: Pick<ShyState, "seed" | "rounds" | "winAt">;
  readonly lastRound: number;
  readonly winAt: number;
  round(number: number): ShyRound;
}

/** The first position of a puzzle, for a player with a best total from earlier games. */
export function begin(puzzle: ShyPuzzle, earlierBest: number): ShyState {
  return {
    game: ID,
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    ...puzzle.origin,
    ...freshRound(puzzle, 1),
    down: 0,
    best: earlierBest,
    earlierBest,
    log: "",
  };
}

/** Throws a ball, in a game that is not over. */
export function applyThrow(
  puzzle: ShyPuzzle,
  state: ShyState,
  askedPower: number,
  askedAngle: number,
): ShyResult {
  if (!isIn(POWER_RANGE, askedPower)) {
    return refuse(
      state,
      "invalid-power",
      words.outOfRange("power", askedPower, POWER_RANGE),
    );
  }
  if (!isIn(ANGLE_RANGE, askedAngle)) {
    return refuse(
      state,
      "invalid-angle",
      words.outOfRange("angle", askedAngle, ANGLE_RANGE),
    );
  }

  const move = nearestThrow(askedPower, askedAngle);
  const [power, angle] = move;
  const { distance, breeze, forecast } = state;
  const landing = landingOf(state, power, angle);
  const impact = impactOn(state.coconuts, landing);
  const events: ShyEvent[] = [{
    type: "thrown",
    power,
    angle,
    distance,
    breeze,
    landing,
  }, impact];

  let { coconuts, down } = state;
  let ballsLeft = state.ballsLeft - 1;
  if (impact.type === "wobbled") {
    coconuts = withStatus(coconuts, impact.index, "wobbled");
  } else if (impact.type === "knocked-off") {
    coconuts = withStatus(coconuts, impact.index, "down");
    down++;
  }
  if (coconuts.every(({ status }) => status === "down")) {
    ballsLeft++;
    coconuts = setUp(coconuts);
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
    log: state.log + MOVES.write(move),
  };
  const accepted = ballsLeft > 0
    ? accept(MOVES, next, events, undefined)
    : endRound(puzzle, next, events);
  return { ok: true, state: accepted.state, events: accepted.events, landing };
}

/** The coconuts felled from here to the end of a round if no ball misses, bonus balls included. */
export function mostFelled(
  balls: number,
  standing: number,
  rowLength: number,
): number {
  if (balls < standing) return balls;
  const withBonus = balls - standing + 1;
  return standing + mostFelled(withBonus, rowLength, rowLength);
}

/** The score of a perfect round with so many coconuts, which is also its number of balls. */
export function perfectRound(rowLength: number): number {
  return mostFelled(BALLS, rowLength, rowLength);
}

function freshRound(
  puzzle: ShyPuzzle,
  round: number,
): Pick<
  ShyState,
  "round" | "ballsLeft" | "distance" | "breeze" | "forecast" | "coconuts"
> {
  const { distance, coconuts, breezes } = puzzle.round(round);
  const forecast: number[] = [];
  const mostBalls = perfectRound(coconuts.length);
  for (let ball = 1; ball < mostBalls; ball++) {
    forecast.push(breezes[ball % breezes.length]!);
  }
  return {
    round,
    ballsLeft: BALLS,
    distance,
    breeze: breezes[0]!,
    forecast,
    coconuts: setUp(coconuts),
  };
}

function setUp(centres: readonly Landing[]): Coconut[] {
  return centres.map(({ along, height }) => ({ along, height, status: "up" }));
}

/** Coconuts are too far apart for one ball to touch two. */
function impactOn(coconuts: readonly Coconut[], landing: Landing): ShyEvent {
  const index = coconuts.findIndex((coconut) =>
    coconut.status !== "down" &&
    gapSquared(coconut, landing) <= GLANCE_RADIUS * GLANCE_RADIUS
  );
  if (index < 0) return { type: "missed" };
  const touched = coconuts[index]!;
  if (isInWindow(touched, landing)) {
    return { type: "knocked-off", index, by: "hit" };
  }
  if (touched.status === "wobbled") {
    return { type: "knocked-off", index, by: "second-wobble" };
  }
  return { type: "wobbled", index };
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
function endRound(
  puzzle: ShyPuzzle,
  state: ShyState,
  events: ShyEvent[],
): Accepted<ShyState, ShyEvent> {
  if (state.round === puzzle.lastRound) {
    return accept(MOVES, state, events, judge(puzzle, state));
  }
  const next = { ...state, ...freshRound(puzzle, state.round + 1) };
  const { round, distance, coconuts } = next;
  events.push({ type: "round-started", round, distance, coconuts });
  return accept(MOVES, next, events, undefined);
}

function judge(puzzle: ShyPuzzle, state: ShyState): Ending {
  return state.down >= puzzle.winAt
    ? { phase: "won", outcome: words.winLine(state) }
    : { phase: "lost", outcome: words.lossLine(state) };
}
