import { range } from "../_shared/numbers.ts";
import { indexOf, isSame, tussockIndices } from "./_squares.ts";
import type { HillState, Square } from "./types.ts";

/** The lines of the hill's picture, with its lanes and rows numbered. */
export function pictureOf({ hill, runner, cheese }: HillState): string[] {
  const tussocks = tussockIndices(hill);
  function symbolAt(square: Square): string {
    if (isSame(square, runner)) return isSame(square, cheese) ? "@" : "R";
    if (isSame(square, cheese)) return "O";
    const onPath = square.row > cheese.row &&
      square.lane === hill.path[square.row];
    if (tussocks.has(indexOf(hill, square))) return onPath ? "*" : "^";
    return onPath ? "o" : ".";
  }

  const labelWidth = Math.max(2, String(hill.rows - 1).length);
  const laneWidth = String(hill.lanes - 1).length;
  const line = (label: string, inLane: (lane: number) => string): string =>
    [
      label.padStart(labelWidth),
      ...range(hill.lanes).map((lane) => inLane(lane).padStart(laneWidth)),
    ].join(" ");
  return [
    line("", String),
    ...range(hill.rows).map((row) =>
      line(String(row), (lane) => symbolAt({ lane, row }))
    ),
  ];
}
