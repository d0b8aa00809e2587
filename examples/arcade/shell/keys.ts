// The keyboard, shared between a game and the ordinary controls around it.
import { find } from "./dom.ts";
import { focusStage } from "./messages.ts";

/** What each key does, by its lower-case name: `"arrowleft"`, `"u"`, `" "`. */
export type KeyMap = Record<string, (event: KeyboardEvent) => void>;

/** Listens on the whole page, so that a game can be played without focusing it first. */
export function onKeys(actions: KeyMap): void {
  const scene = find("#scene", HTMLElement);
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || scene.inert || isSpokenFor(event)) return;
    event.preventDefault();
    // Otherwise the next Space would press whichever button was clicked last.
    if (event.target instanceof HTMLButtonElement) focusStage();
    action(event);
  });
}

/** Makes part of a drawing work as a button does. */
export function makeButton(shape: SVGElement, action: () => void): void {
  shape.setAttribute("role", "button");
  shape.addEventListener("click", action);
  shape.addEventListener("keydown", (event) => {
    if (!isPress(event)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}

function isPress({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}

/** Whether the browser or the focused control has its own use for the key. */
function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  const owners = isPress(event)
    ? "a, button, summary, select, [role=button], input:not([type=range])"
    : "select, input:not([type=checkbox])";
  return event.target instanceof Element && event.target.matches(owners);
}
