// The Milk Churns editor: a box for each number, under a picture of the churns.
import * as rules from "@village-fete/games/milk-churns";
import { html, set } from "../../../../elements/for_arcade.ts";
import { Drafts } from "../drafts.ts";
import type { Editor } from "../editor.ts";
import { churnBox } from "../error_messages.ts";
import { Fields } from "../fields.ts";
import { ui } from "../page.ts";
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

export function createChurnsEditor(): Editor<ChurnsDraft> {
  const drafts = new Drafts(CHURNS_DRAFTS);
  const fields = new Fields(drafts);

  function box(index: number, part: keyof TypedChurn, text: string): Element {
    const { id, label } = churnBox(part, index);
    const input = set(html("input"), {
      id,
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": label,
    });
    fields.bind(input, {
      get: ({ churns }) => churns[index]![part],
      set: (draft, typed) => withChurn(draft, index, { [part]: typed }),
    });
    return html("label", text, input);
  }

  const columns = drafts.draft.churns.map((_, index) =>
    html(
      "fieldset",
      html("legend", `Churn ${index + 1}`),
      box(index, "capacity", "Capacity"),
      box(index, "fill", "Fill"),
    )
  );
  ui.fill("#churn-boxes", ...columns);
  fields.bindNumberMenu("#churn-count", "count", CHURN_COUNTS);
  fields.bindText("#name", "name");
  fields.bindText("#target", "target");
  fields.bindText("#shares", "shares");
  ui.onPress("#random-churns", () => {
    const churns = drafts.draft.count;
    const level = rules.generateLevel(String(Math.random()), { churns });
    drafts.change(withSetup(drafts.draft, { ...level, name: "" }));
    ui.messages.say("New churns. Undo takes them back.");
  });

  return {
    drafts,
    help: () => "Change any number to see the new par.",
    levelInput: (draft) => ({ game: rules.ID, options: optionsOf(draft) }),
    draw(draft): void {
      for (const [index, column] of columns.entries()) {
        column.hidden = index >= draft.count;
      }
      fields.draw();
      drawChurns(draft);
    },
  };
}
