// The column and row numbers that hints and the narration use.
import type { Board, Side } from "@village-fete/games/mill-race";
import { svg } from "../_shared/frame/dom.ts";
import { clamp } from "../_shared/frame/motion.ts";
import { TILE } from "./tile.ts";
import type { Viewport } from "./viewport.ts";

/** The room that a ruler takes beside the board. */
export const RULER = 50;

type Axis = "x" | "y";

const FROM_CENTRE = TILE / 2 + RULER / 2 + 3;

/** The sides that have the rulers: north and west, unless the wheel is in the way. */
export function ruledSides({ wheel }: Board): Side[] {
  return [
    wheel.side === "north" ? "south" : "north",
    wheel.side === "west" ? "east" : "west",
  ];
}

export function drawRulers(board: Board): SVGElement[] {
  const { width, height, sluice } = board;
  const sides = ruledSides(board);
  const beyond = (tiles: number): number => (tiles - 1) * TILE + FROM_CENTRE;
  const y = sides.includes("north") ? -FROM_CENTRE : beyond(height);
  const x = sides.includes("west") ? -FROM_CENTRE : beyond(width);
  return [
    ruler("y", y, width, sluice.side === sides[0] ? sluice.x : -1),
    ruler("x", x, height, sluice.side === sides[1] ? sluice.y : -1),
  ];
}

/** Holds each ruler at the edge of the view, once its own place has been panned away. */
export function pinRulers(
  rulers: Element,
  { topLeft, bottomRight }: Viewport["inView"],
): void {
  for (const ruler of rulers.querySelectorAll("g")) {
    const axis = ruler.dataset.axis as Axis;
    const home = Number(ruler.dataset.home);
    const at = clamp(
      home,
      topLeft[axis] + RULER / 2,
      bottomRight[axis] - RULER / 2,
    );
    // The offset is set as a style, so that the print rules can override it.
    ruler.style.translate = `${axis === "y" ? "0 " : ""}${at - home}px`;
    ruler.classList.toggle("pinned", at !== home);
  }
}

/** A ruler that stands at `home` on an axis. It has no number at `gap`, where that would hide the sluice. */
function ruler(
  axis: Axis,
  home: number,
  tiles: number,
  gap: number,
): SVGElement {
  const [along, kind, length, thickness] = axis === "y"
    ? ["x", "column", "width", "height"]
    : ["y", "row", "height", "width"];
  const band = svg("rect", {
    class: "band",
    fill: "none",
    stroke: "none",
    [along]: -TILE / 2,
    [axis]: -RULER / 2,
    [length]: tiles * TILE,
    [thickness]: RULER,
  });
  const numbers = Array.from(
    { length: tiles },
    (_, at) => svg("text", { class: kind, [along]: at * TILE }, String(at)),
  );
  const transform = `translate(${axis === "y" ? "0 " : ""}${home})`;
  const place = { "data-axis": axis, "data-home": home, transform };
  return svg("g", place, band, ...numbers.filter((_, at) => at !== gap));
}
