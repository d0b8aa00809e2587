// The tries at one puzzle, and which of them are only earlier moments of another.
import type { Status } from "@village-fete/games";
import { continues, isSame, logOf } from "./logs.ts";

/** What the player has been shown of a puzzle's solution. */
export interface Help {
  readonly hints: number;
  readonly solver: boolean;
}

export interface Try<State> {
  readonly game: State;
  /** From 1. It tells a new try from an old one that began with the same moves. */
  readonly number: number;
  /** It rises with each undo, so that a position reached by one is not taken for an older one. */
  readonly undos: number;
  /** When it was last played, or when it ended, in milliseconds since 1970. */
  readonly at: number;
  /** For a finished game, the help that there had been by its end. */
  readonly help?: Help | undefined;
}

/** Whether a try holds all that another does. */
export function covers(later: Try<Status>, earlier: Try<Status>): boolean {
  return later.number === earlier.number &&
    continues(later.game, earlier.game) &&
    (later.game.over || later.undos >= earlier.undos);
}

/**
 * The tries that no other covers, latest first. That depends only on which tries
 * are given, so records come out the same in whatever order they are merged.
 */
export function outermost<State extends Status>(
  tries: readonly Try<State>[],
): Try<State>[] {
  const sorted = tries.toSorted(byMoves);
  return sorted.filter((one, index) => {
    // In this order, whatever goes on from a try comes straight after it.
    for (let next = index + 1; next < sorted.length; next++) {
      const other = sorted[next]!;
      if (covers(other, one)) return false;
      if (other.number !== one.number || !continues(other.game, one.game)) {
        break;
      }
    }
    return true;
  }).sort((one, other) => other.at - one.at || byMoves(other, one));
}

export function highest(numbers: readonly number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}

function byMoves(one: Try<Status>, other: Try<Status>): number {
  if (one.number !== other.number) return one.number - other.number;
  if (isSame(one.game, other.game)) return byStanding(one, other);
  return logOf(one.game) < logOf(other.game) ? -1 : 1;
}

/** Of two copies of a try, the one that stands comes last: the earlier end, or the later play. */
function byStanding(one: Try<Status>, other: Try<Status>): number {
  if (!one.game.over) return one.undos - other.undos || one.at - other.at;
  return other.at - one.at ||
    (one.help?.hints ?? 0) - (other.help?.hints ?? 0) ||
    Number(one.help?.solver ?? false) - Number(other.help?.solver ?? false);
}
