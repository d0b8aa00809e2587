// The card that shows how a game ended.
import { find } from "./dom.ts";
import type { GameState } from "./types.ts";

const frame = find("#stage", HTMLElement);
const line = find("#outcome-line", HTMLElement);

export const outcomeCard = find("#outcome", HTMLElement);

/** Shows the card in whichever half of the stage the landmark is not. */
export function showOutcome(
  { over, phase }: GameState,
  text: string,
  landmark: Element,
): void {
  outcomeCard.hidden = !over;
  outcomeCard.dataset.phase = phase;
  line.textContent = text;
  if (!over) return;
  const isLow = middleOf(landmark) > middleOf(frame);
  outcomeCard.dataset.edge = isLow ? "top" : "bottom";
}

function middleOf(element: Element): number {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
}
