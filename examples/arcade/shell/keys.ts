// The keyboard, shared between a game and the ordinary controls around it.
import { find } from "./dom.ts";
import { focusStage, isFocusFromPointer } from "./focus.ts";

/** What each key does, by its lower-case name: `"arrowleft"`, `"u"`, `" "`. */
export type KeyMap = Record<string, (event: KeyboardEvent) => void>;

const CONTROLS = "a, button, summary, select, input, textarea";
const TEXT_FIELDS =
  "textarea:not([readonly]), input:not([readonly], [type=range], [type=checkbox])";

/**
 * Listens on the whole page, so that a game can be played without focusing it first.
 * A held key acts once, unless the map `repeats`.
 */
export function onKeys(actions: KeyMap, { repeats = false } = {}): void {
  const scene = find("#scene", HTMLElement);
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()] ?? actions[placeOf(event)];
    if (!action || scene.inert || isSpokenFor(event)) return;
    event.preventDefault();
    if (event.target instanceof Element && event.target.matches(CONTROLS)) {
      focusStage();
    }
    if (repeats || !event.repeat) action(event);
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

/** The letter or digit that an English keyboard has in a key's place. */
function placeOf({ code }: KeyboardEvent): string {
  return /^(?:Key|Digit)(?<name>.)$/.exec(code)?.groups?.name?.toLowerCase() ??
    "";
}

function isPress({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}

/** Whether the browser or the focused control has its own use for the key. */
function isSpokenFor(event: KeyboardEvent): boolean {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  if (event.defaultPrevented || ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches(TEXT_FIELDS)) return true;
  if (isFocusFromPointer()) return false;
  if (isPress(event)) {
    return target.matches(`:is(${CONTROLS}):not([type=range])`);
  }
  return key.startsWith("Arrow") &&
    target.matches("select, input:not([type=checkbox])");
}
