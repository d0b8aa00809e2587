// Asks the library what it makes of a level. The page and its worker both run this.
import * as churns from "@village-fete/games/milk-churns";
import * as race from "@village-fete/games/mill-race";
import { explainError } from "./error_messages.ts";
import { count } from "./numbers.ts";
import type { LevelInput, Verdict } from "./types.ts";

export function checkLevel(entry: LevelInput): Verdict {
  try {
    return entry.game === "mill-race" ? onBoard(entry) : onChurns(entry);
  } catch (error) {
    if (error instanceof RangeError || error instanceof TypeError) {
      return explainError(error.message);
    }
    throw error;
  }
}

function onBoard(
  { options }: Extract<LevelInput, { game: "mill-race" }>,
): Verdict {
  const level = race.createLevel(options);
  if (!level) {
    const message =
      "No turns can join the sluice to the wheel. Dig a channel from one to the other.";
    return { ok: false, message };
  }
  const state = race.start(level);
  return {
    ok: true,
    code: race.puzzleCode(state),
    par: count(level.par, "turn"),
    moves: race.solve(state) ?? [],
  };
}

function onChurns(
  { options }: Extract<LevelInput, { game: "milk-churns" }>,
): Verdict {
  const level = churns.createLevel(options);
  if (!level) {
    const { target, shares = 1 } = options;
    const where = shares === 1 ? "a churn" : `${shares} churns at once`;
    const message = `No pours can leave ${
      count(target, "pint")
    } in ${where}. Try another target, or other churns.`;
    return { ok: false, message };
  }
  return {
    ok: true,
    code: churns.puzzleCode(churns.start(level)),
    par: count(level.solution.length, "pour"),
    moves: level.solution,
  };
}
