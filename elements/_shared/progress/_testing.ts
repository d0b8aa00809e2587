// A device for the tests: a disk in memory that can be made to refuse, and a clock that they set.
import { assert } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { MINUTE_MS } from "./days.ts";
import type { Graded } from "./graded.ts";
import { type Disk, LastingStore } from "./lasting_store.ts";
import { Puzzle } from "./puzzle.ts";
import { Records } from "./records.ts";
import { Session, type SessionGame } from "./session.ts";

export const SEED_A: Graded = { seed: "a", grade: 1, daily: false };

/** Pours for that puzzle. */
export const WIN: churns.ChurnsMove[] = [[1, 2], [2, 3], [3, 1]];
export const SLOW_WIN: churns.ChurnsMove[] = [[1, 3], [3, 1], ...WIN];

/** Most tests play Milk Churns, and read its own fields. */
export type ChurnsSession = {
  readonly state: churns.ChurnsState;
  readonly record: Record<"first" | "best", churns.ChurnsState | undefined>;
  act(verb: typeof churns.undo): churns.ChurnsResult;
} & Session;

export class Device implements Disk {
  readonly texts = new Map<string, string>();
  time = Date.parse("2026-12-23T12:00:00Z");
  reads = 0;
  refuses: (key: string) => boolean = () => false;

  /** A minute goes by between any two readings. */
  readonly now = (): number => this.time += MINUTE_MS;

  /** A new tab, with no game open yet. */
  tab(game: SessionGame): Session {
    return new Session(game, new Records(new LastingStore(this)), this.now);
  }

  /** A new tab, or a reload, on a puzzle of Milk Churns. */
  open(graded: Graded = SEED_A): ChurnsSession {
    const session = this.tab({ rules: churns });
    session.open(Puzzle.graded(churns, graded));
    return session as ChurnsSession;
  }

  get(key: string): string | undefined {
    this.reads++;
    return this.texts.get(key);
  }

  set(key: string, text: string): void {
    if (this.refuses(key)) throw new Error("The disk is full.");
    this.texts.set(key, text);
  }

  delete(key: string): void {
    this.texts.delete(key);
  }

  keys(): Iterable<string> {
    return this.texts.keys();
  }
}

/** Merges what one session has done on its puzzle into another. */
export function send(from: Session, to: Session): void {
  to.records.add([from.record]);
  to.refresh();
}

export function playOn<Played extends Session>(
  session: Played,
  moves: readonly unknown[],
): Played {
  for (const move of moves) {
    const result = session.play(move);
    assert(result.ok, `${JSON.stringify(move)} was refused.`);
  }
  return session;
}

/** Plays the solver's moves to the end. */
export function win<Played extends Session>(session: Played): Played {
  return playOn(session, session.rules.solve(session.state)!);
}
