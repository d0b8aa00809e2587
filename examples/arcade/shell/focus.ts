// Who has the keyboard: the game, unless the player has gone to a control with Tab.
import { find } from "./dom.ts";

let usingPointer = false;

export function focusStage(): void {
  find("#stage", HTMLElement).focus({ preventScroll: true });
}

/** Takes the game's controls from the player while something else is shown, or gives them back. */
export function lockControls(locked: boolean): void {
  const inputs = document.querySelectorAll<HTMLElement>(".player-only");
  for (const input of inputs) input.inert = locked;
}

/** Whether the focus is where it is only because of a click or a tap. */
export function isFocusFromPointer(): boolean {
  return usingPointer;
}

/**
 * Gives the keyboard back to the game once a button has been used. A button marked
 * `keeps-focus` is one that a keyboard user presses again, or tabs on from.
 */
export function returnFocusAfterUse(): void {
  addEventListener("pointerdown", () => usingPointer = true, { capture: true });
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") usingPointer = false;
  }, { capture: true });

  // Captured, so that a button's own job can still move the focus on.
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    if (usingPointer || !button.closest(".keeps-focus")) focusStage();
  }, { capture: true });
}
