// The player's game: every move goes through here, to storage and to the stage.
import type { Result } from "@village-fete/games";
import { hideNotice, say } from "./messages.ts";
import { Puzzles } from "./puzzles.ts";
import { Saves } from "./saves.ts";
import { Stage } from "./stage.ts";
import type { GameState, Player, Stall, View } from "./types.ts";

/** `opened`: the stage has been cut to a game. `moved`: that game has gone on. */
type Change = "opened" | "moved";

export class Session<State extends GameState> implements Player<State> {
  readonly stall: Stall<State>;
  readonly puzzles: Puzzles<State>;
  readonly saves: Saves<State>;
  readonly view: View<State>;
  readonly stage: Stage<State>;
  readonly #changes = new EventTarget();
  #state: State;

  constructor(stall: Stall<State>) {
    this.stall = stall;
    this.puzzles = new Puzzles(stall);
    this.saves = new Saves(stall.rules);
    this.#state = this.puzzles.first();
    this.view = stall.createView(this);
    this.stage = new Stage(stall, this.view);
  }

  get state(): State {
    return this.#state;
  }

  on(change: Change, listener: () => void): void {
    this.#changes.addEventListener(change, listener);
  }

  /** Puts a game on the stage without storing it. */
  show(state: State): void {
    this.view.interrupt?.();
    this.#state = this.stall.adopt?.(state) ?? state;
    say("");
    this.stage.show(this.#state);
    this.#changes.dispatchEvent(new Event("opened"));
  }

  /** Switches to another game. The one being played is set aside if it is unfinished. */
  open(state: State): void {
    const game = this.saves.withProgress(state);
    this.saves.keep(game);
    hideNotice();
    this.show(game);
    if (game !== state) say("Carrying on where you left off.");
  }

  restart(): void {
    const { state } = this.stall.rules.restart(this.#state);
    this.saves.keep(state, this.#state);
    this.show(state);
  }

  play(move: unknown): void {
    this.act((state) => this.stall.rules.play(state, move));
  }

  act(verb: (state: State) => Result<State>): void {
    const result = verb(this.#state);
    if (!result.ok) return say(result.message, "refusal");
    // Stored before it is shown: a reload during the animation loses nothing.
    this.saves.keep(result.state, this.#state);
    this.#state = result.state;
    this.stall.record?.(result.state);
    say("");
    this.#changes.dispatchEvent(new Event("moved"));
    this.stage.perform(result.events, result.state);
  }
}
