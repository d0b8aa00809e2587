// When ticks happen: on a clock, or turn by turn at each press.
import type { HillMove, HillState } from "@village-fete/games/cheese-rolling";
import { find, onPress } from "../shell/dom.ts";
import { muteNarration, refuse, say } from "../shell/messages.ts";
import { prefersStillness } from "../shell/motion.ts";
import { read, write } from "../shell/saves/storage.ts";
import type { Player } from "../shell/types.ts";
import { tickMsOf } from "./pace.ts";
import { rules } from "./rules.ts";

const MODE_KEY = `${rules.ID}:mode`;
const TURN_MS = 240;
const MOST_QUEUED = 3;

const prompt = find("#prompt", HTMLElement);
const turnByTurn = find("#turn-by-turn", HTMLInputElement);

export class Chase {
  readonly #player: Player<HillState, HillMove>;
  readonly #showNext: (action: HillMove | undefined) => void;
  readonly #pauseButton = onPress("#pause", ({ detail }) => {
    // A double click on Resume should not pause again.
    if (detail < 2) this.toggle();
  });
  /** Presses that are waiting for their tick. */
  #queued: HillMove[] = [];
  #held: HillMove | undefined;
  #clock: AbortController | undefined;

  constructor(
    player: Player<HillState, HillMove>,
    showNext: (action: HillMove | undefined) => void,
  ) {
    this.#player = player;
    this.#showNext = showNext;
    onPress("#go", () => this.toggle());
    const mode = read(MODE_KEY);
    turnByTurn.checked = mode ? mode === "turns" : prefersStillness();
    turnByTurn.addEventListener("change", () => {
      write(MODE_KEY, turnByTurn.checked ? "turns" : "clock");
      this.forgetPresses();
      this.pause();
    });
    addEventListener("blur", () => this.pause());
    document.addEventListener("visibilitychange", () => this.pause());
  }

  /** How long the present tick should take to show. */
  get tickMs(): number {
    return this.#clock ? tickMsOf(this.#player.state) : TURN_MS;
  }

  /** The press that the next tick will play, if there is one. */
  get next(): HillMove | undefined {
    return this.#queued[0];
  }

  press(action: HillMove): void {
    if (!turnByTurn.checked && !this.#player.state.over) {
      if (this.#queued.length < MOST_QUEUED) this.#queued.push(action);
      this.#showNext(this.next);
      this.#start();
    } else if (!this.#clock) {
      const played = this.#player.play(action);
      // Nobody should have to press through a chase that is already lost.
      if (played && this.#player.state.lead < 0) this.#start();
    }
  }

  /** An action to repeat while its key is down. */
  hold(action: HillMove): void {
    this.#held = action;
  }

  release(action: HillMove): void {
    if (this.#held === action) this.#held = undefined;
  }

  toggle(): void {
    if (this.#clock) this.pause();
    else if (!turnByTurn.checked) this.#start();
  }

  /** Stops the clock. A step that is already pressed is played on resuming. */
  pause(): void {
    if (this.#clock) muteNarration(false);
    this.#clock?.abort();
    this.#clock = this.#held = undefined;
    if (this.#player.state.over) this.forgetPresses();
    this.showControls();
  }

  forgetPresses(): void {
    this.#queued = [];
    this.#showNext(undefined);
  }

  showControls(): void {
    const { over, tick } = this.#player.state;
    const verb = tick ? "Resume" : "Start";
    prompt.hidden = Boolean(this.#clock) || over || turnByTurn.checked;
    find("#go", HTMLElement).textContent = `${verb} the chase`;
    find("#prompt p", HTMLElement).textContent = tick ? "Paused" : "Ready?";
    this.#pauseButton.textContent = this.#clock ? "Pause" : verb;
    this.#pauseButton.hidden = over || turnByTurn.checked;
  }

  async #start(): Promise<void> {
    if (this.#clock || this.#player.state.over) return;
    const { signal } = this.#clock = new AbortController();
    muteNarration(true);
    this.showControls();
    // The first wait lets the player choose the first step.
    await sleep(this.tickMs);
    while (!signal.aborted && !this.#player.state.over) {
      this.#tick();
      await sleep(this.tickMs);
    }
    if (!signal.aborted) this.pause();
  }

  #tick(): void {
    const player = this.#player;
    if (player.state.lead < 0) {
      if (player.play("stay")) say("The cheese is past you!");
      return;
    }
    // A press made while sprawling is saved for when the runner is up again.
    const pressed = player.state.trippedFor
      ? "stay"
      : this.#queued.shift() ?? this.#held;
    const action = pressed ?? "down";
    const verdict = rules.step(player.state, action);
    // A refusal takes no tick, but the cheese does not wait.
    const played = player.play(verdict.ok ? action : "stay");
    if (played && pressed && !verdict.ok) refuse(verdict.message);
  }
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
