import { checkOptions, checkWhole } from "../_shared/checks.ts";
import { cannotUseError } from "../_shared/errors.ts";
import { seededDraw } from "../_shared/random.ts";
import { normalizeSeed } from "../_shared/seed.ts";
import type { Seed } from "../_shared/types.ts";
import { drawBoardToPar } from "./_board_to_par.ts";
import { checkAllowance, checkSize } from "./_level.ts";
import { ID } from "./constants.ts";
import type { OwnRaceLevel, RaceGenerateOptions } from "./types.ts";

const DEFAULT_WIDTH = 6;
const MOST_TURNS_A_TILE = 3;

/**
 * Generates one board, of any size and with an exact par.
 *
 * @example An 8 by 8 board
 * ```ts
 * import { generateLevel, solve, start } from "@village-fete/games/mill-race";
 * import { assertEquals } from "@std/assert";
 *
 * const level = generateLevel("fete", { width: 8, height: 8, par: 14 });
 * assertEquals(solve(start(level))?.length, 14);
 * ```
 *
 * @param seed The same seed and options always give the same level.
 * @param options The size, the par and `allowedOverPar`. Each has a default.
 * @returns The level.
 * @throws {TypeError | RangeError} If the seed or an option is invalid, or if the
 * par is too high for the size.
 */
export function generateLevel(
  seed: Seed,
  options: RaceGenerateOptions = {},
): OwnRaceLevel {
  checkOptions(options, ["width", "height", "par", "allowedOverPar"]);
  const { width = DEFAULT_WIDTH, height = width } = options;
  const size = checkSize({ width, height });
  const { par = Math.ceil((width + height) * 2 / 3) } = options;
  checkWhole("par", par, 1, MOST_TURNS_A_TILE * width * height);
  const allowedOverPar = checkAllowance(options.allowedOverPar);

  const draw = seededDraw(
    ID,
    normalizeSeed(seed),
    `${width}x${height} par ${par}`,
  );
  const board = drawBoardToPar(draw, size, par);
  if (!board) {
    throw cannotUseError(
      `${par} as the par`,
      `no ${width} by ${height} board was found that needs so many turns. Ask for a lower par or a larger board`,
    );
  }
  return { ...board, allowedOverPar, par };
}
