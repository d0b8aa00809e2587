// The English of the Mill Race element.
import {
  type Board,
  flow,
  type Gate,
  openSides,
  type RaceEvent,
  type RaceMove,
  type RaceState,
  type Tile,
} from "@village-fete/games/mill-race";
import {
  commonEnglish,
  count,
  paragraph,
  type Vocabulary,
} from "../_shared/words/english.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";

/** For each side of a tile: the step to its neighbour, and the side of that which faces it. */
const NEIGHBOURS = {
  north: [0, -1, "south"],
  east: [1, 0, "west"],
  south: [0, 1, "north"],
  west: [-1, 0, "east"],
} as const;

const MOST_STOPS_NAMED = 2;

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
    ({ events }) => paragraph(...events.map(tell)),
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
  position: ({ state: { board, moves, par, outcome } }) =>
    paragraph(
      moves === 0 && `A board of ${board.width} by ${board.height}.`,
      `${count(moves, "turn")}, par ${par}.`,
      outcome ??
        `The sluice is ${beside(board.sluice)}, and the wheel ${
          beside(board.wheel)
        }. ${whereWaterStops(board)}`,
    ),
  hint: ({ move }) => `Hint: ${advice(move)}`,
  reviewBetter: ({ move }) => `Better: ${advice(move)}`,
};

function tell(event: RaceEvent): string | false {
  switch (event.type) {
    case "turned":
      // A review shows this beside the tile as it was, so it must be true before the turn too.
      return `A turn of the tile at ${place(event.x, event.y)} makes it ${
        nameOf(event.tile)
      }.`;
    case "level-started":
      return `Level ${event.level} begins.`;
  }
  return event.type === "level-cleared" && "Water reaches the wheel.";
}

/** Tells a screen reader's user where the water stops, starting with the furthest place. */
function whereWaterStops(board: Board): string {
  const tileAt = (x: number, y: number): Tile | undefined =>
    x >= 0 && x < board.width ? board.tiles[y * board.width + x] : undefined;
  const wet = flow({ board }).reverse();
  const stops = wet.flatMap(({ x, y, from }) =>
    openSides(tileAt(x, y)!).flatMap((side) => {
      const [across, down, facing] = NEIGHBOURS[side];
      const next = tileAt(x + across, y + down);
      if (side === from || (next && openSides(next).includes(facing))) {
        return [];
      }
      return `Going ${side} from ${place(x, y)}, it stops at ${
        next ? nameOf(next) : "the edge"
      }.`;
    })
  );
  return paragraph(
    `Water fills ${count(wet.length, "tile")}.`,
    ...stops.slice(0, MOST_STOPS_NAMED),
  );
}

function nameOf(tile: Tile): string {
  if (tile.kind === "blank") return "a blank";
  return `a ${tile.kind}, open ${openSides(tile).join(" and ")}`;
}

function beside({ x, y, side }: Gate): string {
  return `${side} of ${place(x, y)}`;
}

function place(x: number, y: number): string {
  return `column ${x}, row ${y}`;
}

function advice(move: RaceMove): string {
  return `turn the tile at ${place(...move)}.`;
}
