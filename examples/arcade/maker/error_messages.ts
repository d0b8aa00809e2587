// The library's complaints about a level, put in terms of this page's own boxes and buttons.
import type { Problem } from "./types.ts";

/** The box for each thing that the library names, apart from a churn's own. */
const BOXES: Record<string, { id: string; label: string }> = {
  "turns allowed over par": { id: "allowed", label: "Spare turns" },
  "number of shares": { id: "shares", label: "Shares" },
  "target": { id: "target", label: "Target" },
  "name": { id: "name", label: "Name" },
};

const ABOUT_A_VALUE =
  /^Cannot use .* as the (?<thing>.+): it must be (?<wanted>.+)$/s;
const ABOUT_THE_LEVEL = /^Cannot use (?:this board|these churns): (?<why>.+)$/;
const OF_A_CHURN = /^(?<part>capacity|fill) of churn (?<index>\d)$/;

/** A complaint that is not known here is passed on as it is. */
export function explainError(complaint: string): Problem {
  const { thing = "", wanted } = ABOUT_A_VALUE.exec(complaint)?.groups ?? {};
  const box = boxFor(thing);
  if (box) {
    const message = `${box.label} must be ${wanted}.`;
    return { ok: false, message, box: box.id };
  }
  const why = ABOUT_THE_LEVEL.exec(complaint)?.groups?.why;
  if (why?.startsWith("the water already reaches the wheel")) {
    const message = "Now press Add decoys, then Scramble.";
    return { ok: false, heading: "The water flows!", message };
  }
  return { ok: false, message: why ? `${capitalised(why)}.` : complaint };
}

/** The library counts churns from 0, and the game from 1. */
export function churnBox(
  part: string,
  index: number,
): { id: string; label: string } {
  return {
    id: `${part}-${index + 1}`,
    label: `${capitalised(part)} of churn ${index + 1}`,
  };
}

function boxFor(thing: string): { id: string; label: string } | undefined {
  const { part, index } = OF_A_CHURN.exec(thing)?.groups ?? {};
  return part ? churnBox(part, Number(index)) : BOXES[thing];
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
