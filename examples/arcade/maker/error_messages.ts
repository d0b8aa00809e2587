// Rewrites the rules' error messages so that they name this page's boxes and buttons.
import type { Problem } from "./types.ts";

interface Box {
  readonly id: string;
  readonly label: string;
}

/** The box for each value that an error can name. A churn's are given by `churnBox`. */
const BOXES: Record<string, Box> = {
  "turns allowed over par": { id: "allowed", label: "Spare turns" },
  "number of shares": { id: "shares", label: "Shares" },
  "target": { id: "target", label: "Target" },
  "name": { id: "name", label: "Name" },
};

const BAD_VALUE =
  /^Cannot use .* as the (?<thing>.+): it must be (?<wanted>.+)$/s;
const BAD_LEVEL = /^Cannot use (?:this board|these churns): (?<why>.+)$/;
const CHURN_VALUE = /^(?<part>capacity|fill) of churn (?<index>\d)$/;

/** An error that is not recognised is shown unchanged. */
export function explainError(error: string): Problem {
  const { thing = "", wanted } = BAD_VALUE.exec(error)?.groups ?? {};
  const box = boxFor(thing);
  if (box) {
    const message = `${box.label} must be ${wanted}.`;
    return { ok: false, message, box: box.id };
  }
  const why = BAD_LEVEL.exec(error)?.groups?.why;
  if (why?.startsWith("the water already reaches the wheel")) {
    const message = "Now press Add decoys, then Scramble.";
    return { ok: false, heading: "The water flows!", message };
  }
  return { ok: false, message: why ? `${capitalised(why)}.` : error };
}

/** The rules count churns from 0, but the page counts them from 1. */
export function churnBox(part: string, index: number): Box {
  return {
    id: `${part}-${index + 1}`,
    label: `${capitalised(part)} of churn ${index + 1}`,
  };
}

function boxFor(thing: string): Box | undefined {
  const { part, index } = CHURN_VALUE.exec(thing)?.groups ?? {};
  return part ? churnBox(part, Number(index)) : BOXES[thing];
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
