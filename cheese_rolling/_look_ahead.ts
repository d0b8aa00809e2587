import type { Outlook } from "../_shared/coach.ts";
import { actionsFor, findCatches } from "./_catches.ts";
import type { HillMove, HillState } from "./types.ts";

/** The outlook of a position that is not over. The earliest catch scores the most. */
export function lookAhead(state: HillState): Outlook<HillMove> {
  const [earliest] = findCatches(state);
  if (!earliest) return { bestScore: 0, canWin: false, hint: null };
  return {
    bestScore: state.hill.rows - earliest.row,
    canWin: true,
    hint: actionsFor(state, earliest)[0]!,
  };
}
