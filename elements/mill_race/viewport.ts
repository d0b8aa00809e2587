// Zooming and panning a board whose tiles would otherwise be too small to tap.
import { pointIn, type ScreenPoint } from "../_shared/frame/dom.ts";
import { clamp } from "../_shared/frame/motion.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { TILE } from "./tile.ts";

// The side of a tile on the screen, in pixels.
const SMALLEST_TO_READ = 15;
const SMALLEST_TO_TAP = 25;
const COMFORTABLE = 36;
const LARGEST = 80;
/** From this size, zooming just enough to tap hides little more than the margins, so it is better than a close view. */
const NEARLY_TAPPABLE = 21;

/** How much of its surroundings is shown with a tile, in tiles from its middle. */
const SURROUNDINGS = 1.6;
const TILE_AND_RULER = 1.06;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Sizes a drawing inside a frame. The browser's own scrolling does the panning. */
export class Viewport {
  readonly frame: HTMLElement;
  readonly #drawing: SVGSVGElement;
  readonly #changed: () => void;
  /** The tile size that was asked for. Any that is too small shows the whole board. */
  #wanted = 0;
  /** Frames the board again if its room changes, until the view is next moved. */
  #reframe: (() => void) | undefined;

  constructor(ui: GameUi, changed: () => void) {
    this.frame = ui.find("#field");
    this.#drawing = ui.find("#meadow");
    this.#changed = changed;
    this.frame.addEventListener("scroll", changed);
    ui.onResize(this.frame, () => {
      this.#resize();
      this.#reframe?.();
    });
    this.frame.addEventListener("pointerdown", () => this.#reframe = undefined);
  }

  /** Whether the whole board leaves its tiles small enough for zooming to help. */
  get isNeeded(): boolean {
    return this.#isShown && this.#wholeSize < COMFORTABLE;
  }

  get isZoomed(): boolean {
    return this.#wanted > this.#wholeSize;
  }

  get isTappable(): boolean {
    return this.#tileSize >= SMALLEST_TO_TAP;
  }

  /** The corners of what is in the frame, in the drawing's units. */
  get inView(): { topLeft: Point; bottomRight: Point } {
    const { left, top, width } = this.frame.getBoundingClientRect();
    const { clientWidth, clientHeight, offsetWidth } = this.frame;
    // A page may scale the game, and then its own pixels are not the screen's.
    const scale = width / offsetWidth || 1;
    return {
      topLeft: this.pointAt({ clientX: left, clientY: top }),
      bottomRight: this.pointAt({
        clientX: left + clientWidth * scale,
        clientY: top + clientHeight * scale,
      }),
    };
  }

  showWhole(): void {
    this.#wanted = 0;
    this.#reframe = undefined;
    this.#resize();
  }

  /** Puts a tile in view, and makes it large enough to tap. */
  bringUp(tile: Point): void {
    this.makeTappable();
    this.reveal(tile);
    if (!this.#isShown) this.#reframe = () => this.bringUp(tile);
  }

  /** Shows a new board's first tile and its wheel. If both do not fit, it shows the whole board, provided that is readable. */
  open(tile: Point, wheel: Point): void {
    this.makeTappable();
    const between = { x: (tile.x + wheel.x) / 2, y: (tile.y + wheel.y) / 2 };
    this.reveal(between, Infinity);
    this.reveal(tile, TILE_AND_RULER);
    if (!this.shows(wheel, 0)) {
      if (this.#wholeSize >= SMALLEST_TO_READ) this.showWhole();
      else this.reveal(tile);
    }
    this.#reframe = () => this.open(tile, wheel);
  }

  /** Zooms in on a place, unless the tiles are large enough already. */
  makeTappable(about?: ScreenPoint): void {
    if (this.isTappable) return;
    const isSnug = !about && this.#tileSize >= NEARLY_TAPPABLE;
    const size = isSnug ? SMALLEST_TO_TAP + 0.1 : COMFORTABLE;
    this.zoomBy(size / this.#tileSize, about);
  }

  /** Zooms, and keeps what is at one place on the screen there. */
  zoomBy(factor: number, about: ScreenPoint = this.#middle): void {
    if (!this.isNeeded) return;
    const before = this.pointAt(about);
    this.#reframe = undefined;
    this.#wanted = Math.min(LARGEST, this.#tileSize * factor);
    this.#resize();
    this.put(before, about);
  }

  /** What is at a place on the screen, in the drawing's units. */
  pointAt(place: ScreenPoint): Point {
    return pointIn(this.#drawing, place);
  }

  /** Pans a point of the drawing to a place on the screen. */
  put({ x, y }: Point, place: ScreenPoint): void {
    const there = this.pointAt(place);
    this.#panBy(x - there.x, y - there.y);
  }

  /** Whether anything within `reach` of a place is in view: by default, any part of a tile. */
  shows(tile: Point, reach: number = 0.5): boolean {
    if (this.#wanted === 0 || !this.#isShown) return true;
    const { topLeft, bottomRight } = this.inView;
    return (["x", "y"] as const).every((axis) =>
      (tile[axis] + reach) * TILE > topLeft[axis] &&
      (tile[axis] - reach) * TILE < bottomRight[axis]
    );
  }

  /** Brings a tile into view: by a nudge if it is near, and to the middle if not. */
  reveal(tile: Point, surroundings: number = SURROUNDINGS): void {
    this.#reframe = undefined;
    if (!this.isZoomed || !this.#isShown) return;
    const { topLeft, bottomRight } = this.inView;
    this.#panBy(
      shiftToShow(tile.x * TILE, topLeft.x, bottomRight.x, surroundings),
      shiftToShow(tile.y * TILE, topLeft.y, bottomRight.y, surroundings),
    );
  }

  get #isShown(): boolean {
    return this.frame.offsetHeight > 0 && this.#drawing.hasAttribute("viewBox");
  }

  get #wholeSize(): number {
    const { width, height } = this.#drawing.viewBox.baseVal;
    const { offsetWidth, offsetHeight } = this.frame;
    return TILE * Math.min(offsetWidth / width, offsetHeight / height);
  }

  get #tileSize(): number {
    return Math.max(this.#wanted, this.#wholeSize);
  }

  get #middle(): ScreenPoint {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }

  #panBy(across: number, down: number): void {
    const scale = this.#tileSize / TILE;
    this.frame.scrollBy(across * scale, down * scale);
    this.#changed();
  }

  #resize(): void {
    if (!this.#isShown) return;
    if (!this.isNeeded) this.#wanted = 0;
    const { style, viewBox: { baseVal } } = this.#drawing;
    const pixels = (units: number): string =>
      this.isZoomed ? `${units * this.#wanted / TILE}px` : "";
    style.width = pixels(baseVal.width);
    style.height = pixels(baseVal.height);
    this.frame.classList.toggle("zoomed", this.isZoomed);
    this.frame.classList.toggle("zoomable", this.isNeeded);
    this.#changed();
  }
}

/** How far to move a span, along one axis, for it to hold a point and its surroundings. */
function shiftToShow(
  point: number,
  start: number,
  end: number,
  surroundings: number,
): number {
  const toMiddle = point - (start + end) / 2;
  if (point < start || point > end) return toMiddle;
  const slack = Math.max(0, (end - start) / 2 - surroundings * TILE);
  return toMiddle - clamp(toMiddle, -slack, slack);
}
