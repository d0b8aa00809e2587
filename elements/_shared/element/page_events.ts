// Gives the page a session's status, `play()` and `fete-*` events. All that it hands out is frozen, plain data.
import type { Result } from "@village-fete/games";
import type { FeteEventMap } from "../../types.ts";
import { saveCodeOf } from "../progress/logs.ts";
import type { PlayedRecord } from "../progress/played.ts";
import type { GameState } from "../progress/rules.ts";
import { OUT_OF_DATE, type Session } from "../progress/session.ts";
import { statusOf } from "../progress/status.ts";
import type { FeteStatus } from "../progress/status_types.ts";
import { FAULTS } from "../words/faults.ts";
import { frozen } from "../words/frozen.ts";

/** What `PageEvents` needs from its element. */
export interface Source {
  readonly target: EventTarget;
  /** Returns a key for the open puzzle and its profile, or `undefined` if no game is open. */
  opening(): string | undefined;
  /** Resolves once the moves so far have been animated. Returns `undefined` if the game is not drawn. */
  animationsDone(): Promise<void> | undefined;
}

export class PageEvents {
  readonly #session: Session;
  readonly #source: Source;
  #status: FeteStatus | null = null;
  /** The status and the puzzle that the last `fete-status` reported. */
  #told: { status: FeteStatus | null; opening: string | undefined } | undefined;
  /** The event that is being dispatched, and those that wait for it. */
  readonly #events: Event[] = [];

  constructor(session: Session, source: Source) {
    this.#session = session;
    this.#source = source;
    session.on("moved", (detail) => this.fire("fete-move", detail));
    session.on("finished", (game) => this.#tellFinish(game.state, game.record));
    session.on("changed", () => {
      if (source.opening() !== undefined) this.tellStatus();
    });
  }

  /** Returns the same object until its contents change. */
  get status(): FeteStatus | null {
    if (this.#source.opening() === undefined) return null;
    const status = statusOf(this.#session.ownRecord);
    if (JSON.stringify(status) !== JSON.stringify(this.#status)) {
      this.#status = frozen(status);
    }
    return this.#status;
  }

  play(move: unknown): Result<GameState> {
    const result = this.#session.play(move);
    const isLate = !result.ok && result.reason === OUT_OF_DATE;
    return frozen(isLate ? { ...result, message: FAULTS.outOfDate } : result);
  }

  /** Fires `fete-status` if there is anything new to tell. */
  tellStatus(): void {
    const { status } = this;
    const opening = this.#source.opening();
    if (status === this.#told?.status && opening === this.#told.opening) return;
    this.#told = { status, opening };
    if (status) this.fire("fete-status", status);
  }

  fire<Type extends keyof FeteEventMap>(
    type: Type,
    detail: FeteEventMap<GameState, unknown>[Type]["detail"],
  ): void {
    const init = { detail: frozen(detail), bubbles: true, composed: true };
    // A listener may play a move, whose event must not overtake this one.
    if (this.#events.push(new CustomEvent(type, init)) > 1) return;
    for (const event of this.#events) this.#source.target.dispatchEvent(event);
    this.#events.length = 0;
  }

  #tellFinish(state: GameState, record: PlayedRecord): void {
    const { day, grade, hints, attempt } = statusOf(record);
    const code = saveCodeOf(record.code, state.log);
    const detail = { state, code, day, grade, hints, attempt };
    Promise.resolve(this.#source.animationsDone())
      .then(() => this.fire("fete-reveal", detail));
    this.fire("fete-finish", detail);
  }
}
