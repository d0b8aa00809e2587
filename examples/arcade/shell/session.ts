// The game in play: every move goes through here, to its record and to the stage.
import type { Result } from "@village-fete/games";
import type { Graded } from "./fete/graded.ts";
import { hideNotice, refuse, say } from "./messages.ts";
import { anyAtGrade, Puzzles } from "./puzzles.ts";
import { bookmarkInStorage, bookmarkInTab } from "./saves/bookmark.ts";
import {
  type GameRecord,
  isBegun,
  isSame,
  movedTo,
  switchedTo,
} from "./saves/record.ts";
import { Records } from "./saves/records.ts";
import { Stage } from "./stage.ts";
import type { GameState, Player, Stall, View } from "./types.ts";

/**
 * `opened`: the stage has been cut to a game. `changed`: that, or a move, or
 * anything else that alters a record.
 */
type Change = "opened" | "changed";

export class Session<State extends GameState> implements Player<State> {
  readonly stall: Stall<State>;
  readonly puzzles: Puzzles<State>;
  readonly records: Records<State>;
  readonly view: View<State>;
  readonly stage: Stage<State>;
  readonly #changes = new EventTarget();
  #record: GameRecord<State>;

  constructor(stall: Stall<State>) {
    this.stall = stall;
    this.puzzles = new Puzzles(stall);
    this.records = new Records(stall.rules);
    this.#record = this.records.own(this.puzzles.first());
    this.view = stall.createView(this);
    this.stage = new Stage(stall, this.view);
  }

  get record(): GameRecord<State> {
    return this.#record;
  }

  get state(): State {
    return this.#record.game;
  }

  on(change: Change, listener: () => void): void {
    this.#changes.addEventListener(change, listener);
  }

  announce(change: Change): void {
    this.#changes.dispatchEvent(new Event(change));
  }

  /** Puts a record's game on the stage, and stores nothing. */
  show(record: GameRecord<State>): void {
    this.view.interrupt?.();
    const game = this.stall.adopt?.(record.game) ?? record.game;
    this.#record = { ...record, game };
    say("");
    this.stage.show(game, record.owner);
    this.announce("opened");
    this.announce("changed");
  }

  /** Switches to the player's own game of a puzzle. */
  open(puzzle: State, graded?: Graded): void {
    this.openRecord(this.records.own(puzzle, graded));
  }

  openGraded(graded: Graded): void {
    this.open(this.stall.rules.create(graded), graded);
  }

  /** Switches to a puzzle picked at random, as hard as the one in play. */
  openAnother(): void {
    const { graded } = this.#record;
    if (graded) this.openGraded(anyAtGrade(graded.grade));
    else this.open(this.puzzles.another(this.state));
  }

  /** Switches to where the player left off in a record, or else to their result. */
  openRecord(record: GameRecord<State>): void {
    const { rules } = this.stall;
    const { game, best = game } = record;
    this.resume(record, isBegun(rules, game) ? game : best);
    if (this.state.over) say("You have finished this puzzle already.");
    else if (isBegun(rules, game)) say("Carrying on where you left off.");
  }

  /** Switches to a record, at its latest position or at another game of its puzzle. */
  resume(chosen: GameRecord<State>, game?: State): void {
    const { rules } = this.stall;
    let record = this.records.latest(chosen);
    if (game && !isSame(rules, game, record.game)) {
      record = switchedTo(rules, record, game);
      this.records.put(record);
    }
    this.#bookmark(record);
    hideNotice();
    this.show(record);
  }

  /** Begins the puzzle again. From a shared game or practice, it opens the player's own. */
  restart(): void {
    const { owner, graded } = this.#record;
    if (owner !== "player") return this.open(this.state, graded);
    const { rules } = this.stall;
    const record = this.records.latest(this.#record);
    this.resume(record, rules.restart(record.game).state);

    // Pressed twice, it still offers the game that the first press set aside.
    const left = isBegun(rules, record.game) ? record.game : record.setAside[0];
    if (!left) return;
    say(left.over ? "Your result is kept." : "Your last try is kept.", {
      label: "Go back to it",
      action: () => this.resume(record, left),
    });
  }

  /** Follows the record if it has gone on in another tab or page, and says whether it had. */
  catchUp(): boolean {
    const latest = this.records.latest(this.#record);
    if (isSame(this.stall.rules, latest.game, this.state)) {
      this.#record = { ...latest, game: this.state };
      return false;
    }
    this.show(latest);
    say("This game has changed since you were here. This is the latest.");
    return true;
  }

  play(move: unknown): boolean {
    return this.act((state) => this.stall.rules.play(state, move), move);
  }

  act(verb: (state: State) => Result<State>, move?: unknown): boolean {
    // A move chosen for an old position is not played on a new one.
    if (this.catchUp()) return false;
    const before = this.state;
    const result = verb(before);
    if (!result.ok) {
      refuse(result.message);
      return false;
    }
    // Stored before it is shown: a reload during the animation loses nothing.
    const record = this.#record = movedTo(this.#record, result.state);
    this.records.put(record);
    this.#bookmark(record);
    if (record.owner === "player") this.stall.credit?.(result.state);
    say("");
    this.announce("changed");
    this.stage.perform(before, result, record.owner, move);
    return true;
  }

  #bookmark(record: GameRecord<State>): void {
    bookmarkInTab(this.stall.rules, record);
    bookmarkInStorage(this.stall.rules, record);
  }
}
