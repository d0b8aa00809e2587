// The custom element: it turns attributes into a game in play, and that game's news into events.
import {
  type PropertyDeclarations,
  type PropertyValues,
  ReactiveElement,
} from "npm:@lit/reactive-element@2.1.2";
import type { Accepted, Refusal, Status } from "@village-fete/games";
import type { FeteAttributes, FeteEventMap, FeteMembers } from "../../types.ts";
import { readPuzzle, readSettings, type Settings } from "./attributes.ts";
import { today } from "../progress/days.ts";
import { html, set } from "../frame/dom.ts";
import { Frame } from "../frame/frame.ts";
import { dayOf } from "../progress/graded.ts";
import { onNewDay } from "./midnight.ts";
import { isBegun, isUntouched } from "../progress/record.ts";
import { browserStore, Store } from "../progress/store.ts";
import { Session } from "../progress/session.ts";
import { offerSharing } from "../frame/share.ts";
import type { Stall } from "../frame/types.ts";
import { FAULTS } from "../words/faults.ts";
import { frozen } from "../words/frozen.ts";

/** The properties that choose a game. A change to any other leaves it in play. */
const CHOOSERS = ["day", "timeZone", "grade", "seed", "code"];

/** A site whose whole page is the game's. It opens the puzzles and shares them itself. */
export type Site<State extends Status> = (frame: Frame<State>) => void;

export class GameElement<State extends Status> extends ReactiveElement
  implements FeteAttributes, FeteMembers<State, unknown, unknown> {
  static override properties: PropertyDeclarations = {
    day: { reflect: true },
    timeZone: { reflect: true, attribute: "time-zone" },
    // Text that is no number is kept, so that the error can quote it.
    grade: { reflect: true, converter: (text) => Number(text) || text },
    seed: { reflect: true },
    code: { reflect: true },
    controls: { reflect: true },
    readonly: { reflect: true, type: Boolean },
    storage: { reflect: true },
    words: { attribute: false },
  };

  /** So that `autofocus` and a dialog can give the game the focus too. */
  static override shadowRootOptions: ShadowRootInit = {
    mode: "open",
    delegatesFocus: true,
  };

  declare day: string | null;
  declare timeZone: string | null;
  declare grade: number | null;
  declare seed: string | null;
  declare code: string | null;
  declare controls: string | null;
  declare readonly: boolean | null;
  declare storage: "on" | "off" | null;
  declare words: object | null;

  readonly #session: Session<State>;
  readonly #site: Site<State> | undefined;
  readonly #memory = new Store();
  /** What the attributes came to: settings once a game is open, or else a fault. */
  #settings: Settings | undefined;
  #fault: string | undefined;
  /** These two last only while the element is in a page. */
  #frame: Frame<State> | undefined;
  #dayWatch: AbortController | undefined;
  /** The event that is being dispatched, and those that wait for it. */
  readonly #events: Event[] = [];

  constructor(stall: Stall<State>, site?: Site<State>) {
    super();
    this.day =
      this.timeZone =
      this.grade =
      this.seed =
        null;
    this.code =
      this.controls =
      this.storage =
      this.words =
        null;
    this.readonly = false;
    this.#site = site;
    this.#session = new Session(stall, browserStore);
    this.#session.on("moved", (detail) => this.#fire("fete-move", detail));
    this.#session.on("finished", ({ game, graded, help, pastTries = 1 }) => {
      this.#fire("fete-finish", {
        state: game,
        code: stall.rules.save(game),
        day: dayOf(graded) ?? null,
        grade: graded?.grade ?? null,
        hints: help?.hints ?? 0,
        attempt: pastTries,
      });
    });
  }

  get state(): State | null {
    this.performUpdate();
    return this.#settings ? frozen(this.#session.state) : null;
  }

  play(
    move: unknown,
  ): Accepted<State, unknown> | Refusal<State | null, string> {
    const { state } = this;
    if (!state) {
      return {
        ok: false,
        state,
        reason: "no-puzzle",
        message: FAULTS.noPuzzle,
      };
    }
    if (this.readonly) {
      return { ok: false, state, reason: "readonly", message: FAULTS.readonly };
    }
    return frozen(this.#session.play(move));
  }

  override focus(options: FocusOptions = {}): void {
    this.performUpdate();
    this.#frame?.host.focusStage(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#closeFrame();
  }

  /** Here and not in `update`, so that a listener can change the attributes in its turn. */
  protected override updated(changed: PropertyValues): void {
    if (changed.delete("words") && this.#frame) {
      this.#frame.useWords(this.words);
      if (changed.size === 0) return;
    }
    const choosesGame = CHOOSERS.some((name) => changed.has(name));
    if (this.#fault !== undefined && changed.size === 0) return;
    try {
      this.#apply(readSettings(this), choosesGame || !this.#settings);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#showFault(error.message);
    }
  }

  #apply(settings: Settings, opensGame: boolean): void {
    const session = this.#session;
    const { rules } = session.stall;
    const puzzle = opensGame && !this.#site
      ? readPuzzle(rules, this, settings)
      : undefined;
    this.#settings = settings;
    this.#fault = undefined;

    const isNewFrame = this.isConnected && !this.#frame;
    if (isNewFrame) {
      const scope = this.#site && document;
      this.#frame = new Frame(this.#clear(), session.stall, session, scope);
      if (this.words !== null) this.#frame.useWords(this.words);
    }
    this.#frame?.allow(settings.controls, Boolean(this.readonly));
    if (this.#site) {
      if (isNewFrame) this.#site(this.#frame!);
      return;
    }

    if (isNewFrame) offerSharing(this.#frame!);
    const store = this.#storeFor(settings);
    if (puzzle) {
      session.useStore(store);
      if (isBegun(rules, puzzle.state)) session.openShared(puzzle.state);
      else session.open(puzzle.state, puzzle.graded);
    } else {
      session.carryInto(store);
      if (isNewFrame) session.resume(session.record);
    }
    this.#watchDay(settings);
  }

  #storeFor({ usesStorage }: Settings): Store {
    // A game on show is the one that the page named, whatever the visitor has played.
    if (this.readonly) return new Store();
    return usesStorage ? browserStore : this.#memory;
  }

  #watchDay(settings: Settings): void {
    const frame = this.#frame;
    if (!frame) return;
    this.#dayWatch?.abort();
    const { record, stall: { rules } } = this.#session;
    const day = dayOf(record.graded);
    const isToday = day === today(settings.timeZone);
    const isStale = settings.followsToday && !isToday;
    const openToday = (): void => this.#apply(settings, true);
    if (isStale && isUntouched(rules, record)) return openToday();

    frame.showDay(isToday, isStale ? openToday : undefined);
    if (day === undefined) return;
    const { signal } = this.#dayWatch = new AbortController();
    onNewDay(settings.timeZone, () => this.#watchDay(settings), signal);
  }

  #showFault(message: string): void {
    this.#closeFrame();
    this.#settings = undefined;
    this.#fault = message;
    const heading = FAULTS.heading(this.#session.stall.words.title);
    const notice = html("p", html("strong", heading), " ", message);
    set(notice, { id: "fault", part: "frame", role: "alert" });
    this.#clear().append(notice);
    this.#fire("fete-error", { message });
  }

  /** Empties the shadow root, and gives a container that no inherited style reaches. */
  #clear(): HTMLElement {
    const bounds = html("div");
    const guest = html("div", bounds);
    set(bounds, { id: "bounds" });
    set(guest, { id: "guest", lang: "en" });
    this.renderRoot.replaceChildren(guest);
    return bounds;
  }

  #closeFrame(): void {
    this.#frame?.close();
    this.#dayWatch?.abort();
    this.#frame = undefined;
  }

  #fire<Type extends keyof FeteEventMap>(
    type: Type,
    detail: FeteEventMap<State, unknown>[Type]["detail"],
  ): void {
    const init = { detail: frozen(detail), bubbles: true, composed: true };
    // A listener may play a move, whose event must not overtake this one.
    if (this.#events.push(new CustomEvent(type, init)) > 1) return;
    for (const event of this.#events) this.dispatchEvent(event);
    this.#events.length = 0;
  }
}
