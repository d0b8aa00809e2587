// Which part of the hill is in the picture, and what stays at the picture's edges.
import * as rules from "@village-fete/games/cheese-rolling";
import type {
  Hill,
  HillState,
  Square,
} from "@village-fete/games/cheese-rolling";
import { set } from "../_shared/frame/dom.ts";
import { clamp } from "../_shared/frame/motion.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { drawRow, gutterOf, onSquare, SQUARE } from "./slope.ts";

// Lengths are in squares.
/** The rows of sky or hill that are kept in the picture above the cheese. */
const ROWS_BEHIND = 2.8;
/** The rows that a runner with the whole head start can see ahead. */
const ROWS_AHEAD = 5;
/** Beyond these limits the camera follows the runner, so that squares stay large enough to read. */
const LONGEST_LEAD_SHOWN = 8;
const MOST_LANES_SHOWN = 14;
/** The rows below the hill, for the finish line and its bales. */
const RUN_OUT = 2;
const RIGHT_VERGE = 0.3;
/** A tree reaches into the picture from this far below it. */
const TALLEST_SCENERY = 2;
/** Keeps the marker for an out-of-sight cheese clear of the row and lane numbers. */
const MARKER_INSET = 1.8;

/** Where the two figures are, which may be between squares. */
export type Figures = Pick<HillState, "runner" | "cheese">;

/** The part of the hill that is in the picture. */
interface Shot {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export class Camera {
  readonly #ui: GameUi;
  readonly #picture: SVGSVGElement;
  #course: HillState | undefined;
  #figures: Figures | undefined;
  /** The picture's width over its height. */
  #shape = 1;

  constructor(ui: GameUi) {
    this.#ui = ui;
    this.#picture = ui.find("#hill");
    ui.onResize(this.#picture, () => {
      this.measure();
      if (this.#figures) this.follow(this.#figures);
    });
  }

  cutTo(state: HillState): void {
    this.#course = state;
    this.follow(state);
  }

  follow(figures: Figures): void {
    if (!this.#course) return;
    this.#figures = figures;
    const [picture, ui] = [this.#picture, this.#ui];
    const scenery = ui.find<SVGGElement>("#camera");
    const shot = shotOf(this.#course, figures, this.#shape);
    const { left, top, width, height } = shot;
    const viewBox = `0 0 ${width * SQUARE} ${height * SQUARE}`;
    // Setting it again would have the whole hill laid out at every frame.
    if (picture.getAttribute("viewBox") !== viewBox) set(picture, { viewBox });
    move(scenery, { lane: -left, row: -top });

    const { hill } = this.#course;
    const rope = Math.max(-0.5, left + gutterOf(hill));
    move(ui.find("#row-numbers"), { lane: rope, row: 0 });
    move(ui.find("#lane-numbers"), { lane: 0, row: top + height });
    pointOut(ui.find("#far-cheese"), figures.cheese, shot);
    drawOnlySeen(scenery, hill, shot);
  }

  /** Measures the picture's aspect ratio. That forces a layout, which is cheapest before a hill is drawn. */
  measure(): void {
    const { width, height } = this.#picture.getBoundingClientRect();
    if (width > 0 && height > 0) this.#shape = width / height;
  }
}

function shotOf(
  { hill, level, firstRunner }: HillState,
  { runner, cheese }: Figures,
  shape: number,
): Shot {
  const headStart = firstRunner?.row ?? rules.LEVELS[level - 1]!.headStart;
  const above = ROWS_BEHIND + Math.min(headStart, LONGEST_LEAD_SHOWN);
  const verges = gutterOf(hill) + RIGHT_VERGE;
  const width = Math.max(
    Math.min(hill.lanes, MOST_LANES_SHOWN) + verges,
    (above + ROWS_AHEAD) * shape,
  );
  const height = width / shape;

  const leftmost = -0.5 - gutterOf(hill);
  const unseen = hill.lanes + verges - width;
  const centred = runner.lane - width / 2;
  return {
    width,
    height,
    left: unseen > 0
      ? clamp(centred, leftmost, leftmost + unseen)
      : leftmost + unseen / 2,
    top: Math.min(
      Math.max(cheese.row - ROWS_BEHIND, runner.row - above),
      // The runner stays in the picture once the cheese has gone by.
      runner.row - ROWS_BEHIND,
      hill.rows + RUN_OUT - height,
    ),
  };
}

/** Marks the edge of the picture beyond which the cheese is, while it is out of sight. */
function pointOut(
  farCheese: Element,
  cheese: Square,
  { left, top, width, height }: Shot,
): void {
  const within = (inset: number): Square => ({
    lane: clamp(cheese.lane, left + inset, left + width - inset),
    row: clamp(cheese.row, top + inset, top + height - inset),
  });
  const nearest = within(0);
  const isSeen = nearest.lane === cheese.lane && nearest.row === cheese.row;
  farCheese.classList.toggle("needed", !isSeen);
  if (isSeen) return;
  const at = within(MARKER_INSET);
  const radians = Math.atan2(cheese.row - at.row, cheese.lane - at.lane);
  set(farCheese, {
    transform: `${onSquare(at)} rotate(${radians * 180 / Math.PI})`,
  });
}

/** Draws only the rows in view, since a row is slow to make, and then slows every frame even when it is out of view. */
function drawOnlySeen(
  scenery: Element,
  hill: Hill,
  { top, height }: Shot,
): void {
  const last = top + height + TALLEST_SCENERY;
  for (const kind of ["hill-row", "row"]) {
    const rows = [...scenery.getElementsByClassName(kind)];
    for (const [row, drawing] of rows.entries()) {
      const isFar = drawing.classList.toggle(
        "far",
        row < top - 1 || row > last,
      );
      if (!isFar && !drawing.firstChild) drawing.append(...drawRow(hill, row));
    }
  }
}

function move(element: Element, to: Square): void {
  set(element, { transform: onSquare(to) });
}
