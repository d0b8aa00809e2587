// Every sentence of Cheese Rolling.
import { show } from "../_shared/show.ts";
import { count, listed, paragraph } from "../_shared/words.ts";
import { isTussock, towards } from "./_squares.ts";
import { ACTIONS } from "./constants.ts";
import type { HillEvent, HillMove, HillState, Square } from "./types.ts";

/** The text of `RULES`. */
export function rules(): string {
  return [
    "Catch the cheese: be on the square that it rolls onto. It starts on row 0, above you, and rolls down one row of its path at every move. You lose if it passes the bottom.",
    "A move is left, right, down or stay. Left lowers your lane, and you cannot go up. Stepping onto a tussock trips you, and your next moves are ignored until you are up.",
    "Your lead is how many rows you are below the cheese. Going down keeps it, and any other move spends one. Below 0 you cannot win. So head for a place where the path swings towards you, and wait there.",
    "The score is the rows left at the catch, so an earlier catch scores more, and a loss scores 0. There is no par.",
    "In the picture, R is you, O is the cheese, o is its path ahead, ^ is a tussock, * is a tussock on the path, . is grass and @ is the catch. Lane numbers are along the top, and row numbers down the left.",
  ].join("\n\n");
}

/** The loss line. */
export const LOSS_LINE = "The cheese got away past the bottom of the hill.";

/** The win line. */
export function winLine({ cheese, trips }: HillState): string {
  const run = trips === 0 ? "a clean run" : count(trips, "trip");
  return `You caught the cheese on row ${cheese.row}, after ${run}!`;
}

/** The refusal of what is no action. */
export function unknownAction(action: unknown): string {
  return `An action is left, right, down or stay, not ${show(action)}.`;
}

/** The refusal of a step off the hill. */
export function offHill(action: HillMove): string {
  return `Going ${action} would leave the hill.`;
}

/** The first line of the picture. */
export function heading({ tick, lead, trips, rowsLeft }: HillState): string {
  return `Tick ${tick}, lead ${lead}, trips ${trips}, rows left ${rowsLeft}`;
}

/** The position in a few sentences. */
export function position(state: HillState): string {
  const { runner, cheese, lead, trippedFor } = state;
  const you = `You are in ${place(runner)}, with a lead of ${lead}.`;
  if (state.over) return paragraph(you, state.outcome);
  if (lead < 0) {
    return `${you} The cheese is past you, in ${place(cheese)}, ` +
      "and cannot be caught.";
  }
  return paragraph(
    you,
    `The cheese is in ${place(cheese)}.`,
    whereItComes(state),
    trippedFor > 0
      ? `You are tripped for ${count(trippedFor, "tick")}.`
      : tussocksNear(state),
  );
}

/** What a tick did, short of the ending. */
export function eventSentences(
  events: readonly HillEvent[],
  after: HillState,
): string {
  const runner = runnerSentence(events, after);
  if (after.over) return runner;
  const passes = after.lead === -1 && "It is past you now.";
  return paragraph(
    runner,
    `The cheese rolls to ${place(after.cheese)}.`,
    passes,
  );
}

function runnerSentence(
  events: readonly HillEvent[],
  { runner, trippedFor }: HillState,
): string {
  const happened = (type: HillEvent["type"]): boolean =>
    events.some((event) => event.type === type);
  if (happened("tripped")) {
    return `You trip on the tussock in ${place(runner)}, ` +
      `and will miss ${count(trippedFor, "tick")}.`;
  }
  if (happened("missed-tick")) {
    return trippedFor > 0
      ? "You are still down."
      : "You get back on your feet.";
  }
  return happened("ran")
    ? `You run to ${place(runner)}.`
    : `You stay in ${place(runner)}.`;
}

/** Points to the first square of the path that the lead is enough for, whatever tussocks are in the way. */
function whereItComes({ hill, runner, cheese, lead }: HillState): string {
  const row = hill.path.findIndex((lane, row) =>
    row >= runner.row && row > cheese.row &&
    Math.abs(lane - runner.lane) <= lead
  );
  if (row < 0) {
    return "Its path stays further away than your lead can take you.";
  }
  const across = hill.path[row]! - runner.lane;
  const way: string[] = [];
  if (across !== 0) {
    way.push(`${Math.abs(across)} ${across < 0 ? "left" : "right"}`);
  }
  if (row > runner.row) way.push(`${row - runner.row} down`);
  if (way.length === 0) {
    return "You are on its path: stay, and it comes to you.";
  }
  return `Tussocks aside, you could first meet it ${listed(way)} from here.`;
}

function tussocksNear({ hill, runner }: HillState): string {
  const blocked = ACTIONS.filter((action) =>
    action !== "stay" && isTussock(hill, towards(runner, action))
  );
  return `Tussocks a step away: ${blocked.join(", ") || "none"}.`;
}

function place({ lane, row }: Square): string {
  return `lane ${lane}, row ${row}`;
}
