// The notice above a game, which stays until one of its buttons is pressed.
import { button, html, type Offer } from "../../../elements/for_arcade.ts";
import { fill, find } from "./page.ts";

/** Each button closes it, and then takes its action if it has one. */
export function showNotice(text: string, choices: readonly Offer[]): void {
  const buttons = choices.map(({ label, action }) =>
    button(label, () => {
      hideNotice();
      action?.();
    })
  );
  fill("#notice", html("p", text), ...buttons);
  find("#notice").hidden = false;
}

export function hideNotice(): void {
  find("#notice").hidden = true;
}

export function isNoticeShown(): boolean {
  return !find("#notice").hidden;
}
