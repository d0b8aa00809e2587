// The game in play: every move goes through here to its record. It draws nothing.
import type { Accepted, Refusal, Result } from "@village-fete/games";
import { hash } from "../../../_shared/hash.ts";
import { moveTo, switchTo } from "./changes.ts";
import { Emitter } from "./emitter.ts";
import { isBegun, isSame } from "./logs.ts";
import { type Mode, type Notices, noticesOn } from "./notices.ts";
import { played, type PlayedRecord } from "./played.ts";
import type { Puzzle } from "./puzzle.ts";
import {
  type Addition,
  checksumOf,
  merged,
  SOLVER,
  timeAfter,
} from "./record.ts";
import type { Records, SavedRecord } from "./records.ts";
import type { GameState, Rules } from "./rules.ts";
import type { Store } from "./store.ts";

/** A game's rules, and its hooks for anything that it stores besides records, such as a best score. */
export interface SessionGame {
  readonly rules: Rules;
  /** Adjusts the player's own game as it is opened, to bring in what they have stored. */
  withStored?(state: GameState, store: Store): GameState;
  /** It is called with the positions of the player's own games, and of nobody else's. */
  keepScore?(state: GameState, store: Store): void;
}

/** What a session announces, and what comes with each. */
interface SessionEvents {
  /** A game is to be drawn afresh, with no animation. */
  opened: undefined;
  /** A move or an undo, to be animated. An undo has no `move`. */
  played: {
    before: GameState;
    result: Accepted<GameState, unknown>;
    move: unknown;
  };
  refused: { refusal: Refusal<GameState, string>; move: unknown };
  /** The player has changed the position, in any way. */
  moved: { state: GameState; events: unknown[] };
  /** The player's own game has ended. */
  finished: { state: GameState; record: PlayedRecord };
  /** This follows anything that may have altered a record. It comes last, except that `restart` and `goBack` end with `moved`. */
  changed: undefined;
}

export const OUT_OF_DATE = "out-of-date";

export class Session extends Emitter<SessionEvents> {
  readonly rules: Rules;
  /** Where the games are kept. A change takes effect when a puzzle is next opened. */
  records: Records;
  readonly #game: SessionGame;
  readonly #now: () => number;
  /** These are set when a puzzle is opened. */
  #puzzle!: Puzzle;
  #saved!: SavedRecord;
  #record!: PlayedRecord;
  #state!: GameState;
  #mode: Mode = "opened";

  /** A new session has no game until `open` is called. */
  constructor(game: SessionGame, records: Records, now: () => number) {
    super();
    this.rules = game.rules;
    this.records = records;
    this.#game = game;
    this.#now = now;
  }

  get store(): Store {
    return this.records.store;
  }

  get puzzle(): Puzzle {
    return this.#puzzle;
  }

  get record(): PlayedRecord {
    return this.#record;
  }

  /** The player's own record of the puzzle, whoever's game is on screen. */
  get ownRecord(): PlayedRecord {
    const { own } = this.#puzzle;
    if (own === this.#puzzle) return this.#record;
    return played(own, this.records.find(own.label));
  }

  /** The game on screen. */
  get state(): GameState {
    return this.#state;
  }

  /** Whether the game on screen will go when the page closes, since the store has refused it. */
  get isUnsaved(): boolean {
    return this.store.isUnsaved(this.#record.key);
  }

  get notices(): Notices {
    return noticesOn(this.#record, this.#state, this.#mode, this.isUnsaved);
  }

  /**
   * Switches to where the player left off in a puzzle, or to a `game` of it, which is then put in play.
   * In the mode `"looking"`, that game is shown and nothing is stored.
   */
  open(
    puzzle: Puzzle,
    game?: GameState,
    mode: Mode = game ? "chosen" : "opened",
  ): void {
    this.#puzzle = puzzle;
    this.#take(this.records.find(puzzle.label));
    if (game && mode === "looking") return this.#cutTo(game, mode);
    if (game) this.#putInPlay(game);
    this.#cutTo(this.#record.shown.game, mode);
  }

  /** Begins the puzzle again. From a shared game or practice, it opens the player's own. */
  restart(): void {
    const { own } = this.#puzzle;
    this.open(own, own === this.#puzzle ? own.start : undefined);
    const events = isBegun(this.#state) ? [] : [{ type: "restarted" }];
    this.emit("moved", { state: this.#state, events });
  }

  /** Goes to the game that the notices offer. */
  goBack(): void {
    this.open(this.#puzzle, this.notices.wayBack);
    this.emit("moved", { state: this.#state, events: [] });
  }

  /** Switches to another set of records, and merges this puzzle's record into it. A game being played stays on screen. */
  carryInto(records: Records): void {
    const { label } = this.#puzzle;
    records.add([this.records.find(label)]);
    this.records = records;
    if (this.#mode === "playing" || this.#mode === "chosen") {
      this.#take(records.find(label));
      this.#putInPlay(this.#state);
      this.#mode = "chosen";
    }
    this.refresh();
  }

  /** Has the current game drawn again, as after a review. */
  redraw(): void {
    this.emit("opened");
    this.#finishChange();
  }

  /** Reads the record again, since it may have changed in another element, tab or device. */
  refresh(): void {
    if (!this.#catchUp()) this.#finishChange();
  }

  play(move: unknown): Result<GameState> {
    return this.act((state) => this.rules.play(state, move), move);
  }

  act(
    verb: (state: GameState) => Result<GameState>,
    move?: unknown,
  ): Result<GameState> {
    // A move chosen for an old position is not played on a new one.
    if (this.#catchUp()) {
      const state = this.#state;
      return { ok: false, state, reason: OUT_OF_DATE, message: "" };
    }
    const before = this.#state;
    const result = verb(before);
    if (!result.ok) {
      this.emit("refused", { refusal: result, move });
      return result;
    }
    // The move is stored before it is shown, so that a reload during the animation loses nothing.
    const { state, events } = result;
    this.#puzzle.remember(state);
    this.#add(moveTo(this.#puzzle, this.#record, state, this.#now()));
    this.#state = state;
    this.#mode = "playing";
    const record = this.#record;
    this.emit("played", { before, result, move });
    this.emit("moved", { state, events });
    if (record.owner === "player" && state.over) {
      this.emit("finished", { state, record });
    }
    this.#finishChange();
    return result;
  }

  /** Records a hint. Another hint at the same position does not count again. */
  countHint(): void {
    this.#addHelp(hash(this.#state.log));
  }

  countSolver(): void {
    this.#addHelp(SOLVER);
  }

  /** Help in a shared game or in practice is help with the player's own game too. */
  #addHelp(what: string): void {
    const { records } = this;
    const { label } = this.#puzzle.own;
    const record = records.find(label);
    // The help also counts for any day with this puzzle, so its time must be later than all in those days' records.
    const days = label.graded?.daily
      ? []
      : records.all().filter((it) => checksumOf(it) === checksumOf(label));
    const at = [record, ...days]
      .reduce((time, it) => timeAfter(it, time), this.#now());
    records.put(record.key, merged(record, [label, { help: [[what, at]] }]));
    this.refresh();
  }

  #putInPlay(game: GameState): void {
    if (isSame(game, this.#record.shown.game)) return;
    this.#add(switchTo(this.#puzzle, this.#record, game, this.#now()));
  }

  #add(addition: Addition): void {
    if (!addition.tries) return;
    const { key } = this.#saved;
    const record = merged(this.#saved, [this.#puzzle.label, addition]);
    this.#take(this.records.put(key, record));
  }

  #take(saved: SavedRecord): void {
    this.#saved = saved;
    this.#record = played(this.#puzzle, saved);
    if (saved.owner !== "player") return;
    for (const { game } of this.#record.tries) {
      this.#game.keepScore?.(game, this.store);
    }
  }

  /** Reads the record again, and says whether that has changed the game on screen. */
  #catchUp(): boolean {
    const triesBefore = this.#record.tries.length;
    this.#take(this.records.find(this.#puzzle.label));
    const { tries, shown } = this.#record;
    const allowed = this.#mode === "looking" ? tries : [shown];
    if (!allowed.some(({ game }) => isSame(game, this.#state))) {
      this.#cutTo(shown.game, triesBefore > 0 ? "changed" : "opened");
      return true;
    }
    // Leaving the `playing` mode lets the notices offer a try that has arrived from elsewhere.
    if (this.#mode === "playing" && tries.length > triesBefore) {
      this.#mode = "chosen";
    }
    return false;
  }

  #cutTo(game: GameState, mode: Mode): void {
    const isOwn = this.#record.owner === "player";
    this.#state = isOwn && this.#game.withStored?.(game, this.store) || game;
    this.#mode = mode;
    this.redraw();
  }

  #finishChange(): void {
    this.emit("changed");
    this.store.tell(this);
  }
}
