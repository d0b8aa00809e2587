// The rules of Milk Churns.
import { isWhole } from "../_shared/checks.ts";
import { countMoves, readLog } from "../_shared/log.ts";
import { accept, type Ending, refuse, refuseIfOver } from "../_shared/moves.ts";
import { withoutMinusZero } from "../_shared/numbers.ts";
import { afterPour, type Amounts, pourable, transfer, wins } from "./_milk.ts";
import * as words from "./_words.ts";
import { ID, MOVES } from "./constants.ts";
import type {
  ChurnsEvent,
  ChurnsPuzzle,
  ChurnsResult,
  ChurnsState,
} from "./types.ts";

/** The first position of a puzzle. */
export function begin(puzzle: ChurnsPuzzle): ChurnsState {
  return position(puzzle, puzzle.fill, "");
}

/** Refuses any move after the end. In this game a win has a reason of its own. */
export function refuseIfEnded(state: ChurnsState): ChurnsResult | undefined {
  const refusal = refuseIfOver(ID, state);
  return refusal && state.phase === "won"
    ? refuse(state, "already-won", words.ALREADY_WON)
    : refusal;
}

/** Pours, in a game that is not over. */
export function applyPour(
  state: ChurnsState,
  source: number,
  receiver: number,
): ChurnsResult {
  const { capacities } = state.level;
  const last = capacities.length - 1;
  if (!isWhole(source, 0, last)) {
    return refuse(
      state,
      "unknown-churn",
      words.unknownChurn(source, capacities),
    );
  }
  if (!isWhole(receiver, 0, last)) {
    return refuse(
      state,
      "unknown-churn",
      words.unknownChurn(receiver, capacities),
    );
  }

  const from = withoutMinusZero(source);
  const to = withoutMinusZero(receiver);
  if (from === to) return refuse(state, "same-churn", words.SAME_CHURN);
  if (state.fill[from] === 0) {
    return refuse(state, "source-empty", words.empty(from, capacities));
  }
  if (state.fill[to] === capacities[to]) {
    return refuse(state, "target-full", words.full(to, capacities));
  }

  const amount = pourable(capacities, state.fill, from, to);
  const fill = transfer(state.fill, from, to, amount);
  const next = position(state.level, fill, state.log + MOVES.write([from, to]));
  const events: ChurnsEvent[] = [{ type: "poured", from, to, amount, fill }];
  return accept(MOVES, next, events, judge(next));
}

/** Takes back the last pour, in a game that is not over. A pour has no reverse, so it replays the rest. */
export function applyUndo(state: ChurnsState): ChurnsResult {
  const pours = readLog(MOVES, state.log);
  const last = pours.pop();
  if (!last) return refuse(state, "nothing-to-undo", words.NOTHING_TO_UNDO);

  const { level } = state;
  const fill = pours.reduce(
    (before, pour) => afterPour(level.capacities, before, pour),
    level.fill,
  );
  const [source, receiver] = last;
  const amount = pourable(level.capacities, fill, source, receiver);
  const previous = position(level, fill, state.log.slice(0, -MOVES.width));
  const events: ChurnsEvent[] = [{
    type: "undone",
    from: receiver,
    to: source,
    amount,
    fill,
  }];
  return accept(MOVES, previous, events, undefined);
}

function position(
  level: ChurnsPuzzle,
  fill: Amounts,
  log: string,
): ChurnsState {
  const pours = countMoves(MOVES, log);
  return {
    game: ID,
    phase: "playing",
    over: false,
    score: level.par - pours,
    outcome: null,
    level,
    fill,
    pours,
    par: level.par,
    log,
  };
}

function judge(state: ChurnsState): Ending | undefined {
  if (wins(state.level, state.fill)) {
    return { phase: "won", outcome: words.winLine(state) };
  }
}
