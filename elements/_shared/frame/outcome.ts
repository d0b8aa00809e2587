// The card that shows how a game ended.
import type { GameState } from "../progress/rules.ts";
import { throwConfetti } from "./confetti.ts";
import type { GameUi } from "./ui.ts";
import type { Wording } from "./writing.ts";

/** Long enough for a player to see that the game has ended, and to stop tapping. */
const REACTION_MS = 800;

export function showOutcome(
  ui: GameUi,
  { over, phase }: GameState,
  text?: Wording,
): void {
  const card = ui.find("#outcome");
  // The card hides the game's controls, and the focus must not be lost with them.
  if (over && ui.focused?.closest("#bar .player-only")) ui.focusStage();
  card.hidden = !over;
  card.dataset.phase = phase;
  ui.showLine("#outcome-line", text);
}

/** For a card that a move has just brought up, where a finger may be about to land. */
export function introduceOutcome(ui: GameUi, withConfetti: boolean): void {
  for (const part of ui.root.querySelectorAll("#outcome, #bar")) {
    part.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
  }
  if (withConfetti) throwConfetti(ui.find("#outcome"));
}
