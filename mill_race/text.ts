import { checkState } from "../_shared/checks.ts";
import { count } from "../_shared/words.ts";
import { isOpen, openings } from "./_grid.ts";
import { ID } from "./constants.ts";
import { flow } from "./flow.ts";
import type { Gate, RaceState, Side } from "./types.ts";

// Indexed by a tile's set of open sides. No tile has just one, so those places hold its arm.
const DRY = "·─ └ │┌├ ┘─┴┐┤┬";
const WET = "·═ ╚ ║╔╠ ╝═╩╗╣╦";

/**
 * Draws the board with its columns and rows numbered. `S` is the sluice, `W` is
 * the wheel, and wet channels have double lines.
 *
 * @example The heading
 * ```ts
 * import { start, toText } from "@village-fete/games/mill-race";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(toText(start("fete")), "Level 1, moves 0, par 5, over par 0");
 * ```
 *
 * @param state The position.
 * @returns Lines of monospace text.
 */
export function toText(state: RaceState): string {
  checkState(ID, state);
  const { board } = state;
  const wet = flow(state);
  const upTo = (length: number): number[] => [...Array(length).keys()];
  // The letter of the gate on one side of a cell, if any.
  const gateAt = (x: number, y: number, side: Side): string => {
    const isHere = (gate: Gate): boolean =>
      gate.x === x && gate.y === y && gate.side === side;
    return isHere(board.sluice) ? " S " : isHere(board.wheel) ? " W " : "   ";
  };
  const tileAt = (x: number, y: number): string => {
    const tile = board.tiles[y * board.width + x]!;
    const lines = wet.some((cell) => cell.x === x && cell.y === y) ? WET : DRY;
    const arm = (side: number): string => isOpen(tile, side) ? lines[1]! : " ";
    return arm(3) + lines[openings(tile)] + arm(1);
  };
  const across = (draw: (x: number) => string): string =>
    upTo(board.width).map(draw).join("");

  return [
    `Level ${state.level}, moves ${state.moves}, par ${state.par}, over par ${state.overPar}`,
    "    " + across((x) => ` ${x} `),
    "    " + across((x) => gateAt(x, 0, "north")),
    ...upTo(board.height).map((y) =>
      y + gateAt(0, y, "west") + across((x) => tileAt(x, y)) +
      gateAt(board.width - 1, y, "east")
    ),
    "    " + across((x) => gateAt(x, board.height - 1, "south")),
  ].join("\n");
}

/**
 * Puts the position in words, for screen readers and chat bots.
 *
 * @example The first board
 * ```ts
 * import { describe, start } from "@village-fete/games/mill-race";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(describe(start("fete")), "Level 1, 4 by 4: 0 moves, par 5.");
 * ```
 *
 * @param state The position.
 * @returns A few sentences.
 */
export function describe(state: RaceState): string {
  checkState(ID, state);
  const { width, height, sluice, wheel } = state.board;
  const place = ({ side, x, y }: Gate): string =>
    `${side} of column ${x}, row ${y}`;
  return `Level ${state.level}, ${width} by ${height}: ` +
    `${count(state.moves, "move")}, par ${state.par}. ` +
    `The sluice is ${place(sluice)}. The wheel is ${place(wheel)}. ` +
    (state.outcome ?? `Water fills ${count(flow(state).length, "tile")}.`);
}
