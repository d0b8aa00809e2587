// A classic puzzle is its seed and the level that it begins at. An own level is its
// width, height, turns allowed over par, sluice, wheel and tiles.
import type { Field } from "../_shared/body.ts";
import type { Codec, PuzzleFields } from "../_shared/codes.ts";
import { DIGITS } from "../_shared/log.ts";
import { sideOf, SIDES, TILE_KINDS } from "./_grid.ts";
import { skipAhead } from "./_skip_ahead.ts";
import { ID, MOVES } from "./constants.ts";
import { play, restart } from "./play.ts";
import { start, startOwn } from "./start.ts";
import type { Gate, RaceMove, RaceState, Tile } from "./types.ts";

/** How Mill Race is saved. */
export const CODEC: Codec<RaceState, RaceMove> = {
  id: ID,
  moves: MOVES,
  puzzleFields,
  start: startStated,
  play,
  restart,
  skipAhead,
};

function puzzleFields(state: RaceState): PuzzleFields {
  if (!state.firstBoard) {
    return { version: 1, fields: [state.seed, state.firstLevel] };
  }
  const { width, height, sluice, wheel, tiles } = state.firstBoard;
  return {
    version: 2,
    fields: [
      width,
      height,
      state.allowedOverPar!,
      ...writeGate(sluice),
      ...writeGate(wheel),
      tiles.map(writeTile).join(""),
    ],
  };
}

function startStated({ version, fields }: PuzzleFields): RaceState {
  if (version === 1) {
    const [seed, level] = fields;
    return start(seed!, level as number);
  }
  const [
    width,
    height,
    allowedOverPar,
    sluiceX,
    sluiceY,
    sluiceSide,
    wheelX,
    wheelY,
    wheelSide,
  ] = fields as number[];
  return startOwn({
    width: width!,
    height: height!,
    allowedOverPar,
    sluice: { x: sluiceX!, y: sluiceY!, side: SIDES[sluiceSide!]! },
    wheel: { x: wheelX!, y: wheelY!, side: SIDES[wheelSide!]! },
    tiles: Array.from(String(fields.at(-1)), readTile),
  });
}

function writeGate(gate: Gate): Field[] {
  return [gate.x, gate.y, sideOf(gate)];
}

function writeTile({ kind, rotation }: Tile): string {
  return DIGITS[TILE_KINDS.indexOf(kind) * SIDES.length + rotation]!;
}

function readTile(digit: string): Tile {
  const number = DIGITS.indexOf(digit);
  return {
    kind: TILE_KINDS[Math.floor(number / SIDES.length)]!,
    rotation: number % SIDES.length,
  };
}
