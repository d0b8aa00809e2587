// One tile of the board: its turf, its channel and the water in it.
import * as rules from "@village-fete/games/mill-race";
import type { Side, Tile } from "@village-fete/games/mill-race";
import { set, sprite, svg } from "../_shared/frame/dom.ts";
import { write } from "../_shared/frame/writing.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";
import type { Phrasebook } from "../_shared/words/phrasebook.ts";

/** A tile's side, in the scene's units. The tile at (0, 0) is centred on the origin. */
export const TILE = 100;

/** The way out of a tile through each side, and that way as a turn from east. */
export const OUTWARD: Record<Side, { x: number; y: number; degrees: number }> =
  {
    east: { x: 1, y: 0, degrees: 0 },
    south: { x: 0, y: 1, degrees: 90 },
    west: { x: -1, y: 0, degrees: 180 },
    north: { x: 0, y: -1, degrees: 270 },
  };

export class TileView {
  readonly element: SVGGElement;
  readonly x: number;
  readonly y: number;
  /** The side that water comes in by, if any does. */
  entry: Side | undefined;
  readonly #channel = svg("g");
  readonly #water = svg("g");
  readonly #words: Phrasebook<RaceWords>;
  #tile: Tile;

  constructor(x: number, y: number, tile: Tile, words: Phrasebook<RaceWords>) {
    this.#words = words;
    this.x = x;
    this.y = y;
    this.#tile = tile;
    this.element = svg(
      "g",
      {
        class: `tile ${(x + y) % 2 ? "mown" : ""}`,
        tabindex: -1,
        transform: `translate(${x * TILE} ${y * TILE})`,
      },
      svg("rect", { class: "turf" }),
      this.#channel,
      this.#water,
      svg("rect", { class: "frame" }),
    );
    this.lay(tile);
  }

  shows(tile: Tile): boolean {
    return JSON.stringify(tile) === JSON.stringify(this.#tile);
  }

  /** Draws the channel, dry. */
  lay(tile: Tile): void {
    this.#tile = tile;
    const [first] = rules.openSides(tile);
    if (first) {
      const d = this.#coursesFrom(first).join("");
      this.#channel.replaceChildren(...drawChannel(d));
    } else {
      const grazed = (this.x + 2 * this.y) % 3 === 0;
      this.#channel.replaceChildren(
        grazed ? sprite("sheep", 0, 20, 1.2) : sprite("daisies", 0, 0, 1.3),
      );
    }
    this.admit(undefined);
  }

  /** Leans the channel from where it lies, in degrees clockwise. */
  lean(degrees: number, scale: number): void {
    set(this.#channel, { transform: `rotate(${degrees}) scale(${scale})` });
  }

  /** Lets water in by one side, or drains the tile. */
  admit(entry: Side | undefined): void {
    this.entry = entry;
    const courses = entry ? this.#coursesFrom(entry) : [];
    this.#water.replaceChildren(...drawWater(courses, 1));
    const label = this.#words.phrase("tileLabel", {
      column: this.x,
      row: this.y,
      kind: this.#tile.kind,
      open: rules.openSides(this.#tile),
      wet: !!entry,
    });
    write(this.element, label, "aria-label");
  }

  /** Shows the water this far across the tile, from 0 to 1. */
  fill(progress: number): void {
    this.#water.style.setProperty("--filled", String(progress));
    this.#water.classList.toggle("filling", progress < 1);
  }

  /** A path from one open side to each of the others. */
  #coursesFrom(entry: Side): string[] {
    const exits = rules.openSides(this.#tile).filter((side) => side !== entry);
    const viaCentre = exits.length > 1 ? "L0 0" : "Q0 0";
    return exits.map((exit) => `M${edgeOf(entry)}${viaCentre} ${edgeOf(exit)}`);
  }
}

export function drawChannel(d: string): SVGElement[] {
  return ["bank", "stones", "bed"].map((it) => svg("path", { class: it, d }));
}

/** `pathLength` is how many tiles each course crosses. */
export function drawWater(courses: string[], pathLength: number): SVGElement[] {
  return ["water", "ripples"].flatMap((part) =>
    courses.map((d) => svg("path", { class: part, d, pathLength }))
  );
}

/** The middle of one side of a tile, as a path's coordinates. */
function edgeOf(side: Side): string {
  return `${OUTWARD[side].x * TILE / 2} ${OUTWARD[side].y * TILE / 2}`;
}
