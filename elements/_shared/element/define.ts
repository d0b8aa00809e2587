// Gives a game its tag.
import type { Status } from "@village-fete/games";
import type { Stall } from "../frame/types.ts";
import { frozen } from "../words/frozen.ts";
import { GameElement } from "./element.ts";

/** Does nothing if the tag is defined already, as it is when a script is loaded twice. */
export function defineElement<State extends Status>(stall: Stall<State>): void {
  if (customElements.get(stall.rules.ID)) return;
  customElements.define(
    stall.rules.ID,
    class extends GameElement<State> {
      static readonly defaultWords = frozen(stall.words);

      constructor() {
        super(stall);
      }
    },
  );
}
