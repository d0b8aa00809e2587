// The English of the Mill Race element.
import {
  describe,
  narrate,
  type RaceEvent,
  type RaceMove,
  type RaceState,
} from "@village-fete/games/mill-race";
import {
  commonEnglish,
  count,
  type Vocabulary,
} from "../_shared/words/english.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";

export const vocabulary: Vocabulary<RaceState> = {
  title: "Mill Race",
  move: "turn",
  point: "turn",
  caption: ({ firstBoard, firstLevel, par, seed }) =>
    firstBoard
      ? `A board of ${firstBoard.width} by ${firstBoard.height}, par ${par}`
      : `From level ${firstLevel}, seed ${seed}`,
  summary({ firstBoard, moves, par, levelsCleared, overPar }): string {
    if (firstBoard) return `${count(moves, "turn")}, par ${par}`;
    const cleared = count(levelsCleared, "level");
    return `${cleared} cleared, ${count(overPar, "turn")} over par`;
  },
};

export const words: Required<RaceWords> = {
  ...commonEnglish<RaceState, RaceMove, RaceEvent>(
    vocabulary,
    ({ before, move }) => narrate(before, move),
  ),
  howToPlay: [
    "Turn the tiles until water runs from the sluice gate to the mill wheel. Pick a tile to give it a quarter turn clockwise.",
    "Par is the fewest turns that can clear a board. Waste no more turns than you have to spare, and the miller’s prize is yours.",
    "On a large board, drag to look around, and zoom by pinching or with the buttons. While the tiles are tiny, picking one only zooms in.",
    "Keys: the arrows move, and Space or Enter turns. + and − zoom, and 0 fits the board.",
  ],
  firstStep: ({ touch }) =>
    `Lead the water to the wheel: turn a tile with ${
      touch ? "a tap" : "a click, or the arrows and Space"
    }.`,
  pictureLabel: "Channel tiles",
  turnsCounter: "Turns",
  parCounter: "Par",
  spareCounter: "To spare",
  spareSpoken: ({ turns }) => `${count(turns, "turn")} to spare.`,
  levelCounter: "Level",
  clearedCounter: "Cleared",
  wholeBoardButton: "Fit",
  zoomInLabel: "Zoom in",
  zoomOutLabel: "Zoom out",
  tileLabel: ({ column, row, kind, open, wet }) =>
    `Column ${column}, row ${row}: ${
      kind === "blank"
        ? kind
        : `${wet ? "wet" : "dry"} ${kind}, open ${open.join(" and ")}`
    }`,
  boardClearedNotice({ level, turns, par }): string {
    const name = level ? `Level ${level}` : "Board";
    return `${name} cleared in ${count(turns, "turn")}, par ${par}.`;
  },
  cannotWin: () =>
    "The miller’s prize is out of reach, but the game can still be finished.",
  // The library counts only the turns made, and would promise some that are not to spare.
  position: ({ state }) =>
    describe(state).replace(/ Turns over par: [^.]*\./, ""),
  hint: ({ move }) => `Hint: ${advice(move)}`,
  reviewBetter: ({ move }) => `Better: ${advice(move)}`,
};

function advice([x, y]: RaceMove): string {
  return `turn the tile at column ${x}, row ${y}.`;
}
