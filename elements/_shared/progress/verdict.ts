// How well a finished game went, on one scale for all four games.
import type { FullGame, Status } from "@village-fete/games";
import type { Help } from "./record.ts";

export const VERDICTS = ["Perfect", "Won", "Lost"] as const;
export type Verdict = typeof VERDICTS[number];

/** A perfect game has the best possible score, and had no help. */
export function verdictOn<State extends Status>(
  rules: FullGame<State>,
  game: State,
  help: Help | undefined,
): Verdict {
  if (game.phase !== "won") return "Lost";
  if (help) return "Won";
  const best = rules.bestScore(rules.restart(game).state);
  return game.score === best ? "Perfect" : "Won";
}
