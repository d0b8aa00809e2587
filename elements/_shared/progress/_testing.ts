// A device for the tests: a disk in memory that can be made to refuse, and a clock that they set.
import { assert } from "@std/assert";
import type { Status } from "@village-fete/games";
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

export class Device implements Disk {
  readonly texts = new Map<string, string>();
  time = Date.parse("2026-12-23T12:00:00Z");
  reads = 0;
  refuses: (key: string) => boolean = () => false;

  /** A minute goes by between any two readings. */
  readonly now = (): number => this.time += MINUTE_MS;

  /** A new tab, with no game open yet. */
  tab<State extends Status>(game: SessionGame<State>): Session<State> {
    return new Session(game, new Records(new LastingStore(this)), this.now);
  }

  /** A new tab, or a reload, on a puzzle of Milk Churns. */
  open(graded: Graded = SEED_A): Session<churns.ChurnsState> {
    const session = this.tab({ rules: churns });
    session.open(Puzzle.graded(churns, graded));
    return session;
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
export function send<State extends Status>(
  from: Session<State>,
  to: Session<State>,
): void {
  to.records.add([from.record]);
  to.refresh();
}

export function playOn<State extends Status>(
  session: Session<State>,
  moves: readonly unknown[],
): Session<State> {
  for (const move of moves) {
    const result = session.play(move);
    assert(result.ok, `${JSON.stringify(move)} was refused.`);
  }
  return session;
}

/** Plays the solver's moves to the end. */
export function win<State extends Status>(
  session: Session<State>,
): Session<State> {
  return playOn(session, session.rules.solve(session.state)!);
}
