import { checkWhole, reject } from "../_shared/checks.ts";
import type { Codec } from "../_shared/codes.ts";
import { MAX_MOVES } from "../_shared/limits.ts";
import { begin, play, restart } from "./churns.ts";
import { ID } from "./constants.ts";
import { createLevel } from "./create_level.ts";
import { MOVES } from "./history.ts";
import type { ChurnsMove, ChurnsState } from "./types.ts";

/** A puzzle is its name, target, par, three capacities and three starting amounts. */
export const CODEC: Codec<ChurnsState, ChurnsMove> = {
  id: ID,
  moves: MOVES,
  puzzle: (
    { level },
  ) => [
    level.name,
    level.target,
    level.par,
    ...level.capacities,
    ...level.fill,
  ],
  start([name, target, par, ...amounts]) {
    const { solution, ...setup } = createLevel({
      name: name as string,
      target: target as number,
      capacities: amounts.slice(0, 3) as number[],
      fill: amounts.slice(3) as number[],
    }) ?? reject("target", target, "an amount that pours can reach");
    return begin({
      ...setup,
      par: checkWhole("par", par, solution.length, MAX_MOVES),
    });
  },
  play,
  restart,
};
