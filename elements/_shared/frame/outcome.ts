// The card that shows how a game ended.
import type { GameState } from "../progress/rules.ts";
import { html, set } from "./dom.ts";
import type { GameUi } from "./ui.ts";
import type { Wording } from "./writing.ts";

/** Long enough for a player to see that the game has ended, and to stop tapping. */
const REACTION_MS = 800;
const CONFETTI_PIECES = 48;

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

/** Briefly ignores taps on a card that has just appeared, since a finger may be about to land there. It may add confetti. */
export function introduceOutcome(ui: GameUi, withConfetti: boolean): void {
  for (const part of ui.root.querySelectorAll("#outcome, #bar")) {
    part.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
  }
  if (withConfetti) throwConfetti(ui.find("#outcome"));
}

/** Bursts paper out of an element. Each piece clears itself away. */
function throwConfetti(source: HTMLElement): void {
  const spread = (width: number): number => (Math.random() - 0.5) * width;
  for (let count = 0; count < CONFETTI_PIECES; count++) {
    const piece = set(html("i"), { class: "confetti" });
    source.append(piece);
    const [x, y, spin] = [spread(700), spread(420) - 120, spread(1400)];
    piece.animate([
      { translate: "0 0", rotate: "0deg", easing: "ease-out" },
      { translate: `${x * 0.8}px ${y}px`, opacity: 1, offset: 0.3 },
      { translate: `${x}px ${y + 260}px`, rotate: `${spin}deg`, opacity: 0 },
    ], 2000 + spread(900)).onfinish = () => piece.remove();
  }
}
