// The churns on the dairy table, each above its own boxes.
import {
  Churn,
  clamp,
  set,
  sprite,
  svg,
  TABLE,
} from "../../../../elements/for_arcade.ts";
import { find } from "../../shell/page.ts";
import { type ChurnsDraft, optionsOf } from "./draft.ts";

/** The width that each churn has on the table. */
const CHURN_SPACING = 190;
const HEADROOM = 290;
const TABLE_EDGE = 34;
const HORIZON = 270;

const picture = find<SVGSVGElement>("#dairy");

export function drawChurns(draft: ChurnsDraft): void {
  const { capacities, fill, target } = optionsOf(draft);
  const width = capacities.length * CHURN_SPACING;
  const largest = Math.max(...capacities.filter(isAmount));
  const targetLine = isAmount(target) ? target : Infinity;
  const churns = capacities.map((capacity, index) => {
    const x = (index + 0.5) * CHURN_SPACING;
    if (!isAmount(capacity)) {
      return svg("text", { class: "unknown", x, y: TABLE - TABLE_EDGE }, "?");
    }
    const churn = new Churn(x, capacity, largest, targetLine);
    churn.hold(churn.home, clamp(Number(fill[index]) || 0, 0, capacity));
    return churn.element;
  });
  set(picture, {
    viewBox: `0 ${TABLE - HEADROOM} ${width} ${HEADROOM + TABLE_EDGE}`,
  });
  picture.replaceChildren(
    sprite("countryside", width / 2, HORIZON),
    sprite("dairy-table", 0, TABLE),
    ...churns,
  );
}

function isAmount(value: number): boolean {
  return Number.isSafeInteger(value) && value > 0;
}
