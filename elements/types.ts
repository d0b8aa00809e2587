/**
 * The elements' whole contract with a page. `docs/elements.md` is their manual.
 *
 * CSS properties: `--fete-height`, `--fete-background`, `--fete-text`,
 * `--fete-accent`, `--fete-font`, `--fete-heading-font` and `--fete-radius`.
 * Parts: `frame`, `heading`, `counters` and `board`.
 *
 * @module
 */
import type {
  Accepted,
  AnyEvent,
  AnyMove,
  AnyState,
  ChurnsEvent,
  ChurnsMove,
  ChurnsState,
  HillEvent,
  HillMove,
  HillState,
  RaceEvent,
  RaceMove,
  RaceState,
  Refusal,
  ShyEvent,
  ShyMove,
  ShyState,
} from "@village-fete/games";
import type { FeteStatus } from "./_shared/progress/status_types.ts";
import type {
  ChurnsWords,
  HillWords,
  RaceWords,
  ShyWords,
} from "./_shared/words/game_types.ts";

export type {
  FeteRefusedText,
  FeteResult,
  FeteStatus,
} from "./_shared/progress/status_types.ts";
export type * from "./_shared/words/game_types.ts";
export type * from "./_shared/words/types.ts";

/** The attributes, as properties. `null` clears one. */
export interface FeteAttributes {
  /** `"today"`, which is the default, or a date such as `"2026-12-25"`. */
  day: string | null;
  /** The time zone that decides today's date, such as `"Europe/London"`. By default, the visitor's. */
  timeZone: string | null;
  /** From 1 to 7. By default the day's weekday, or 1 with a `seed`. */
  grade: number | null;
  /** A seed, in place of the day. */
  seed: string | null;
  /** A puzzle code or a save code, in place of the day. */
  code: string | null;
  /** Some of `hint`, `solver`, `restart`, `review` and `share`, with spaces between. By default, the last three. */
  controls: string | null;
  /** The address that **Share** sends. By default, the page's. */
  link?: string | null;
  /** Shows the position, takes no moves and stores nothing. */
  readonly: boolean | null;
  /** `"off"` neither reads nor writes storage. */
  storage: "on" | "off" | null;
  /** Texts from `status.progress`, with spaces or commas between. Each is merged with what this browser has. */
  progress?: string | null;
  /** Whose games these are, such as a user's ID. Each profile's are kept apart. */
  profile?: string | null;
}

/** The `detail` of `fete-move`. */
export interface FeteMoveDetail<State = AnyState, Event = AnyEvent> {
  /** The new position. */
  readonly state: State;
  /** The library's events for the move, undo or restart. */
  readonly events: Event[];
}

/** The `detail` of `fete-finish` and `fete-reveal`. */
export interface FeteFinishDetail<State = AnyState> {
  /** The finished game. */
  readonly state: State;
  /** Its save code, for a server to `verify`. */
  readonly code: string;
  /** The puzzle's date, if it is a day's. */
  readonly day: string | null;
  /** The puzzle's grade, if it has one. */
  readonly grade: number | null;
  /** How many hints have been shown on this puzzle so far. */
  readonly hints: number;
  /** Which try at the puzzle this was, from 1. */
  readonly attempt: number;
}

/** The `detail` of `fete-error`. */
export interface FeteErrorDetail {
  /** What is wrong with the attributes. */
  readonly message: string;
}

/** The events. All bubble, and are composed. */
export interface FeteEventMap<State = AnyState, Event = AnyEvent> {
  /** After each move, undo or restart. */
  "fete-move": CustomEvent<FeteMoveDetail<State, Event>>;
  /** Once, when the visitor's own game ends here. */
  "fete-finish": CustomEvent<FeteFinishDetail<State>>;
  /** Like `fete-finish`, but once the last move has been animated and the result shows. */
  "fete-reveal": CustomEvent<FeteFinishDetail<State>>;
  /** When a puzzle opens, and whenever `status` changes. */
  "fete-status": CustomEvent<FeteStatus>;
  /** When the attributes name no puzzle, or have a bad value. */
  "fete-error": CustomEvent<FeteErrorDetail>;
}

/** What an element has besides its attributes. */
export interface FeteMembers<State, Move, Event, Words> {
  /** The library's plain state, or `null` after an error. */
  readonly state: State | null;
  /**
   * Plays as the visitor would, and gives the library's result. The element itself
   * refuses with `"readonly"`, `"no-puzzle"` or `"out-of-date"`.
   */
  play(move: Move): Accepted<State, Event> | Refusal<State | null, string>;
  /** How the visitor's own game of this puzzle stands, or `null` after an error. */
  readonly status: FeteStatus | null;
  /** Translates or replaces any of the text, even during a game. It has no attribute, and `null` clears it. */
  words: Partial<Words> | null;
}

/** An element's class, as `customElements.get` gives it. */
export interface FeteClass<Tag extends keyof FeteTagNameMap> {
  /** Makes an element. */
  new (): FeteTagNameMap[Tag];
  /** The element's whole table of words in English, frozen. */
  readonly defaultWords: Readonly<
    Required<NonNullable<FeteTagNameMap[Tag]["words"]>>
  >;
}

/** Listeners whose events have one game's types. */
export interface FeteListeners<Events> {
  /** Listens for one of the game's events. */
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** Stops listening. */
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** Any of the four elements. */
export type FeteElement<
  State = AnyState,
  Move = AnyMove,
  Event = AnyEvent,
  Words = object,
> =
  & FeteListeners<FeteEventMap<State, Event>>
  & HTMLElement
  & Required<FeteAttributes>
  & FeteMembers<State, Move, Event, Words>;

/** Each element, by its tag. */
export interface FeteTagNameMap {
  /** Pour between churns to measure an exact amount. */
  "milk-churns": FeteElement<ChurnsState, ChurnsMove, ChurnsEvent, ChurnsWords>;
  /** Turn channel tiles until water reaches the wheel. */
  "mill-race": FeteElement<RaceState, RaceMove, RaceEvent, RaceWords>;
  /** Dodge tussocks and catch the cheese. */
  "cheese-rolling": FeteElement<HillState, HillMove, HillEvent, HillWords>;
  /** Allow for the breeze and knock the coconuts off. */
  "coconut-shy": FeteElement<ShyState, ShyMove, ShyEvent, ShyWords>;
}

declare global {
  interface HTMLElementTagNameMap extends FeteTagNameMap {}
  interface CustomElementRegistry {
    get<Tag extends keyof FeteTagNameMap>(
      name: Tag,
    ): FeteClass<Tag> | undefined;
  }
  interface GlobalEventHandlersEventMap extends FeteEventMap {}
}
