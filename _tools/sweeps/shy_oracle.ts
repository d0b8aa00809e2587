// Coconut Shy worked out the slow way, by trying every throw, and a simulated aimer.
import { clamp } from "../../_shared/numbers.ts";
import type { Draw } from "../../_shared/random.ts";
import { accepted, range } from "../../_shared/testing/results.ts";
import {
  coconutShy,
  type Landing,
  type ShyMove,
  type ShyRange,
  type ShyState,
} from "../../mod.ts";

const { ANGLE_RANGE, GLANCE_RADIUS, hint, play, POWER_RANGE, WINDOW } =
  coconutShy;

/** Every throw. */
export const THROWS: ShyMove[] = coconutShy.legalMoves(coconutShy.start("any"));

/** Where each of `THROWS` lands from a position. */
export function landingsFrom(state: ShyState): Landing[] {
  return THROWS.map((move) => accepted(play(state, move)).landing);
}

/** What a ball does to a standing coconut. */
export function touch(
  centre: Landing,
  ball: Landing,
): "hit" | "glance" | "miss" {
  const [wide, high] = [ball.along - centre.along, ball.height - centre.height];
  if (Math.max(Math.abs(wide), Math.abs(high)) <= WINDOW / 2) return "hit";
  return Math.hypot(wide, high) <= GLANCE_RADIUS ? "glance" : "miss";
}

/** Makes a search of one puzzle's games for the best score, with no help from the solver. */
export function bruteForcer(): (state: ShyState) => number {
  const throwsByConditions = new Map<string, ShyMove[]>();
  const gains = new Map<string, number>();

  /** One throw for each thing that any of them can do: miss, or hit or glance each coconut. */
  function distinctThrows(state: ShyState): ShyMove[] {
    const key = `${[state.round, state.breeze]}`;
    if (!throwsByConditions.has(key)) {
      const byEffect = new Map(
        landingsFrom(state).map((
          ball,
          index,
        ) => [
          `${state.coconuts.map((coconut) => touch(coconut, ball))}`,
          THROWS[index]!,
        ]),
      );
      throwsByConditions.set(key, [...byEffect.values()]);
    }
    return throwsByConditions.get(key)!;
  }

  return function best(state: ShyState): number {
    if (state.over) return state.score;
    const key = `${[
      state.round,
      state.ballsLeft,
      state.forecast.length,
      state.coconuts.map(({ status }) => status),
    ]}`;
    if (!gains.has(key)) {
      const scores = distinctThrows(state).map((move) =>
        best(play(state, move).state)
      );
      gains.set(key, Math.max(...scores) - state.score);
    }
    return state.score + gains.get(key)!;
  };
}

/** Aims by the hint, with a roughly normal error whose deviation is a share of each range. */
export function shakyAim(draw: Draw, state: ShyState, share: number): ShyMove {
  const shake = (aim: number, { min, max }: ShyRange): number => {
    const normal = range(12).reduce((sum) => sum + draw(0, 1000) / 1000, -6);
    return clamp(aim + normal * share * (max - min), min, max);
  };
  const [power, angle] = hint(state)!;
  return [shake(power, POWER_RANGE), shake(angle, ANGLE_RANGE)];
}
