// The picture of a board, which the game and the level maker share. Only what has changed is redrawn.
import type { Board, WetCell } from "@village-fete/games/mill-race";
import { clamp, type Motion } from "../_shared/frame/motion.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { writeFigures } from "../_shared/frame/writing.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";
import { drawLandscape } from "./landscape.ts";
import { drawRulers } from "./rulers.ts";
import { TileView } from "./tile.ts";
import type { Point } from "./viewport.ts";

const MS_PER_WET_TILE = 90;
const LONGEST_RUN_MS = 3000;
/** With more wet tiles than this, moving ripples would slow the page. */
const MOST_RIPPLING = 100;

export class BoardPicture {
  readonly element: SVGSVGElement;
  tiles: readonly TileView[] = [];
  readonly #ui: GameUi<RaceWords>;
  readonly #setUpTile: (tile: TileView) => void;
  #board: Board | undefined;
  #cursor: TileView | undefined;

  constructor(ui: GameUi<RaceWords>, setUpTile: (tile: TileView) => void) {
    this.element = ui.find("#meadow");
    this.#ui = ui;
    this.#setUpTile = setUpTile;
  }

  /** The one tile that Tab stops at. */
  get cursor(): TileView {
    return this.#cursor!;
  }

  /** Whether the board in the picture has this one's size and gates. */
  hasLayoutOf(board: Board): boolean {
    return layoutOf(board) === layoutOf(this.#board);
  }

  /** The cursor goes to `cursor` if that is given, or to the sluice if the size has changed. */
  draw(board: Board, cursor?: Point): void {
    const ui = this.#ui;
    const { width, height, tiles } = board;
    const hadFocus = ui.find("#tiles").contains(ui.focused);
    if (width !== this.#board?.width || height !== this.#board.height) {
      this.tiles = tiles.map((tile, at) =>
        new TileView(at % width, Math.floor(at / width), tile, ui.words)
      );
      this.tiles.forEach(this.#setUpTile);
      ui.fill("#tiles", ...this.tiles.map(({ element }) => element));
      cursor ??= board.sluice;
    }
    if (!this.hasLayoutOf(board)) {
      ui.fill("#landscape", ...drawLandscape(board));
      ui.fill("#rulers", ...drawRulers(board));
      writeFigures(ui.find("#rulers"), ui.words);
    }
    this.#board = board;
    for (const [at, view] of this.tiles.entries()) {
      if (!view.shows(tiles[at]!)) view.lay(tiles[at]!);
    }
    if (cursor) this.moveCursor(cursor, hadFocus);
  }

  showWater(flow: readonly WetCell[]): void {
    this.element.classList.toggle("flooded", flow.length > MOST_RIPPLING);
    const entries = new Map(flow.map((wet) => [this.tileAt(wet), wet.from]));
    for (const tile of this.tiles) {
      if (tile.entry !== entries.get(tile)) tile.admit(entries.get(tile));
    }
  }

  /** Sends the water on through the tiles that were dry, nearest the sluice first. */
  async runWater(flow: readonly WetCell[], motion: Motion): Promise<void> {
    const arriving = flow.filter((cell) => !this.tileAt(cell).entry);
    this.showWater(flow);
    if (arriving.length === 0) return;
    const start = arriving[0]!.depth;
    const length = arriving.at(-1)!.depth + 1 - start;
    const ms = Math.min(length * MS_PER_WET_TILE, LONGEST_RUN_MS);
    await motion.tween(ms, (progress) => {
      const front = start + length * progress;
      for (const cell of arriving) {
        this.tileAt(cell).fill(clamp(front - cell.depth, 0, 1));
      }
    });
  }

  turnWheel(isTurning: boolean): void {
    this.element.classList.toggle("milling", isTurning);
  }

  /** Marks the tiles to turn, and in a review the one that was turned. */
  highlight(
    hinted: readonly (TileView | undefined)[],
    played?: TileView,
  ): void {
    for (const tile of this.tiles) {
      tile.element.classList.toggle("hinted", hinted.includes(tile));
      tile.element.classList.toggle("played", tile === played);
    }
  }

  moveCursor(to: Point, takesFocus: boolean = false): void {
    if (this.#cursor) this.#cursor.element.tabIndex = -1;
    const { element } = this.#cursor = this.tileAt(to);
    element.tabIndex = 0;
    if (takesFocus) element.focus({ preventScroll: true });
  }

  /** A point beyond the board gives the nearest tile. */
  tileAt({ x, y }: Point): TileView {
    const { width, height } = this.#board!;
    return this
      .tiles[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)]!;
  }
}

function layoutOf(board: Board | undefined): string {
  return JSON.stringify({ ...board, tiles: undefined });
}
