// Every sentence of Milk Churns. None has the level's name, which may be a stranger's text.
import { count, listed, numberNeeded, paragraph } from "../_shared/words.ts";
import type { Amounts } from "./_milk.ts";
import type { ChurnsEvent, ChurnsSetup, ChurnsState } from "./types.ts";

/** A page may number the churns from 1, so a churn's number is given with its place in the row. */
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** The text of `RULES`. */
export function rules(): string {
  return [
    "Pour milk between the churns until any one holds exactly the target. Some levels ask for the target in two or more churns at once.",
    "A move is the number of the churn to pour from, and then of the churn to pour into: 0 1 pours churn 0 into churn 1. Churns count from 0, so the first is number 0 and the fourth is number 3. Milk flows until the one is empty or the other is full. None is spilt, and none is added.",
    "Par is the number of pours to aim for. The score is par minus your pours, so it is 0 at par and below 0 over it. You can win over par. Some pours lead to a dead end, and then you must undo them or restart.",
    "In the picture, each line is a churn: its number, a bar in which # is milk and . is room, and then the pints that it holds out of the pints that it can hold.",
  ].join("\n\n");
}

/** The refusal of any move after a win. */
export const ALREADY_WON = "The level is already won. Restart to play again.";

/** The refusal of a pour from a churn into itself. */
export const SAME_CHURN = "A churn cannot be poured into itself.";

/** The refusal of an undo at the start. */
export const NOTHING_TO_UNDO = "There is no pour to undo.";

/** The refusal of what is no churn's number. */
export function unknownChurn(churn: unknown, capacities: Amounts): string {
  if (typeof churn !== "number") return numberNeeded("churn", churn);
  const churns = listed([...capacities.keys()]);
  return `There is no churn ${churn}: they are ${churns}.`;
}

/** The refusal of an empty source. */
export function empty(churn: number, capacities: Amounts): string {
  return `The ${nameOf(churn, capacities)} is empty.`;
}

/** The refusal of a full receiver. */
export function full(churn: number, capacities: Amounts): string {
  return `The ${nameOf(churn, capacities)} is full.`;
}

/** The win line. */
export function winLine({ level, pours, par }: ChurnsState): string {
  const measured = level.shares
    ? `${level.shares} shares of ${count(level.target, "pint")}`
    : count(level.target, "pint");
  const margin = againstPar(pours, par);
  return `You measured ${measured} in ${count(pours, "pour")}: ${margin}.`;
}

/** The first line of the picture. */
export function heading({ level, pours, par }: ChurnsState): string {
  return `Target ${level.target}${inShares(level)}, pours ${pours}, par ${par}`;
}

/** The position in a few sentences, with the number by which each churn is poured. */
export function position(
  { level, fill, pours, par, outcome }: ChurnsState,
): string {
  return paragraph(
    ...fill.map((amount, churn) =>
      `The ${placeAndNumber(churn)} ` +
      `holds ${amount} of ${level.capacities[churn]}.`
    ),
    outcome ??
      `The target is ${count(level.target, "pint")}${inShares(level)}. ` +
        `${count(pours, "pour")} made, par ${par}.`,
  );
}

/** What a pour did, short of the ending. */
export function eventSentences(
  events: readonly ChurnsEvent[],
  { level: { capacities } }: ChurnsState,
): string {
  return paragraph(...events.map((event) => {
    if (event.type !== "poured") return undefined;
    const { from, to, amount, fill } = event;
    return `You pour ${count(amount, "pint")} ` +
      `from the ${nameOf(from, capacities)} ` +
      `into the ${nameOf(to, capacities)}, ` +
      `which leaves them with ${fill[from]} and ${fill[to]}.`;
  }));
}

/** A churn's size cannot be taken for its number, so that names it unless another is as large. */
function nameOf(churn: number, capacities: Amounts): string {
  const capacity = capacities[churn]!;
  return capacities.indexOf(capacity) === capacities.lastIndexOf(capacity)
    ? `${capacity}-pint churn`
    : placeAndNumber(churn);
}

function placeAndNumber(churn: number): string {
  return `${ORDINALS[churn]} churn (number ${churn})`;
}

function againstPar(pours: number, par: number): string {
  if (pours < par) return `${par - pours} under par`;
  if (pours > par) return `${pours - par} over par`;
  return "at par";
}

function inShares({ shares }: ChurnsSetup): string {
  return shares ? ` in each of ${shares} churns` : "";
}
