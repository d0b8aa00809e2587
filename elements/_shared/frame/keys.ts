// The keyboard, shared between a game and the ordinary controls around it.
import { sourceOf } from "./dom.ts";

/**
 * What each key does, by its lower-case name: `"arrowleft"`, `"u"`, `" "`.
 * An action returns `false` if it had no use for the key, which then goes to the page.
 */
export type KeyMap = Record<string, (event: KeyboardEvent) => unknown>;

interface KeyOptions {
  /** Whether a held key acts more than once. */
  readonly repeats?: boolean;
  /** When the keys are in use. By default, whenever the player can move. */
  readonly when?: () => boolean;
}

/** The game whose keys these are. */
interface Game {
  readonly root: HTMLElement;
  readonly signal: AbortSignal;
  readonly isLocked: boolean;
  focusStage(): void;
}

export const FOCUSABLE = "a, button, summary, select, input, textarea";
const TEXT_FIELDS =
  "textarea:not([readonly]), input:not([readonly], [type=range], [type=checkbox])";

const leftToPage = new WeakSet<Event>();

/** Makes every part of a game ignore a key press, which still reaches the page. */
export function leaveToPage(event: KeyboardEvent): void {
  leftToPage.add(event);
}

export class Keys {
  readonly #scope: GlobalEventHandlers;
  readonly #ui: Game;
  /** Whether the focus is where it is only because of a click or a tap. */
  #usingPointer = false;

  constructor(scope: GlobalEventHandlers, ui: Game) {
    this.#scope = scope;
    this.#ui = ui;
  }

  bind(actions: KeyMap, { repeats = false, when }: KeyOptions = {}): void {
    const ui = this.#ui;
    this.#scope.addEventListener("keydown", (event) => {
      const action = actions[event.key?.toLowerCase()] ??
        actions[qwertyKeyOf(event)];
      const isInUse = when ? when() : !ui.isLocked;
      if (!action || !isInUse || this.#hasOtherUse(event)) return;
      const source = sourceOf(event);
      const isInside = source && ui.root.contains(source);
      if (!isInside || (!when && source.matches(FOCUSABLE))) ui.focusStage();
      if ((repeats || !event.repeat) && action(event) === false) return;
      event.preventDefault();
      // The page around the game may have shortcuts of its own.
      event.stopPropagation();
    }, { signal: ui.signal });
  }

  /** Calls `move` with each arrow key's step across and down. A held key repeats. */
  bindArrows(move: (x: number, y: number, event: KeyboardEvent) => void): void {
    this.bind({
      arrowleft: (event) => move(-1, 0, event),
      arrowright: (event) => move(1, 0, event),
      arrowup: (event) => move(0, -1, event),
      arrowdown: (event) => move(0, 1, event),
    }, { repeats: true });
  }

  /** Lets Space and the arrows scroll the page, for as long as the game has no use for them. */
  leaveScrollingKeys(when: () => boolean): void {
    let isLeft = false;
    this.#scope.addEventListener("keydown", (event) => {
      // A key that is held through the last move must not scroll the result away.
      if (!event.repeat) isLeft = when();
      if (isLeft && /^( |Arrow)/.test(event.key)) leaveToPage(event);
    }, { capture: true, signal: this.#ui.signal });
  }

  /**
   * Gives the keyboard back to the game once a control has been used. One marked
   * `keeps-focus` is one that a keyboard user presses again, or tabs on from.
   */
  returnFocusAfterUse(): void {
    const scope = this.#scope;
    // These listeners capture, so that a button's own handler runs later and can still move the focus.
    const options = { capture: true, signal: this.#ui.signal };
    scope.addEventListener("pointerdown", () => {
      this.#usingPointer = true;
    }, options);
    // Listen for the release of Tab, since the press that moves the focus here happens outside the game.
    scope.addEventListener("keyup", ({ key }) => {
      if (key === "Tab") this.#usingPointer = false;
    }, options);
    scope.addEventListener("click", (event) => {
      const control = sourceOf(event)?.closest("button, .keeps-focus input");
      if (!control) return;
      if (this.#usingPointer || !control.closest(".keeps-focus")) {
        this.#ui.focusStage();
      }
    }, options);
  }

  /** Whether the browser or the focused control has its own use for the key. */
  #hasOtherUse(event: KeyboardEvent): boolean {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (event.defaultPrevented || ctrlKey || metaKey || altKey) return true;
    if (leftToPage.has(event)) return true;
    const source = sourceOf(event);
    if (!source) return false;
    if (source.matches(TEXT_FIELDS)) return true;
    if (this.#usingPointer) return false;
    if (isPress(event)) {
      return source.matches(`:is(${FOCUSABLE}):not([type=range])`);
    }
    return key.startsWith("Arrow") &&
      source.matches("select, input:not([type=checkbox]), .scrolls");
  }
}

/** Makes part of a drawing work as a button does. */
export function makeButton(shape: SVGElement, action: () => void): void {
  shape.setAttribute("role", "button");
  shape.addEventListener("click", action);
  shape.addEventListener("keydown", (event) => {
    if (!isPress(event) || leftToPage.has(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  });
}

/** The letter or digit that an English keyboard has in a key's place. */
function qwertyKeyOf({ code }: KeyboardEvent): string {
  return /^(?:Key|Digit)(?<name>.)$/.exec(code)?.groups?.name?.toLowerCase() ??
    "";
}

function isPress({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}
