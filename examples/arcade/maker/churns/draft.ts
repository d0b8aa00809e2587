// A Milk Churns draft. It holds the text as it was typed, so that an invalid level is saved too.
import {
  type ChurnsLevelOptions,
  type ChurnsSetup,
  load,
} from "@village-fete/games/milk-churns";
import { isWithin, type Limits, typedNumber } from "../numbers.ts";
import type { DraftKind, ImportResult } from "../types.ts";

export const CHURN_COUNTS: Limits = { min: 3, max: 5 };

export interface TypedChurn {
  readonly capacity: string;
  readonly fill: string;
}

export interface ChurnsDraft {
  readonly name: string;
  /** How many of the churns are in use. The rest are kept in case they are wanted back. */
  readonly count: number;
  readonly churns: readonly TypedChurn[];
  readonly target: string;
  readonly shares: string;
}

export const CHURNS_DRAFTS: DraftKind<ChurnsDraft> = {
  game: "milk-churns",
  example: () => ({
    name: "Fair Shares",
    count: 3,
    churns: [
      { capacity: "8", fill: "8" },
      { capacity: "5", fill: "0" },
      { capacity: "3", fill: "0" },
      { capacity: "2", fill: "0" },
      { capacity: "1", fill: "0" },
    ],
    target: "4",
    shares: "2",
  }),
  isDraft(value): value is ChurnsDraft {
    const { name, count, churns, target, shares } = Object(value);
    return isWithin(count, CHURN_COUNTS) && Array.isArray(churns) &&
      churns.length === CHURN_COUNTS.max &&
      [
        name,
        target,
        shares,
        ...churns.flatMap((churn) => [churn?.capacity, churn?.fill]),
      ].every((text) => typeof text === "string");
  },
  fromCode(code, draft): ImportResult<ChurnsDraft> {
    const loaded = load(code);
    if (!loaded.ok) return loaded;
    const { level } = loaded.state;
    return { ok: true, draft: withSetup(draft, level), noun: "level" };
  },
};

/** An empty name, fill or number of shares takes its default. */
export function optionsOf(
  draft: ChurnsDraft,
): ChurnsLevelOptions & Pick<ChurnsSetup, "fill"> {
  const churns = draft.churns.slice(0, draft.count);
  return {
    name: draft.name.trim() || undefined,
    capacities: churns.map(({ capacity }) => typedNumber(capacity)),
    fill: churns.map(({ fill }) => typedNumber(fill.trim() || "0")),
    target: typedNumber(draft.target),
    shares: typedNumber(draft.shares.trim() || "1"),
  };
}

export function withChurn(
  draft: ChurnsDraft,
  index: number,
  change: Partial<TypedChurn>,
): ChurnsDraft {
  const churn = { ...draft.churns[index]!, ...change };
  return { ...draft, churns: draft.churns.with(index, churn) };
}

/** Copies in a level's name and numbers, and keeps the draft's unused churns. */
export function withSetup(draft: ChurnsDraft, setup: ChurnsSetup): ChurnsDraft {
  const { name, capacities, fill, target, shares = 1 } = setup;
  const churns = capacities.map((capacity, index) => ({
    capacity: String(capacity),
    fill: String(fill[index]),
  }));
  return {
    name,
    count: churns.length,
    churns: [...churns, ...draft.churns.slice(churns.length)],
    target: String(target),
    shares: String(shares),
  };
}
