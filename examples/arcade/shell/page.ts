// The arcade's own parts of a page, as against those inside a game's element.
import { findIn, writeLine } from "../../../elements/for_arcade.ts";

export function find<Found extends Element>(
  selector: string,
  type: new () => Found,
): Found {
  return findIn(document, selector, type);
}

/** Gives one of the page's buttons its job. */
export function onPress(
  selector: string,
  action: (event: MouseEvent) => void,
): HTMLButtonElement {
  const button = find(selector, HTMLButtonElement);
  button.addEventListener("click", action);
  return button;
}

/** Fills one of the page's standing lines, or hides it if there is nothing to say. */
export function showLine(selector: string, text: string | undefined): void {
  writeLine(find(selector, HTMLElement), text);
}
