// The games as a boardgame.io or immer user writes them: moves that change a draft
// of the state, and give `false` if they are illegal. They make no events and no log.
import {
  isOnHill,
  isSame,
  isTussock,
  towards,
} from "../../cheese_rolling/_squares.ts";
import { landingOf } from "../../coconut_shy/_ball.ts";
import { classicRound } from "../../coconut_shy/_classic.ts";
import { isIn } from "../../coconut_shy/_throws.ts";
import { BALLS } from "../../coconut_shy/constants.ts";
import { drivesWheel } from "../../mill_race/_water.ts";
import {
  cheeseRolling,
  type ChurnsMove,
  type ChurnsSetup,
  type ChurnsState,
  coconutShy,
  type HillMove,
  type HillState,
  millRace,
  type RaceMove,
  type RaceState,
  type ShyMove,
  type ShyState,
} from "../../mod.ts";

export type Draft<T> = { -readonly [Key in keyof T]: Draft<T[Key]> };

export function pour(
  draft: Draft<ChurnsState>,
  [from, to]: ChurnsMove,
): boolean {
  const { fill, level } = draft;
  const amount = Math.min(fill[from]!, level.capacities[to]! - fill[to]!);
  if (draft.over || from === to || !(amount > 0)) return false;
  fill[from]! -= amount;
  fill[to]! += amount;
  draft.score = level.par - ++draft.pours;
  draft.over = fill[from] === level.target || fill[to] === level.target;
  return true;
}

/** The least that such a user could keep: the three amounts, with the level outside the state. */
export function leanPour(
  { capacities, target }: ChurnsSetup,
): (draft: { fill: number[] }, move: ChurnsMove) => boolean {
  return ({ fill }, [from, to]) => {
    const amount = Math.min(fill[from]!, capacities[to]! - fill[to]!);
    if (fill.includes(target) || from === to || !(amount > 0)) return false;
    fill[from]! -= amount;
    fill[to]! += amount;
    return true;
  };
}

/** For the last level, after which no board is laid out. */
export function turn(draft: Draft<RaceState>, [x, y]: RaceMove): boolean {
  const { board } = draft;
  const tile = x >= 0 && x < board.width && board.tiles[y * board.width + x];
  if (draft.over || !tile || tile.kind === "blank") return false;
  tile.rotation = (tile.rotation + 1) % 4;
  if (++draft.moves > draft.par) draft.score--;
  draft.over = drivesWheel(board, millRace.flow(draft));
  return true;
}

export function step(draft: Draft<HillState>, action: HillMove): boolean {
  if (draft.over || !cheeseRolling.ACTIONS.includes(action)) return false;
  const { hill, cheese } = draft;
  if (draft.trippedFor) draft.trippedFor--;
  else if (action !== "stay") {
    const runner = towards(draft.runner, action);
    if (!isOnHill(hill, runner)) return false;
    draft.runner = runner;
    if (isTussock(hill, runner)) {
      draft.trips++;
      draft.trippedFor = hill.tripTicks;
    }
  }
  cheese.lane = hill.path[++cheese.row] ?? cheese.lane;
  const caught = isSame(draft.runner, cheese);
  draft.over = caught || cheese.row === hill.rows;
  if (caught) draft.score = hill.rows - cheese.row;
  return true;
}

export function throwBall(
  draft: Draft<ShyState>,
  [power, angle]: ShyMove,
): boolean {
  if (
    draft.over || !isIn(coconutShy.POWER_RANGE, power) ||
    !isIn(coconutShy.ANGLE_RANGE, angle)
  ) return false;
  const landing = landingOf(draft, power, angle);
  for (const coconut of draft.coconuts) {
    const wide = Math.abs(landing.along - coconut.along);
    const high = Math.abs(landing.height - coconut.height);
    if (
      coconut.status === "down" ||
      Math.hypot(wide, high) > coconutShy.GLANCE_RADIUS
    ) continue;
    const falls = coconut.status === "wobbled" ||
      Math.max(wide, high) <= coconutShy.WINDOW / 2;
    coconut.status = falls ? "down" : "wobbled";
    if (falls) draft.score++;
    break;
  }
  if (draft.coconuts.some(({ status }) => status !== "down")) draft.ballsLeft--;
  else for (const coconut of draft.coconuts) coconut.status = "up";
  draft.breeze = draft.forecast.shift() ?? draft.breeze;
  if (draft.ballsLeft) return true;
  if (draft.round === coconutShy.ROUNDS) draft.over = true;
  else startNextRound(draft);
  return true;
}

function startNextRound(draft: Draft<ShyState>): void {
  const { distance, coconuts, breezes } = classicRound(
    draft.seed,
    ++draft.round,
  );
  draft.ballsLeft = BALLS;
  draft.distance = distance;
  draft.coconuts = coconuts.map((centre) => ({ ...centre, status: "up" }));
  draft.breeze = breezes[0]!;
  draft.forecast = breezes.slice(1);
}
