// The Milk Churns editor: a box for each number, under a picture of the churns.
import * as rules from "@village-fete/games/milk-churns";
import { html, set } from "../../../../elements/for_arcade.ts";
import { find, onPress } from "../../shell/page.ts";
import { Drafts } from "../drafts.ts";
import type { Editor } from "../editor.ts";
import { churnBox } from "../error_messages.ts";
import { Fields } from "../fields.ts";
import { ui } from "../page.ts";
import type { LevelInput } from "../types.ts";
import {
  CHURN_COUNTS,
  CHURNS_DRAFTS,
  type ChurnsDraft,
  optionsOf,
  type TypedChurn,
  withChurn,
  withSetup,
} from "./draft.ts";
import { drawChurns } from "./picture.ts";

export class ChurnsEditor implements Editor<ChurnsDraft> {
  readonly drafts: Drafts<ChurnsDraft> = new Drafts(CHURNS_DRAFTS);
  readonly help = "Change any number to see the new par.";
  readonly #fields = new Fields(this.drafts);
  readonly #columns = this.drafts.draft.churns.map((_, index) =>
    html(
      "fieldset",
      html("legend", `Churn ${index + 1}`),
      this.#box(index, "capacity", "Capacity"),
      this.#box(index, "fill", "Fill"),
    )
  );

  constructor() {
    find("#churn-boxes").append(...this.#columns);
    this.#fields.bindNumberMenu("#churn-count", "count", CHURN_COUNTS);
    this.#fields.bindText("#name", "name");
    this.#fields.bindText("#target", "target");
    this.#fields.bindText("#shares", "shares");
    onPress("#random-churns", () => {
      const { draft } = this.drafts;
      const level = rules.generateLevel(String(Math.random()), {
        churns: draft.count,
      });
      this.drafts.change(withSetup(draft, { ...level, name: "" }));
      ui.messages.say("New churns. Undo takes them back.");
    });
  }

  levelInput(): LevelInput {
    return { game: rules.ID, options: optionsOf(this.drafts.draft) };
  }

  draw(): void {
    const { draft } = this.drafts;
    for (const [index, column] of this.#columns.entries()) {
      column.hidden = index >= draft.count;
    }
    this.#fields.draw();
    drawChurns(draft);
  }

  #box(index: number, part: keyof TypedChurn, label: string): HTMLElement {
    const { id, label: fullLabel } = churnBox(part, index);
    const input = set(html("input"), {
      id,
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": fullLabel,
    });
    this.#fields.bind(input, {
      get: ({ churns }) => churns[index]![part],
      set: (draft, text) => withChurn(draft, index, { [part]: text }),
    });
    return html("label", label, input);
  }
}
