// The game in play: every move goes through here to its record. It draws nothing.
import type {
  Accepted,
  FullGame,
  Refusal,
  Result,
  Status,
} from "@village-fete/games";
import type { Graded } from "./graded.ts";
import { merged } from "./merge.ts";
import {
  type GameRecord,
  type Help,
  isBegun,
  isSame,
  movedTo,
  switchedTo,
} from "./record.ts";
import { Records } from "./records.ts";
import type { Store } from "./store.ts";
import type { Player, Stall } from "../frame/types.ts";

/** What the player should be told about their saved game. */
export type Notice =
  | "carryingOn"
  | "finishedAlready"
  | "changedElsewhere"
  | "unreadable"
  | "notYours"
  | "resultKept"
  | "tryKept";

/** What a session announces, and what comes with each. */
interface News<State> {
  /** It has cut to a game. */
  opened: undefined;
  /** That, or a move, or anything else that alters a record. */
  changed: undefined;
  /** A move or an undo, to be acted out. An undo has no `move`. */
  played: { before: State; result: Accepted<State, unknown>; move: unknown };
  /** The player has changed the position, in any way. */
  moved: { state: State; events: unknown[] };
  /** The player's own game has ended. */
  finished: GameRecord<State>;
  said: { notice: Notice; goBack?: (() => void) | undefined };
  /** An undo has no `move`. */
  refused: { refusal: Refusal<State, string>; move: unknown };
}

export class Session<State extends Status> implements Player<State> {
  readonly stall: Stall<State>;
  readonly #news = new EventTarget();
  #records: Records<State>;
  #record: GameRecord<State> | undefined;
  /** The position of the last hint. The same hint again is no more help. */
  #hintedAt: State | undefined;

  /** It has no game until one is opened. */
  constructor(stall: Stall<State>, store: Store) {
    this.stall = stall;
    this.#records = new Records(stall.rules, store);
  }

  get rules(): FullGame<State> {
    return this.#records.rules;
  }

  get records(): Records<State> {
    return this.#records;
  }

  get store(): Store {
    return this.#records.store;
  }

  get record(): GameRecord<State> {
    if (!this.#record) throw new Error("No game is open");
    return this.#record;
  }

  get state(): State {
    return this.record.game;
  }

  on<Name extends keyof News<State>>(
    name: Name,
    listener: (news: News<State>[Name]) => void,
    options: AddEventListenerOptions = {},
  ): void {
    this.#news.addEventListener(
      name,
      (event) => listener((event as CustomEvent).detail),
      options,
    );
  }

  announce<Name extends keyof News<State>>(
    name: Name,
    detail?: News<State>[Name],
  ): void {
    this.#news.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** For the games that are opened from now on. */
  useStore(store: Store): void {
    this.#records = new Records(this.stall.rules, store);
  }

  /** Goes on with the game in play in another store, and loses no game that is there. */
  carryInto(store: Store): void {
    if (store === this.store) return;
    const ours = this.#records.read(this.record.key);
    this.useStore(store);
    if (ours) {
      const record = merged(this.stall.rules, this.#records.latest(ours), ours);
      this.#records.put(record, record.playedAt);
    }
    this.refresh();
  }

  /** Cuts to a record's game, and stores nothing. */
  show(record: GameRecord<State>): void {
    const adopted = record.owner === "player"
      ? this.stall.adopt?.(record.game, this.store)
      : undefined;
    this.#record = { ...record, game: adopted ?? record.game };
    this.announce("opened");
    this.announce("changed");
    if (this.#records.standsInForUnreadable(record)) {
      this.#say("unreadable");
    }
  }

  /** Switches to where the player left off in a puzzle, or else to their result. */
  open(puzzle: State, graded?: Graded): void {
    const { rules } = this.stall;
    const record = this.#records.own(puzzle, graded);
    const { game, first, best } = record;
    const result = graded?.daily ? first : best;
    this.resume(record, isBegun(rules, game) ? game : result);
    if (this.state.over) this.#say("finishedAlready");
    else if (isBegun(rules, game)) this.#say("carryingOn");
  }

  openGraded(graded: Graded): void {
    this.open(this.stall.rules.create(graded), graded);
  }

  /** Switches to somebody else's game, as far as the player has played on from it. */
  openShared(position: State, graded?: Graded): void {
    this.show(this.#records.shared(position, graded));
    this.#say("notYours");
  }

  /** Switches to a record, at its latest position or at another game of its puzzle. */
  resume(chosen: GameRecord<State>, game?: State): void {
    const { rules } = this.stall;
    let record = this.#records.latest(chosen);
    if (game && !isSame(rules, game, record.game)) {
      record = switchedTo(rules, record, game);
      this.#records.put(record);
    }
    this.show(record);
  }

  /** Begins the puzzle again. From a shared game or practice, it opens the player's own. */
  restart(): void {
    const { rules } = this.stall;
    const record = this.#records.latest(this.record);
    if (record.owner === "player") {
      this.resume(record, rules.restart(record.game).state);
      this.#offerWayBack(record);
    } else this.open(record.game, record.graded);
    const { state } = this;
    const events = isBegun(rules, state) ? [] : [{ type: "restarted" }];
    this.announce("moved", { state, events });
  }

  /** Follows the record if it has gone on in another tab or element, and says whether it had. */
  catchUp(): boolean {
    const latest = this.#records.latest(this.record);
    if (isSame(this.stall.rules, latest.game, this.state)) {
      this.#record = { ...latest, game: this.state };
      return false;
    }
    this.show(latest);
    this.#say("changedElsewhere");
    return true;
  }

  /** Catches up, and announces a change even if the game in play has had none. */
  refresh(): void {
    if (!this.catchUp()) this.announce("changed");
  }

  play(move: unknown): Result<State> {
    return this.act((state) => this.stall.rules.play(state, move), move);
  }

  act(verb: (state: State) => Result<State>, move?: unknown): Result<State> {
    // A move chosen for an old position is not played on a new one.
    if (this.catchUp()) {
      const message = "The game has changed elsewhere. This is the latest.";
      return { ok: false, state: this.state, reason: "out-of-date", message };
    }
    const before = this.state;
    const result = verb(before);
    if (!result.ok) {
      this.announce("refused", { refusal: result, move });
      return result;
    }
    // Stored before it is shown: a reload during the animation loses nothing.
    const { state, events } = result;
    const record = this.#record = movedTo(this.stall.rules, this.record, state);
    const isOwn = record.owner === "player";
    this.#records.put(record);
    if (isOwn) this.stall.credit?.(state, this.store);
    this.announce("played", { before, result, move });
    this.announce("changed");
    this.announce("moved", { state, events });
    if (isOwn && state.over) this.announce("finished", record);
    return result;
  }

  countHint(): void {
    if (this.#hintedAt === this.state) return;
    this.#hintedAt = this.state;
    this.#addHelp((help) => ({ ...help, hints: help.hints + 1 }));
  }

  countSolver(): void {
    this.#addHelp((help) => ({ ...help, solver: true }));
  }

  /** Help in a shared game or in practice is help with the player's own game too. */
  #addHelp(change: (help: Help) => Help): void {
    const own = this.#records.own(this.state, this.record.graded);
    const help = change(own.help ?? { hints: 0, solver: false });
    this.#records.put({ ...own, help });
    this.refresh();
  }

  /** After a second restart, it still offers the game that the first one set aside. */
  #offerWayBack(record: GameRecord<State>): void {
    const { game, setAside } = record;
    const left = isBegun(this.stall.rules, game) ? game : setAside[0];
    if (!left) return;
    this.#say(left.over ? "resultKept" : "tryKept", () => {
      this.resume(record, left);
      this.announce("moved", { state: this.state, events: [] });
    });
  }

  #say(notice: Notice, goBack?: () => void): void {
    this.announce("said", { notice, goBack });
  }
}
