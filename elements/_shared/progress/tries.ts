// One try at a puzzle, and how copies of it from different devices are merged.

export type Verdict = "perfect" | "won" | "lost";

/** What the player has been shown of a puzzle's solution. */
export interface Help {
  readonly hints: number;
  readonly solver: boolean;
}

/** How a try ended. Its help is what the device that finished it knew of. */
export interface Finish extends Help {
  readonly at: number;
  /** The verdict that its moves earn if there was no help. */
  readonly verdict: Verdict;
  readonly score: number;
}

/** Times are in milliseconds since 1970. `began` and `number` never change, and are its identity. */
export interface Try {
  readonly began: number;
  /** Which try it was, from 1, on the device where it began. */
  readonly number: number;
  /**
   * Its moves as a save code spells them, with a `-` for each character that was undone.
   * It only ever grows, so one copy of a try is newer than another if its trail begins with the other's.
   */
  readonly trail: string;
  /** When it was last played or chosen. */
  readonly at: number;
  /** Whether the player knew by then that the puzzle had a result. */
  readonly knewResult: boolean;
  readonly finish?: Finish | undefined;
}

const UNDONE = "-";

/** The moves that stand, once those that were undone are left out. */
export function logIn({ trail }: Try): string {
  if (!trail.includes(UNDONE)) return trail;
  const log: string[] = [];
  for (const character of trail) {
    if (character === UNDONE) log.pop();
    else log.push(character);
  }
  return log.join("");
}

/** Extends a try's trail so that it leads to `log`, by more moves or by undos. */
export function trailTo(attempt: Try, log: string): string {
  const from = logIn(attempt);
  return attempt.trail +
    (log.startsWith(from)
      ? log.slice(from.length)
      : UNDONE.repeat(from.length - log.length));
}

/**
 * Keeps every try except a copy that has since been played on, in the order in which they began.
 * The order of the copies, and repeats among them, make no difference.
 */
export function mergeTries(copies: readonly Try[]): Try[] {
  const tries: Try[] = [];
  // In this order, a copy comes straight before any copy that continues it.
  for (const copy of copies.toSorted(byBeginning)) {
    const last = tries.at(-1);
    const isSameTry = last?.began === copy.began && last.number === copy.number;
    if (isSameTry && last.trail === copy.trail) {
      tries.pop();
      tries.push({ ...copy, finish: earlierOf(last.finish, copy.finish) });
      continue;
    }
    if (isSameTry && !last.finish && copy.trail.startsWith(last.trail)) {
      tries.pop();
    }
    tries.push(copy);
  }
  return tries;
}

function byBeginning(one: Try, other: Try): number {
  return one.began - other.began || one.number - other.number ||
    compareTexts(one.trail, other.trail) || one.at - other.at ||
    Number(one.knewResult) - Number(other.knewResult);
}

function earlierOf(...finishes: (Finish | undefined)[]): Finish | undefined {
  const details = ({ hints, solver, verdict, score }: Finish): string =>
    [hints, solver, verdict, score].join();
  return finishes.filter((finish) => finish !== undefined).sort((one, other) =>
    one.at - other.at || compareTexts(details(one), details(other))
  )[0];
}

/** Compares by code units, so that the order is the same in every locale. */
export function compareTexts(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
