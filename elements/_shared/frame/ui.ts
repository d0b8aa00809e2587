// Gives a game's view its elements, keys, messages and translated text.
import type { Phrasebook } from "../words/phrasebook.ts";
import { isTouch, windowOf } from "./dom.ts";
import { Finder } from "./finder.ts";
import { Keys } from "./keys.ts";
import { Messages } from "./messages.ts";
import { type Wording, write } from "./writing.ts";

export class GameUi<Words = unknown> extends Finder<HTMLElement> {
  readonly words: Phrasebook<Words>;
  /** The window that shows the game. Use it for listeners, observers, timers and media queries. */
  readonly window: typeof window;
  /** It is aborted when the game leaves the page, which must stop every listener, observer and timer. */
  readonly signal: AbortSignal;
  readonly messages: Messages;
  readonly keys: Keys;
  isVisible = true;
  #isLocked = false;

  /** Keys are heard within `scope`: the root, or a whole page that is the game's own. */
  constructor(
    root: HTMLElement,
    scope: GlobalEventHandlers,
    signal: AbortSignal,
    words: Phrasebook<Words>,
  ) {
    super(root);
    this.words = words;
    this.window = windowOf(root);
    this.signal = signal;
    this.messages = new Messages(this);
    this.keys = new Keys(scope, this);
  }

  /** Whether the player's moves are shut off, as they are in a review. */
  get isLocked(): boolean {
    return this.#isLocked;
  }

  /** Whether the player has tapped or clicked the game. Until then, swipes and the wheel scroll the page. */
  get isChosen(): boolean {
    return !this.root.classList.contains("unchosen");
  }

  set isChosen(isChosen: boolean) {
    this.root.classList.toggle("unchosen", !isChosen);
  }

  /** What has the focus in the root's own document or shadow root. */
  get focused(): Element | null {
    return (this.root.getRootNode() as Document | ShadowRoot).activeElement;
  }

  lock(isLocked: boolean): void {
    this.#isLocked = isLocked;
    const parts = this.root.querySelectorAll(".player-only");
    for (const part of parts) part.toggleAttribute("inert", isLocked);
  }

  onResize(element: Element, listener: () => void): void {
    const observer = new this.window.ResizeObserver(listener);
    // Watch the border box, so that a scroll bar that the listener brings up does not count as a resize.
    observer.observe(element, { box: "border-box" });
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Sets the line that says what to do first. It shows only until the first move. */
  setFirstStep(wordingFor: (touch: boolean) => Wording): void {
    write(this.find("#first-step"), wordingFor(isTouch(this.window)));
  }

  focusStage(options: FocusOptions = { preventScroll: true }): void {
    this.find("#stage").focus(options);
  }
}
