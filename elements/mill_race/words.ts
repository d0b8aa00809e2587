// The English of the Mill Race element.
import {
  ALLOWED_OVER_PAR,
  LEVELS,
  openSides,
  type RaceMove,
  type RaceState,
  solve,
  type Tile,
} from "@village-fete/games/mill-race";
import type { Counter } from "../_shared/frame/types.ts";
import { count } from "../_shared/words/words.ts";

export const TITLE = "Mill Race";
export const MOVE = "turn";
export const SCORE_UNIT = "turn";

export const LABELS = {
  tiles: "Channel tiles",
  zoomOut: "Zoom out",
  wholeBoard: "Fit",
  zoomIn: "Zoom in",
};

export const HOW_TO_PLAY = [
  "Turn the tiles until water runs from the sluice to the mill wheel. Pick a tile to give it a quarter turn clockwise.",
  "Par is the fewest turns that can clear a board. Finish with no more turns over par than the scoreboard allows, and the miller’s prize is yours.",
  "On a large board, drag to look around, and zoom by pinching or with the buttons. While the tiles are tiny, picking one only zooms in.",
  "Keys: the arrows move, and Space or Enter turns. + and − zoom, and 0 fits the board.",
];

export function caption(
  { firstBoard, firstLevel, par, seed }: RaceState,
): string {
  return firstBoard
    ? `A board of ${firstBoard.width} by ${firstBoard.height}, par ${par}`
    : `From level ${firstLevel}, seed ${seed}`;
}

export function counters(state: RaceState): Counter[] {
  const { allowedOverPar = ALLOWED_OVER_PAR } = state;
  const ofBoard: Counter[] = [
    ["Turns", state.moves],
    ["Par", state.par],
    ["Over par", `${state.overPar}/${allowedOverPar}`],
  ];
  if (state.firstBoard) return ofBoard;
  return [
    ["Level", `${state.level}/${LEVELS.length}`],
    ...ofBoard,
    ["Cleared", state.levelsCleared],
  ];
}

export function summary(state: RaceState): string {
  const { firstBoard, moves, par, levelsCleared, overPar } = state;
  if (firstBoard) return `${count(moves, "turn")}, par ${par}`;
  const cleared = count(levelsCleared, "level");
  return `${cleared} cleared, ${count(overPar, "turn")} over par`;
}

export function warning(state: RaceState): string | undefined {
  return solve(state)
    ? undefined
    : "The miller’s prize is out of reach. You can still finish.";
}

export function cleared({ firstBoard, level, moves, par }: RaceState): string {
  const name = firstBoard ? "Board" : `Level ${level}`;
  return `${name} cleared in ${count(moves, "turn")}, par ${par}.`;
}

export function tileLabel(
  [x, y]: RaceMove,
  tile: Tile,
  isWet: boolean,
): string {
  const sides = openSides(tile).join(" and ");
  const shape = sides
    ? `${isWet ? "wet" : "dry"} ${tile.kind}, open ${sides}`
    : "blank";
  return `Column ${x}, row ${y}: ${shape}`;
}

export function advice([x, y]: RaceMove): string {
  return `turn the tile at column ${x}, row ${y}.`;
}
