// The notice above a game, which stays until one of its buttons is pressed.
import { button, html } from "../../../elements/for_arcade.ts";
import { find } from "./page.ts";

/** A button of the notice. With no action, it only closes it. */
export interface Choice {
  readonly label: string;
  readonly action?: () => void;
}

export function showNotice(text: string, choices: readonly Choice[]): void {
  const notice = find("#notice");
  const buttons = choices.map(({ label, action }) =>
    button(label, () => {
      hideNotice();
      action?.();
    })
  );
  notice.replaceChildren(html("p", text), ...buttons);
  notice.hidden = false;
}

export function hideNotice(): void {
  find("#notice").hidden = true;
}

export function isNoticeShown(): boolean {
  return !find("#notice").hidden;
}
