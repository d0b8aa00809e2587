// The game in play: every move goes through here to its record. It draws nothing.
import type { Accepted, Refusal, Result, Status } from "@village-fete/games";
import type { Rules } from "./rules.ts";
import { hintedAt, movedTo, switchedTo } from "./changes.ts";
import type { Graded } from "./graded.ts";
import { isBegun, isSame } from "./logs.ts";
import { Announcer } from "./news.ts";
import { type Arrival, type Notices, noticesOn } from "./notices.ts";
import { type GameRecord, gameToOpen } from "./record.ts";
import { Records } from "./records.ts";
import type { Store } from "./store.ts";

/** A game's rules, and what it keeps of its own beside the records. */
export interface Keeper<State extends Status, Move = unknown, Event = unknown> {
  readonly rules: Rules<State, Move, Event>;
  /** Adjusts the player's own game as it is opened, to bring in what they have stored. */
  adopt?(state: State, store: Store): State;
  /** Hears of each position of the player's own games, and of nobody else's. */
  credit?(state: State, store: Store): void;
}

/** What a session announces, and what comes with each. */
interface News<State> {
  /** It has cut to a game. */
  opened: undefined;
  /** A move or an undo, to be acted out. An undo has no `move`. */
  played: { before: State; result: Accepted<State, unknown>; move: unknown };
  refused: { refusal: Refusal<State, string>; move: unknown };
  /** The player has changed the position, in any way. */
  moved: { state: State; events: unknown[] };
  /** The player's own game has ended. */
  finished: GameRecord<State>;
  /** It comes last, after any of those or anything else that may alter a record. */
  changed: undefined;
}

export const OUT_OF_DATE = "out-of-date";

export class Session<State extends Status> extends Announcer<News<State>> {
  readonly rules: Rules<State>;
  readonly #keeper: Keeper<State>;
  readonly #now: () => number;
  #records: Records<State>;
  /** These two are set when a game is opened. A finished game can be shown without being in play. */
  #record!: GameRecord<State>;
  #state!: State;
  /** Absent once the player has made a move. */
  #arrival: Arrival | undefined;
  /** Whether the player has asked to see a finished game, which other tabs' moves then leave alone. */
  #isLooking = false;
  /** Whether the player has changed the position since this puzzle and this store were taken up. */
  #hasPlayed = false;

  /** It has no game until one is opened. */
  constructor(keeper: Keeper<State>, store: Store, now: () => number) {
    super();
    this.rules = keeper.rules;
    this.#keeper = keeper;
    this.#now = now;
    this.#records = new Records(keeper.rules, store);
  }

  get records(): Records<State> {
    return this.#records;
  }

  get store(): Store {
    return this.#records.store;
  }

  get record(): GameRecord<State> {
    return this.#record;
  }

  /** The player's own record of the puzzle, whoever's game is on screen. */
  get ownRecord(): GameRecord<State> {
    const { owner, game, graded } = this.#record;
    return owner === "player" ? this.#record : this.#records.own(game, graded);
  }

  /** The game on screen. */
  get state(): State {
    return this.#state;
  }

  get notices(): Notices<State> {
    if (!this.#arrival) return { lines: [] };
    return noticesOn(this.#records, this.#record, this.#state, this.#arrival);
  }

  /** For the games that are opened from now on. */
  useStore(store: Store): void {
    if (store !== this.store) this.#records = new Records(this.rules, store);
    this.#hasPlayed = false;
  }

  /** Goes on in another store, and loses no game of either. One that is being played stays on screen. */
  carryInto(store: Store): void {
    const hasPlayed = this.#hasPlayed;
    const ours = this.#records.read(this.#record.key);
    this.useStore(store);
    if (ours) this.#records.add([ours]);
    if (!hasPlayed) return this.#takeInMerge("opened");
    this.#record = this.#withInPlay(this.#record, this.#state);
    this.#arrival = "chosen";
    this.announce("changed");
  }

  /** Takes in what was done on other devices: a list of records for each puzzle. */
  merge(puzzles: readonly (readonly GameRecord<State>[])[]): void {
    for (const records of puzzles) {
      this.#records.add(records);
      for (const { game } of records.flatMap(({ tries }) => tries)) {
        this.#keeper.credit?.(game, this.store);
      }
    }
    this.#takeInMerge(isBegun(this.#state) ? "changed" : "opened");
  }

  /** Switches to where the player left off in a puzzle, or else to their result. */
  open(puzzle: State, graded?: Graded): void {
    const record = this.#records.own(puzzle, graded);
    this.#cutTo(record, gameToOpen(record), "opened");
  }

  openGraded(graded: Graded): void {
    this.open(this.rules.create(graded), graded);
  }

  /** Switches to somebody else's game, as far as the player has played on from it. */
  openShared(position: State, graded?: Graded): void {
    const record = this.#records.shared(position, graded);
    this.#cutTo(record, record.game, "opened");
  }

  /** Switches to a record's try in play, or to another of its games. To see a finished one stores nothing. */
  resume(record: GameRecord<State>, game?: State): void {
    const latest = this.#withInPlay(record, game);
    this.#cutTo(latest, game ?? latest.game, "chosen", game?.over);
  }

  /** Cuts to the game on screen again, as after a review. */
  redraw(): void {
    this.announce("opened");
    this.announce("changed");
  }

  /** Begins the puzzle again. From a shared game or practice, it opens the player's own. */
  restart(): void {
    const { owner, game, graded } = this.#record;
    if (owner !== "player") this.open(game, graded);
    else this.resume(this.#record, this.rules.restart(game).state);
    this.#announceSwitch(isBegun(this.#state) ? [] : [{ type: "restarted" }]);
  }

  /** Goes to the game that the notices offer. */
  goBack(): void {
    this.resume(this.#record, this.notices.wayBack);
    this.#announceSwitch([]);
  }

  /** Follows the record if it has gone on in another tab or element, and says whether it had. */
  catchUp(): boolean {
    const before = this.#record;
    const latest = this.#record = this.#records.latest(before);
    const hasMoved = !this.#isLooking && !isSame(latest.game, before.game);
    if (hasMoved) this.#cutTo(latest, latest.game, "changed");
    return hasMoved;
  }

  /** Catches up, and announces a change even if the game in play has had none. */
  refresh(): void {
    if (!this.catchUp()) this.announce("changed");
  }

  play(move: unknown): Result<State> {
    return this.act((state) => this.rules.play(state, move), move);
  }

  act(verb: (state: State) => Result<State>, move?: unknown): Result<State> {
    // A move chosen for an old position is not played on a new one.
    if (this.catchUp()) {
      return {
        ok: false,
        state: this.#state,
        reason: OUT_OF_DATE,
        message: "",
      };
    }
    const before = this.#state;
    const result = verb(before);
    if (!result.ok) {
      this.announce("refused", { refusal: result, move });
      return result;
    }
    // Stored before it is shown: a reload during the animation loses nothing.
    const { state, events } = result;
    const record = this.#record = movedTo(this.#record, state, this.#now());
    const isOwn = record.owner === "player";
    this.#state = state;
    this.#arrival = undefined;
    this.#hasPlayed = true;
    this.#records.put(record);
    if (isOwn) this.#keeper.credit?.(state, this.store);
    this.announce("played", { before, result, move });
    this.announce("moved", { state, events });
    if (isOwn && state.over) this.announce("finished", record);
    this.announce("changed");
    return result;
  }

  countHint(): void {
    this.#addHelp((own) => hintedAt(own, this.#state));
  }

  countSolver(): void {
    this.#addHelp((own) => ({ ...own, solver: true }));
  }

  /** Help in a shared game or in practice is help with the player's own game too. */
  #addHelp(change: (own: GameRecord<State>) => GameRecord<State>): void {
    this.#records.put(change(this.#records.latest(this.ownRecord)));
    this.refresh();
  }

  /** The latest of a record, with a game put in play unless it is finished. */
  #withInPlay(record: GameRecord<State>, game?: State): GameRecord<State> {
    const latest = this.#records.latest(record);
    if (!game || game.over) return latest;
    const switched = switchedTo(latest, game, this.#now());
    if (switched !== latest) this.#records.put(switched);
    return switched;
  }

  /** Shows what opening the puzzle would, if the merge has changed that. */
  #takeInMerge(arrival: Arrival): void {
    const before = this.#record;
    const latest = this.#record = this.#records.latest(before);
    const game = gameToOpen(latest);
    const stays = isSame(game, gameToOpen(before)) &&
      (this.#state.over || isSame(latest.game, this.#state));
    if (stays || isSame(game, this.#state)) this.announce("changed");
    else this.#cutTo(latest, game, arrival);
  }

  #cutTo(
    record: GameRecord<State>,
    game: State,
    arrival: Arrival,
    isLooking: boolean = false,
  ): void {
    const isOwn = record.owner === "player";
    this.#record = record;
    this.#state = isOwn && this.#keeper.adopt?.(game, this.store) || game;
    this.#arrival = arrival;
    this.#isLooking = isLooking;
    this.#hasPlayed = false;
    this.redraw();
  }

  #announceSwitch(events: unknown[]): void {
    this.#hasPlayed = true;
    this.announce("moved", { state: this.#state, events });
  }
}
