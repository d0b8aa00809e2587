// The custom element. It puts together a loader for its game, a frame that draws it and the events that tell the page.
import {
  type PropertyDeclarations,
  type PropertyValues,
  ReactiveElement,
} from "npm:@lit/reactive-element@2.1.2";
import type { Accepted, Refusal } from "@village-fete/games";
import type { FeteAttributes, FeteMembers, FeteStatus } from "../../types.ts";
import { html, set, windowOf } from "../frame/dom.ts";
import { Frame } from "../frame/frame.ts";
import { offerSharing } from "../frame/share.ts";
import type { GameDefinition } from "../frame/types.ts";
import { dayOf } from "../progress/graded.ts";
import { gamesIn } from "../progress/played.ts";
import type { GameState } from "../progress/rules.ts";
import { FAULTS, type ProgressFault } from "../words/faults.ts";
import { frozen } from "../words/frozen.ts";
import { type Phrase, Phrasebook } from "../words/phrasebook.ts";
import { browserStoreOf } from "./browser_store.ts";
import { followOthers } from "./following.ts";
import { GameLoader } from "./game_loader.ts";
import { onNewDay, today } from "./midnight.ts";
import { PageEvents } from "./page_events.ts";
import { Placeholder } from "./placeholder.ts";
import { containerIn, SHADOW_OPTIONS } from "./shadow.ts";

/** What React writes for `timeZone` when it renders on a server. */
const TIME_ZONE_ALIAS = "timezone";

/** Lit defines these properties at run time. */
export interface GameElement extends FeteAttributes {
  words: object | null;
}

export class GameElement extends ReactiveElement
  implements FeteMembers<GameState, unknown, unknown, object> {
  static override properties: PropertyDeclarations = {
    day: { reflect: true },
    timeZone: { reflect: true, attribute: "time-zone" },
    // Text that is no number is kept, so that the error can quote it.
    grade: { reflect: true, converter: (text) => Number(text) || text },
    seed: { reflect: true },
    code: { reflect: true },
    controls: { reflect: true },
    link: { reflect: true },
    readonly: { reflect: true, type: Boolean },
    storage: { reflect: true },
    profile: { reflect: true },
    // Setting the same text again counts as a change, so that it can be merged into a different profile.
    progress: {
      reflect: true,
      hasChanged: (text, old) => !!text || text !== old,
    },
    words: { attribute: false },
  };

  static override shadowRootOptions: ShadowRootInit = SHADOW_OPTIONS;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, TIME_ZONE_ALIAS];
  }

  readonly #definition: GameDefinition;
  readonly #loader: GameLoader;
  readonly #pageEvents: PageEvents;
  #fault: RangeError | undefined;
  /** A fault in `progress` is kept here until there is a frame to show it in. */
  #progressFault: ProgressFault | undefined;
  /** These last only while a game is open and the element is in a page. */
  #connection: AbortController | undefined;
  #dayWatch: AbortController | undefined;
  /** The frame takes the placeholder's place once the game is needed. */
  #placeholder: Placeholder | undefined;
  #frame: Frame | undefined;

  constructor(definition: GameDefinition) {
    super();
    for (const name of Object.keys(GameElement.properties)) {
      Object.assign(this, { [name]: name === "readonly" ? false : null });
    }
    this.#definition = definition;
    const loader = this.#loader = new GameLoader(
      definition,
      browserStoreOf,
      () => Date.now(),
    );
    this.#pageEvents = new PageEvents(loader.session, {
      target: this,
      opening: () => loader.opening,
      animationsDone: () => this.#frame?.stage.animationsDone,
    });
  }

  get state(): GameState | null {
    this.performUpdate();
    return this.#loader.settings ? frozen(this.#loader.session.state) : null;
  }

  get status(): FeteStatus | null {
    this.performUpdate();
    return this.#pageEvents.status;
  }

  play(
    move: unknown,
  ): Accepted<GameState, unknown> | Refusal<GameState | null, string> {
    const { state } = this;
    const { settings } = this.#loader;
    if (settings && !settings.isReadonly) return this.#pageEvents.play(move);
    return settings
      ? { ok: false, state, reason: "readonly", message: FAULTS.readonly }
      : { ok: false, state, reason: "no-puzzle", message: FAULTS.noPuzzle };
  }

  override focus(options: FocusOptions = {}): void {
    this.performUpdate();
    if (this.#placeholder) this.#draw(this.#placeholder);
    this.#frame?.ui.focusStage(options);
  }

  override attributeChangedCallback(
    name: string,
    old: string | null,
    value: string | null,
  ): void {
    if (name === TIME_ZONE_ALIAS) this.timeZone = value;
    else super.attributeChangedCallback(name, old, value);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leave();
  }

  /** This work is done after `update`, so that a listener to our events can change the attributes and start another update. */
  protected override updated(changed: PropertyValues): void {
    if (changed.delete("words")) this.#frame?.useWords(this.words);
    if (this.#fault !== undefined && changed.size === 0) {
      return this.#showFault(this.#fault);
    }
    let refusal: ProgressFault | undefined;
    try {
      refusal = this.#loader.apply(this, [...changed.keys()]);
      this.#fault = undefined;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#showFault(this.#fault = error);
      this.#pageEvents.tellStatus();
      return this.#pageEvents.fire("fete-error", { message: error.message });
    }
    if (this.isConnected) this.#connect();
    this.#pageEvents.tellStatus();
    if (!refusal) return;
    this.#progressFault = refusal;
    this.#showProgressFault();
    this.#pageEvents.fire("fete-error", { message: FAULTS.progress(refusal) });
  }

  #connect(): void {
    const { session, settings } = this.#loader;
    this.#connection?.abort();
    const { signal } = this.#connection = new AbortController();
    const store = browserStoreOf(settings!.profile);
    followOthers(session, signal, store, () => this.#loader.refresh());
    if (this.#frame) {
      this.#frame.allow(settings!.controls, settings!.isReadonly);
    } else {
      const placeholder: Placeholder = this.#placeholder ??= new Placeholder(
        containerIn(this.shadowRoot!, this.#definition.style),
        (isPrinting) => this.#draw(placeholder, isPrinting),
      );
      if (placeholder.isNearScreen) return this.#draw(placeholder);
      placeholder.label(this.#title);
    }
    this.#watchDay();
  }

  get #title(): Phrase {
    const words = new Phrasebook(this.#definition.words);
    words.use(this.words);
    return words.phrase("title");
  }

  #draw(placeholder: Placeholder, isPrinting: boolean = false): void {
    placeholder.close();
    this.#placeholder = undefined;
    const { session, settings } = this.#loader;
    const frame = this.#frame = new Frame(
      placeholder.container,
      this.#definition,
      session,
    );
    if (this.words) frame.useWords(this.words);
    frame.allow(settings!.controls, settings!.isReadonly);
    offerSharing(frame, () => this.#loader.settings?.link);
    session.redraw();
    this.#showProgressFault();
    // A script's `print()` lays the page out before the queued drawing would run, so draw at once.
    if (isPrinting) frame.stage.cutTo(session.state, session.record.owner);
    this.#watchDay();
  }

  #watchDay(): void {
    this.#dayWatch?.abort();
    const { session, settings } = this.#loader;
    if (!settings || !this.#connection) return;
    const { timeZone } = settings.choice;
    const day = dayOf(session.record.graded);
    const isToday = day === today(timeZone);
    const isStale = settings.followsToday && !isToday;
    const openToday = (): void => {
      this.#loader.reopen();
      this.#watchDay();
    };
    if (isStale && gamesIn(session.record).length === 0) return openToday();

    this.#frame?.showDay(isToday, isStale ? openToday : undefined);
    if (day === undefined) return;
    const { signal } = this.#dayWatch = new AbortController();
    onNewDay(timeZone, () => this.#watchDay(), signal, windowOf(this));
  }

  #showProgressFault(): void {
    const [frame, reason] = [this.#frame, this.#progressFault];
    if (!frame || !reason) return;
    frame.ui.messages.refuse(frame.words.phrase("badProgress", { reason }));
    this.#progressFault = undefined;
  }

  #showFault(fault: RangeError): void {
    this.#leave();
    const heading = FAULTS.heading(this.#definition.words.title);
    const notice = html("p", html("strong", heading), " ", fault.message);
    set(notice, { id: "fault", part: "frame", role: "alert" });
    containerIn(this.shadowRoot!, this.#definition.style).append(notice);
  }

  #leave(): void {
    this.#placeholder?.close();
    this.#frame?.close();
    this.#connection?.abort();
    this.#dayWatch?.abort();
    this.#placeholder = this.#frame = this.#connection = undefined;
  }
}
