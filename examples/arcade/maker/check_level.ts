// Checks a level with the game's rules, and finds its par. The page and its worker both run this.
import * as churns from "@village-fete/games/milk-churns";
import * as race from "@village-fete/games/mill-race";
import { explainError } from "./error_messages.ts";
import { count } from "./numbers.ts";
import type { LevelInput, Verdict } from "./types.ts";

export function checkLevel(input: LevelInput): Verdict {
  try {
    return input.game === "mill-race"
      ? checkBoard(input.options)
      : checkChurns(input.options);
  } catch (error) {
    if (error instanceof RangeError || error instanceof TypeError) {
      return explainError(error.message);
    }
    throw error;
  }
}

function checkBoard(options: race.RaceLevelOptions): Verdict {
  const level = race.createLevel(options);
  if (!level) {
    const message =
      "No turns can join the sluice to the wheel. Dig a channel from one to the other.";
    return { ok: false, message };
  }
  const state = race.start(level);
  return {
    ok: true,
    game: race.ID,
    code: race.puzzleCode(state),
    par: count(level.par, "turn"),
    moves: race.solve(state) ?? [],
  };
}

function checkChurns(options: churns.ChurnsLevelOptions): Verdict {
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
    game: churns.ID,
    code: churns.puzzleCode(churns.start(level)),
    par: count(level.solution.length, "pour"),
    moves: level.solution,
  };
}
