// The arcade's English for things that only it has: bad links, and practice games.
import type { LoadFailure, LoadReason } from "@village-fete/games";
import { count } from "../../../elements/for_arcade.ts";

const CODE_FAULTS: Partial<Record<LoadReason, string>> = {
  "damaged": "Part of it is missing or has been changed.",
  "too-long": "It is far too long to be a game.",
  "wrong-game": "It is for another game.",
  "unknown-version": "It needs a newer version of this game.",
  "illegal-move": "It has a move that the rules do not allow.",
};

const WHO = {
  player: "You",
  friend: "The shared game was",
  practice: "In practice, you",
};

export function explainCode({ reason }: LoadFailure): string {
  return CODE_FAULTS[reason] ?? "It does not hold a game that can be played.";
}

/** How a finished game went, and whose it was. */
export function resultLine(
  whose: keyof typeof WHO,
  phase: string,
  summary: string,
): string {
  return `${WHO[whose]} ${phase}: ${summary}.`;
}

/** It is empty if every saved game can be read. */
export function unreadableLine(games: number): string {
  const kept = count(games, "saved game");
  return games ? `Kept, but damaged or from a newer version: ${kept}.` : "";
}
