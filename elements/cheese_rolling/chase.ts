// Decides when each tick happens, on a clock or turn by turn, and which step it plays.
import * as rules from "@village-fete/games/cheese-rolling";
import type { Refusal } from "@village-fete/games";
import type { HillMove, HillState } from "@village-fete/games/cheese-rolling";
import type { Player } from "../_shared/frame/types.ts";
import { tickMsOf } from "./pace.ts";

const TURN_MS = 240;
const MOST_QUEUED = 3;

/** What a chase needs of a page. */
export interface ChasePage {
  /** Waits for `ms`, or until the signal is aborted. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
  /** It is called when the clock starts or stops, or the mode changes. */
  showControls(): void;
  showNext(action: HillMove | undefined): void;
  /** It is called when resuming has queued the hinted step. */
  showHintTaken(): void;
  refuse(refusal: Refusal<HillState, rules.HillReason>, action: HillMove): void;
}

type Runner = Pick<Player<HillState, HillMove>, "state" | "play">;

export class Chase {
  /** The mode that the player chose. During play, change it with `setMode`. */
  isTurnByTurn = false;
  readonly #player: Runner;
  readonly #page: ChasePage;
  /** Presses that are waiting for their tick. */
  #queued: HillMove[] = [];
  #held: HillMove | undefined;
  #hint: { action: HillMove; tick: number } | undefined;
  /** The step of a hint that resuming has queued, until it is played or pressed. */
  #takenHint: HillMove | undefined;
  #clock: AbortController | undefined;

  constructor(player: Runner, page: ChasePage) {
    this.#player = player;
    this.#page = page;
  }

  /** Whether ticks wait for the player. Nobody should have to press through a lost chase. */
  get waitsForPresses(): boolean {
    return this.isTurnByTurn && this.#player.state.lead >= 0;
  }

  get isRunning(): boolean {
    return this.#clock !== undefined;
  }

  /** How long the present tick should take to show. */
  get tickMs(): number {
    return this.#clock ? tickMsOf(this.#player.state) : TURN_MS;
  }

  /** The press that the next tick will play, if there is one. */
  get next(): HillMove | undefined {
    return this.#queued[0];
  }

  setMode(isTurnByTurn: boolean): void {
    this.isTurnByTurn = isTurnByTurn;
    // Queued presses are dropped, but a hint is kept, since it holds in either mode.
    if (this.#queued.length > 0) this.forgetPresses();
    this.pause();
    this.#page.showControls();
  }

  /** Pauses for a hint. Queued presses are dropped, since the hint is for the present position. */
  advise(action: HillMove): void {
    this.pause();
    this.forgetPresses();
    this.#hint = { action, tick: this.#player.state.tick };
  }

  press(action: HillMove): void {
    // The clock stays stopped, or the runner would be past the next hint before it was read.
    if (action === this.#hinted) return void this.#player.play(action);
    if (this.waitsForPresses || this.#player.state.over) {
      this.#player.play(action);
    } else if (action !== this.#takenHint) this.#queue(action);
    this.#takenHint = undefined;
    if (!this.waitsForPresses) this.#start();
  }

  /** An action to repeat while its key is down. */
  hold(action: HillMove): void {
    this.#held = action;
  }

  release(action: HillMove): void {
    if (this.#held === action) this.#held = undefined;
  }

  /** Pauses or resumes. If a hint is showing, resuming plays its step first. */
  toggle(): void {
    if (this.#clock) return this.pause();
    if (this.waitsForPresses) return;
    if (this.#hinted) {
      this.#takenHint = this.#hinted;
      this.#queue(this.#takenHint);
      this.#page.showHintTaken();
    }
    this.#start();
  }

  /** Stops the clock. A step that is already pressed is played on resuming. */
  pause(): void {
    this.#held = undefined;
    if (!this.#clock) return;
    this.#clock.abort();
    this.#clock = undefined;
    if (this.#player.state.over) this.forgetPresses();
    this.#page.showControls();
  }

  forgetPresses(): void {
    this.#queued = [];
    this.#hint = this.#takenHint = undefined;
    this.#page.showNext(undefined);
  }

  /** The hinted step, until any step is played or queued. */
  get #hinted(): HillMove | undefined {
    const hint = this.#hint;
    return hint?.tick === this.#player.state.tick ? hint.action : undefined;
  }

  #queue(action: HillMove): void {
    this.#hint = undefined;
    if (this.#queued.length < MOST_QUEUED) this.#queued.push(action);
    this.#page.showNext(this.next);
  }

  async #start(): Promise<void> {
    if (this.#clock || this.#player.state.over) return;
    const { signal } = this.#clock = new AbortController();
    this.#page.showControls();
    // The first wait lets the player choose the first step.
    await this.#page.sleep(this.tickMs, signal);
    while (!signal.aborted && !this.#player.state.over) {
      this.#tick();
      await this.#page.sleep(this.tickMs, signal);
    }
    if (!signal.aborted) this.pause();
  }

  #tick(): void {
    const player = this.#player;
    this.#takenHint = undefined;
    if (player.state.lead < 0) {
      player.play("stay");
      return;
    }
    // While the runner is down, a pressed step stays queued until he is up, but a pressed Wait is used at once.
    const pressed = player.state.trippedFor && this.next !== "stay"
      ? "stay"
      : this.#queued.shift() ?? this.#held;
    const action = pressed ?? "down";
    const verdict = rules.step(player.state, action);
    // A refused step would take no tick, so the runner waits instead and the cheese rolls on.
    const { ok } = player.play(verdict.ok ? action : "stay");
    if (ok && pressed && !verdict.ok) this.#page.refuse(verdict, action);
  }
}
