// A puzzle is its name, target and par, then its shares in version 2, and then the
// capacities and the starting amounts. Version 1 is three churns with one share.
import { checkWhole } from "../_shared/checks.ts";
import type { Codec, PuzzleFields } from "../_shared/codes.ts";
import { outOfRangeError } from "../_shared/errors.ts";
import { MAX_MOVES } from "../_shared/limits.ts";
import { MIN_CHURNS } from "./_level.ts";
import { begin } from "./_rules.ts";
import { ID, MOVES } from "./constants.ts";
import { createLevel } from "./create_level.ts";
import { play, restart } from "./play.ts";
import type { ChurnsMove, ChurnsState } from "./types.ts";

/** How Milk Churns is saved. */
export const CODEC: Codec<ChurnsState, ChurnsMove> = {
  id: ID,
  moves: MOVES,
  puzzleFields,
  start: startStated,
  play,
  restart,
};

function puzzleFields({ level }: ChurnsState): PuzzleFields {
  const { name, target, par, shares = 1, capacities, fill } = level;
  return capacities.length === MIN_CHURNS && shares === 1
    ? { version: 1, fields: [name, target, par, ...capacities, ...fill] }
    : {
      version: 2,
      fields: [name, target, par, shares, ...capacities, ...fill],
    };
}

function startStated({ version, fields }: PuzzleFields): ChurnsState {
  const [name, ...numbers] = fields;
  const [target, par, ...amounts] = numbers as number[];
  const shares = version === 1 ? 1 : amounts.shift();
  const churns = version === 1 ? MIN_CHURNS : Math.ceil(amounts.length / 2);
  const level = createLevel({
    name: name as string,
    target: target!,
    shares,
    capacities: amounts.slice(0, churns),
    fill: amounts.slice(churns),
  });
  if (!level) {
    throw outOfRangeError("target", target, "an amount that pours can reach");
  }
  const { solution, ...setup } = level;
  return begin({
    ...setup,
    par: checkWhole("par", par, solution.length, MAX_MOVES),
  });
}
