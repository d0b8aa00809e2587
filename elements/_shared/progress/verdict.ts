// How well a finished game went, on one scale for all four games.
import type { Status } from "@village-fete/games";
import type { Rules } from "./rules.ts";
import { type GameRecord, helpWith } from "./record.ts";

export type Verdict = "perfect" | "won" | "lost";

/** Finding one may run the solver, and a result's verdict is asked for at every move. */
const bestScores = new WeakMap<Status, number | null>();

/** A perfect game has the best possible score, and had no help. */
export function verdictOn<State extends Status>(
  rules: Rules<State>,
  record: GameRecord<State>,
  game: State,
): Verdict {
  if (game.phase !== "won") return "lost";
  if (helpWith(record, game)) return "won";
  if (!bestScores.has(game)) {
    bestScores.set(game, rules.bestScore(rules.restart(game).state));
  }
  return game.score === bestScores.get(game) ? "perfect" : "won";
}
