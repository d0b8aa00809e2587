// The tools. Each turns a stroke, which is a tap or a drag by pointer or keys, into a new draft.
import type { Side, TileKind } from "@village-fete/games/mill-race";
import { dig } from "./dig_tool.ts";
import {
  type BoardDraft,
  distanceTo,
  edgePlaceOf,
  gateAt,
  type GateName,
  glyphAt,
  nearestCell,
  withGlyphs,
} from "./draft.ts";
import { glyphOf, GRASS, tileOf, turned } from "./glyphs.ts";
import { type Cell, isSameCell, SIDES } from "./grid.ts";

export interface Stroke {
  /** The draft before the stroke. */
  readonly draft: BoardDraft;
  /** The cells that the stroke has crossed, in order. A tap has only one. */
  readonly line: readonly Cell[];
  /** Where the stroke is now, with fractions of a tile. */
  readonly point: Cell;
  /** Whether it began on a tile and has stayed there. */
  readonly isTap: boolean;
}

export interface Tool {
  readonly name: string;
  /** The ID of the sprite on its button. */
  readonly icon: string;
  readonly help: string;
  /** Whether dragging back along the line erases it. */
  readonly erasesOnReturn?: boolean;
  apply(stroke: Stroke): BoardDraft;
}

export const GATE_TOOLS: Record<GateName, Tool> = {
  sluice: gateTool("Sluice", "sluice"),
  wheel: gateTool("Wheel", "wheel"),
};

/** This tool changes nothing, so that a drag pans the board. */
export const PAN_TOOL: Tool = {
  name: "Pan",
  icon: "icon-pan",
  help: "Drag to look around a large board.",
  apply: ({ draft }) => draft,
};

export const TOOLS: readonly Tool[] = [
  {
    name: "Dig",
    icon: "icon-dig",
    help: "Drag to dig. Pick a tile to turn it.",
    erasesOnReturn: true,
    apply({ draft, line, isTap }): BoardDraft {
      if (isTap) return turn(draft, line);
      return line.length > 1 ? dig(draft, line) : draft;
    },
  },
  tileTool("Straight", "straight"),
  tileTool("Bend", "bend"),
  tileTool("Tee", "tee"),
  {
    name: "Grass",
    icon: "icon-blank",
    help: "Pick or drag over tiles to grass them over.",
    apply: ({ draft, line }) => withGlyphs(draft, line, () => GRASS),
  },
  GATE_TOOLS.sluice,
  GATE_TOOLS.wheel,
  PAN_TOOL,
];

function turn(draft: BoardDraft, cells: readonly Cell[]): BoardDraft {
  return withGlyphs(draft, cells, (cell) => turned(glyphAt(draft, cell), 1));
}

function tileTool(name: string, kind: TileKind): Tool {
  return {
    name,
    icon: `icon-${kind}`,
    help: `Pick a tile to lay a ${kind}, and again to turn it.`,
    apply({ draft, line, isTap }): BoardDraft {
      const others = line.filter((cell) =>
        tileOf(glyphAt(draft, cell)).kind !== kind
      );
      if (isTap && others.length === 0) return turn(draft, line);
      return withGlyphs(draft, others, () => glyphOf({ kind, rotation: 0 }));
    },
  };
}

function gateTool(name: string, gate: GateName): Tool {
  return {
    name,
    icon: `icon-${gate}`,
    help: `Pick a place on any edge for the ${gate}.`,
    apply({ draft, point, isTap }): BoardDraft {
      const now = gateAt(draft, draft[gate]);
      const places = nearestSides(draft, point).map((side) =>
        edgePlaceOf({ ...nearestCell(draft, point), side })
      );
      const current = places.findIndex((place) =>
        place.side === now.side && isSameCell(gateAt(draft, place), now)
      );
      // At a corner, a second press takes the other side.
      const index = isTap ? (current + 1) % places.length : 0;
      return { ...draft, [gate]: places[index] };
    },
  };
}

function nearestSides(draft: BoardDraft, point: Cell): Side[] {
  const distances = SIDES.map((side) => distanceTo(side, draft, point));
  return SIDES.filter((_, index) =>
    distances[index] === Math.min(...distances)
  );
}
