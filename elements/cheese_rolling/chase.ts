// When ticks happen: on a clock, or turn by turn at each press.
import * as rules from "@village-fete/games/cheese-rolling";
import type { HillMove, HillState } from "@village-fete/games/cheese-rolling";
import { refusalFacts } from "../_shared/frame/facts.ts";
import type { Host } from "../_shared/frame/host.ts";
import { prefersStillness, sleep } from "../_shared/frame/motion.ts";
import type { Player } from "../_shared/frame/types.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import type { Phrasebook } from "../_shared/words/phrasebook.ts";
import { tickMsOf } from "./pace.ts";

const MODE_KEY = `${rules.ID}:mode`;
const TURN_MS = 240;
const MOST_QUEUED = 3;

export class Chase {
  readonly #host: Host;
  readonly #player: Player<HillState, HillMove>;
  readonly #words: Phrasebook<HillWords>;
  readonly #showNext: (action: HillMove | undefined) => void;
  readonly #turnByTurn: HTMLInputElement;
  /** Presses that are waiting for their tick. */
  #queued: HillMove[] = [];
  #held: HillMove | undefined;
  #clock: AbortController | undefined;

  constructor(
    host: Host,
    player: Player<HillState, HillMove>,
    words: Phrasebook<HillWords>,
    showNext: (action: HillMove | undefined) => void,
  ) {
    this.#host = host;
    this.#player = player;
    this.#words = words;
    this.#showNext = showNext;
    host.onPress("#go", () => this.toggle());
    host.onPress("#pause", ({ detail }) => {
      // A double click on Resume should not pause again.
      if (detail < 2) this.toggle();
    });
    const tick = this.#turnByTurn = host.find(
      "#turn-by-turn",
      HTMLInputElement,
    );
    tick.checked = prefersStillness();
    tick.addEventListener("change", () => {
      player.store.write(MODE_KEY, tick.checked ? "turns" : "clock");
      this.forgetPresses();
      this.pause();
      this.showControls();
    });
  }

  /** Whether ticks wait for the player. Nobody should have to press through a lost chase. */
  get #waitsForPresses(): boolean {
    return this.#turnByTurn.checked && this.#player.state.lead >= 0;
  }

  recallMode(): void {
    const mode = this.#player.store.read(MODE_KEY);
    if (mode) this.#turnByTurn.checked = mode === "turns";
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
    if (this.#waitsForPresses || this.#player.state.over) {
      this.#player.play(action);
    } else {
      if (this.#queued.length < MOST_QUEUED) this.#queued.push(action);
      this.#showNext(this.next);
    }
    if (!this.#waitsForPresses) this.#start();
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
    else if (!this.#waitsForPresses) this.#start();
  }

  /** Stops the clock. A step that is already pressed is played on resuming. */
  pause(): void {
    this.#held = undefined;
    if (!this.#clock) return;
    this.#clock.abort();
    this.#clock = undefined;
    this.#host.voice.mute(false);
    if (this.#player.state.over) this.forgetPresses();
    this.showControls();
  }

  forgetPresses(): void {
    this.#queued = [];
    this.#showNext(undefined);
  }

  showControls(): void {
    const host = this.#host;
    const { over, tick, lead } = this.#player.state;
    const words = this.#words;
    const verb = lead < 0 ? "finish" : tick ? "resume" : "start";
    const hasClock = !over && !this.#waitsForPresses;
    host.find("#prompt", HTMLElement).hidden = !hasClock || !!this.#clock;
    host.showLine("#prompt p", words.phrase(`${verb}Prompt`));
    host.showLine("#go", words.phrase(`${verb}Button`));
    const pause = words.phrase(this.#clock ? "pauseButton" : `${verb}Button`);
    host.showLine("#pause", hasClock ? pause : undefined);
    const turnByTurn = this.#turnByTurn.checked;
    host.setFirstStep((touch) =>
      words.phrase("firstStep", { touch, turnByTurn })
    );
  }

  async #start(): Promise<void> {
    if (this.#clock || this.#player.state.over) return;
    const { signal } = this.#clock = new AbortController();
    this.#host.voice.mute(true);
    this.showControls();
    // The first wait lets the player choose the first step.
    await sleep(this.tickMs, signal);
    while (!signal.aborted && !this.#player.state.over) {
      this.#tick();
      await sleep(this.tickMs, signal);
    }
    if (!signal.aborted) this.pause();
  }

  #tick(): void {
    const player = this.#player;
    if (player.state.lead < 0) {
      player.play("stay");
      return;
    }
    // A press made while sprawling is saved for when the runner is up again.
    const pressed = player.state.trippedFor
      ? "stay"
      : this.#queued.shift() ?? this.#held;
    const action = pressed ?? "down";
    const verdict = rules.step(player.state, action);
    // A refusal takes no tick, but the cheese does not wait.
    const { ok } = player.play(verdict.ok ? action : "stay");
    if (!ok || !pressed || verdict.ok) return;
    const facts = refusalFacts(verdict, action);
    this.#host.voice.refuse(this.#words.phrase("refusal", facts));
  }
}
