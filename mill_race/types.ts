import type { FullGame, GameEvent, Result, Status } from "../_shared/types.ts";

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

/** The shape of a classic Mill Race level. */
export interface RaceLevel {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The fewest turns that clear it, whatever the seed. */
  readonly par: number;
}

/** What `createLevel` takes: a board of 2 to 32 tiles each way. */
export interface RaceLevelOptions extends Board {
  /** The most turns over par with which the game is still won. By default, 12. */
  readonly allowedOverPar?: number | undefined;
}

/** A Mill Race level of one board, from `createLevel` or `generateLevel`. */
export interface OwnRaceLevel extends Board {
  /** The most turns over par with which the game is still won. */
  readonly allowedOverPar: number;
  /** The fewest turns that bring water to the wheel. */
  readonly par: number;
}

/** What `generateLevel` takes. */
export interface RaceGenerateOptions {
  /** The number of columns, from 2 to 32. By default, 6. */
  readonly width?: number | undefined;
  /** The number of rows, from 2 to 32. By default, the width. */
  readonly height?: number | undefined;
  /** The fewest turns that bring water to the wheel. By default, two thirds of width plus height, rounded up. */
  readonly par?: number | undefined;
  /** The most turns over par with which the game is still won. By default, 12. */
  readonly allowedOverPar?: number | undefined;
}

/** A position in Mill Race. Its `score` is minus `overPar`. */
export interface RaceState extends Status {
  /** Which game this is a state of. */
  readonly game: "mill-race";
  /** The seed, normalised. On an own level it is `""`. */
  readonly seed: string;
  /** The level that the game began at. */
  readonly firstLevel: number;
  /** On an own level only: the most turns over par that still win. A classic game has `ALLOWED_OVER_PAR`. */
  readonly allowedOverPar?: number;
  /** On an own level only: its board before any turn. */
  readonly firstBoard?: Board;
  /** The level being played. An own level is level 1. */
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

/** Why a Mill Race move is refused. `invalid-move` is anything but a pair given to `play`. */
export type RaceReason =
  | "game-over"
  | "invalid-move"
  | "off-grid"
  | "blank-tile";

/** What a Mill Race move gives. */
export type RaceResult = Result<RaceState, RaceEvent, RaceReason>;

/** Mill Race, as `getGame` gives it. */
export type RaceGame = FullGame<
  RaceState,
  RaceMove,
  RaceEvent,
  RaceReason,
  OwnRaceLevel,
  RaceLevelOptions,
  RaceGenerateOptions
>;
