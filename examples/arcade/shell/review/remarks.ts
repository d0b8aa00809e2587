// What a review says.
import type { Mistake } from "@village-fete/games";
import { count } from "../words.ts";

export function overview(
  mistakes: readonly Mistake[] | undefined,
  scoreUnit: string,
): string {
  if (!mistakes) return "Too long a game to search for mistakes.";
  if (mistakes.length === 0) return "No mistakes: it could not be bettered.";
  const total = mistakes.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
  const found = count(mistakes.length, "mistake");
  return total ? `${found}, costing ${count(total, scoreUnit)}.` : `${found}.`;
}

export function priceOf({ cost, fatal }: Mistake, scoreUnit: string): string {
  if (cost === null) return "led to a dead end";
  const prices = cost > 0 ? [`cost ${count(cost, scoreUnit)}`] : [];
  if (fatal) prices.push("put the win out of reach");
  return prices.join(" and ");
}
