// How well a finished game went, on one scale for all four games.
import type { FullGame, Status } from "@village-fete/games";

export type Verdict = "Perfect" | "Won" | "Lost";

export function verdictOn<State extends Status>(
  rules: FullGame<State>,
  game: State,
): Verdict {
  if (game.phase !== "won") return "Lost";
  const best = rules.bestScore(rules.restart(game).state);
  return game.score === best ? "Perfect" : "Won";
}
