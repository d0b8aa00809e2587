// Gives a game its tag.
import type { Status } from "@village-fete/games";
import type { GameDefinition } from "../frame/types.ts";
import { frozen } from "../words/frozen.ts";
import { GameElement } from "./element.ts";

/** Does nothing if the tag is defined already, as it is when a script is loaded twice. */
export function defineElement<State extends Status>(
  definition: GameDefinition<State>,
): void {
  if (customElements.get(definition.rules.ID)) return;
  customElements.define(
    definition.rules.ID,
    class extends GameElement<State> {
      static readonly defaultWords = frozen(definition.words);

      constructor() {
        super(definition);
      }
    },
  );
}
