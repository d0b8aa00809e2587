// Draws the board, its landscape and its water. Only what has changed is redrawn.
import type { Board, RaceMove } from "@village-fete/games/mill-race";
import {
  drawLandscape,
  drawRulers,
  Phrasebook,
  raceWords,
  set,
  TileView,
  writeMarkup,
} from "../../../../elements/for_arcade.ts";
import * as rules from "@village-fete/games/mill-race";
import { find } from "../../shell/page.ts";
import { isSame } from "../timeline.ts";
import { isJoined } from "./random.ts";
import type { Cell } from "./grid.ts";

export const meadow: SVGSVGElement = find("#meadow", SVGSVGElement);
export const tileLayer: SVGGElement = find("#tiles", SVGGElement);

const words = new Phrasebook(raceWords);
// The scene and the zoom buttons are the game's own markup, which needs its labels.
writeMarkup(document, words);

export class BoardPicture {
  #board: Board | undefined;
  #tiles: TileView[] = [];
  /** The one tile that Tab stops at. */
  #cursor: TileView | undefined;

  get cursor(): Cell {
    return this.#cursor!;
  }

  draw(board: Board): void {
    const old = this.#board;
    this.#board = board;
    const isResized = old?.width !== board.width || old.height !== board.height;
    if (isResized) this.#layTiles(board);
    if (
      isResized || !isSame([old.sluice, old.wheel], [board.sluice, board.wheel])
    ) {
      find("#landscape", SVGGElement).replaceChildren(...drawLandscape(board));
      find("#rulers", SVGGElement).replaceChildren(...drawRulers(board));
    }

    const entries = new Map(
      rules.flow({ board }).map((wet) => [this.#tileAt(wet), wet.from]),
    );
    for (const [index, view] of this.#tiles.entries()) {
      const tile = board.tiles[index]!;
      if (!view.shows(tile)) view.lay(tile);
      if (view.entry !== entries.get(view)) view.admit(entries.get(view));
    }
    meadow.classList.toggle("milling", isJoined(board));
  }

  /** Highlights the tiles that the moves would turn. */
  highlight(moves: readonly RaceMove[]): void {
    const turning = new Set(moves.map(([x, y]) => this.#tileAt({ x, y })));
    for (const view of this.#tiles) {
      view.element.classList.toggle("hinted", turning.has(view));
    }
  }

  setCursor(cell: Cell): SVGGElement {
    if (this.#cursor) this.#cursor.element.tabIndex = -1;
    this.#cursor = this.#tileAt(cell);
    this.#cursor.element.tabIndex = 0;
    return this.#cursor.element;
  }

  /** The cell of the tile that an event came from. */
  cellOf({ target }: Event): Cell | undefined {
    return this.#tiles.find(({ element }) =>
      target instanceof Node && element.contains(target)
    );
  }

  #layTiles({ width, tiles, sluice }: Board): void {
    const hadFocus = tileLayer.contains(document.activeElement);
    this.#tiles = tiles.map((tile, index) =>
      new TileView(index % width, Math.floor(index / width), tile, words)
    );
    for (const { element } of this.#tiles) set(element, { role: "button" });
    tileLayer.replaceChildren(...this.#tiles.map(({ element }) => element));
    const first = this.setCursor(sluice);
    if (hadFocus) first.focus({ preventScroll: true });
  }

  #tileAt({ x, y }: Cell): TileView {
    return this.#tiles[y * this.#board!.width + x]!;
  }
}
