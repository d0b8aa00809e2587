import type { GameEvent, Result, Status } from "../_shared/types.ts";

/** The tile to turn, counted from 0 at the top left. */
export type RaceMove = readonly [x: number, y: number];

/** A side of a tile or of the board. North is up. */
export type Side = "north" | "east" | "south" | "west";

/** The shape of a tile's channel. */
export type TileKind = "straight" | "bend" | "tee" | "blank";

/** One square of the board. `openSides` says where its channel leads. */
export interface Tile {
  /** Unturned, a straight opens north and south, a bend north and east, and a tee north, east and south. */
  readonly kind: TileKind;
  /** Quarter turns clockwise, from 0 to 3. */
  readonly rotation: number;
}

/** Where water enters or leaves the board. */
export interface Gate {
  /** The column of the edge cell. */
  readonly x: number;
  /** The row of the edge cell. */
  readonly y: number;
  /** That cell's outward side. */
  readonly side: Side;
}

/** A grid of channel tiles. */
export interface Board {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** Row by row: the tile at (x, y) has index `y * width + x`. */
  readonly tiles: readonly Tile[];
  /** Where the water comes in. */
  readonly sluice: Gate;
  /** Where it has to get to. */
  readonly wheel: Gate;
}

/** A cell that the water reaches. */
export interface WetCell {
  /** Its column. */
  readonly x: number;
  /** Its row. */
  readonly y: number;
  /** Steps from the sluice's own cell, which is at 0. */
  readonly depth: number;
  /** The side by which the water first comes in. */
  readonly from: Side;
}

/** A Mill Race level. */
export interface RaceLevel {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The fewest turns that clear it, whatever the seed. */
  readonly par: number;
}

/** A position in Mill Race. Its `score` is 0 less `overPar`. */
export interface RaceState extends Status {
  /** Which game this is a state of. */
  readonly game: "mill-race";
  /** The seed, normalised. */
  readonly seed: string;
  /** The level that the game began at. */
  readonly firstLevel: number;
  /** The level being played. */
  readonly level: number;
  /** That level's board. */
  readonly board: Board;
  /** The turns made on this level. */
  readonly moves: number;
  /** This level's par. */
  readonly par: number;
  /** The levels cleared in this game. */
  readonly levelsCleared: number;
  /** The turns beyond par on every level so far, this one included. */
  readonly overPar: number;
  /** The turns made on every level. */
  readonly totalMoves: number;
  /** The moves so far, packed. Read them with `history`. */
  readonly log: string;
}

/** What can happen in Mill Race. */
export type RaceEvent =
  | {
    readonly type: "turned";
    readonly x: number;
    readonly y: number;
    /** The tile after the turn. */
    readonly tile: Tile;
    /** Where the water reaches after the turn. */
    readonly flow: readonly WetCell[];
  }
  | {
    readonly type: "level-cleared";
    readonly level: number;
    readonly moves: number;
    readonly par: number;
    /** The cleared board, which the state may already have swapped for the next. */
    readonly board: Board;
    readonly flow: readonly WetCell[];
  }
  | {
    readonly type: "level-started";
    readonly level: number;
    readonly par: number;
    readonly board: Board;
  }
  | GameEvent;

/** Why a Mill Race move is refused. */
export type RaceReason =
  | "game-over"
  | "invalid-move"
  | "off-grid"
  | "blank-tile";

/** What a Mill Race move gives. */
export type RaceResult = Result<RaceState, RaceEvent, RaceReason>;
