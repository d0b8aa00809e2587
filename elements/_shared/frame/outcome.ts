// The card that shows how a game ended.
import type { Status } from "@village-fete/games";
import { throwConfetti } from "./confetti.ts";
import type { Host } from "./host.ts";
import type { Wording } from "./writing.ts";

/** Long enough for a player to see that the game has ended, and to stop tapping. */
const REACTION_MS = 800;

export function showOutcome(
  host: Host,
  { over, phase }: Status,
  text?: Wording,
): void {
  const card = host.find("#outcome", HTMLElement);
  // The card hides the game's controls, and the focus must not be lost with them.
  if (over && host.focused?.closest("#bar .player-only")) host.focusStage();
  card.hidden = !over;
  card.dataset.phase = phase;
  host.showLine("#outcome-line", text);
}

/** For a card that a move has just brought up, where a finger may be about to land. */
export function introduceOutcome(host: Host, withConfetti: boolean): void {
  for (const part of host.root.querySelectorAll("#outcome, #bar")) {
    part.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
  }
  if (withConfetti) throwConfetti(host.find("#outcome", HTMLElement));
}
