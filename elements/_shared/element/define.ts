// Registers a game's custom element.
import type { GameDefinition } from "../frame/types.ts";
import { frozen } from "../words/frozen.ts";
import { GameElement } from "./element.ts";

/** Does nothing if the tag is defined already, as it is when a script is loaded twice. */
export function defineElement(definition: GameDefinition): void {
  if (customElements.get(definition.rules.ID)) return;
  customElements.define(
    definition.rules.ID,
    class extends GameElement {
      static readonly defaultWords = frozen(definition.words);

      constructor() {
        super(definition);
      }
    },
  );
}
