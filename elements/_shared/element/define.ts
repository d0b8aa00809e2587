// Gives a game its tag.
import { unsafeCSS } from "npm:@lit/reactive-element@2.1.2";
import type { Status } from "@village-fete/games";
import { GameElement, type Site } from "./element.ts";
import colours from "../frame/colours.css" with { type: "text" };
import frameStyle from "../frame/frame.css" with { type: "text" };
import outcomeStyle from "../frame/outcome.css" with { type: "text" };
import reviewStyle from "../frame/review/style.css" with { type: "text" };
import theme from "../frame/theme.css" with { type: "text" };
import type { Stall } from "../frame/types.ts";
import { frozen } from "../words/frozen.ts";

const SHARED_STYLES = [colours, theme, frameStyle, outcomeStyle, reviewStyle]
  .map(unsafeCSS);

/** Does nothing if the tag is defined already, as it is when a script is loaded twice. */
export function defineElement<State extends Status>(
  stall: Stall<State>,
  site?: Site<State>,
): void {
  if (customElements.get(stall.rules.ID)) return;
  customElements.define(
    stall.rules.ID,
    class extends GameElement<State> {
      static override styles = [...SHARED_STYLES, unsafeCSS(stall.style)];

      static readonly defaultWords = frozen(stall.words);

      constructor() {
        super(stall, site);
      }
    },
  );
}
