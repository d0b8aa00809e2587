import { range } from "../_shared/numbers.ts";
import { LABELS } from "./_words.ts";
import type { Coconut } from "./types.ts";

const FACES = { up: "(O)", wobbled: "(~)", down: " _" };
const POST = " |";
const COLUMN_WIDTH = 8;

/** The millimetres of height in a line, unless that would take more than `MOST_LINES`. */
const USUAL_SCALE = 100;
const MOST_LINES = 10;

/** The lines of the picture: each coconut on its post, above its number and its place. */
export function pictureOf(coconuts: readonly Coconut[]): string[] {
  const heights = coconuts.map(({ height }) => height);
  const highest = Math.max(...heights);
  const scale = Math.max(
    USUAL_SCALE,
    (highest - Math.min(...heights)) / MOST_LINES,
  );
  const lineOf = ({ height }: Coconut): number =>
    Math.round((highest - height) / scale);
  const groundLine = Math.max(...coconuts.map(lineOf)) + 1;

  function drawAt(line: number, coconut: Coconut): string {
    if (line < lineOf(coconut)) return "";
    return line === lineOf(coconut) ? FACES[coconut.status] : POST;
  }
  function columns(
    label: string,
    draw: (coconut: Coconut, index: number) => string,
  ): string {
    return [label, ...coconuts.map(draw)].map((text) =>
      text.padEnd(COLUMN_WIDTH)
    ).join("").trimEnd();
  }

  return [
    ...range(groundLine + 1).map((line) =>
      columns("", (coconut) => drawAt(line, coconut))
    ),
    columns(LABELS.number, (_, index) => ` ${index + 1}`),
    columns(LABELS.along, ({ along }) => `${along}`),
    columns(LABELS.height, ({ height }) => `${height}`),
  ];
}
