// What a view is handed: its root, voice and keys, and a signal for letting go.
import { findIn, windowOf } from "./dom.ts";
import { Keys } from "./keys.ts";
import { Messages } from "./messages.ts";
import { type Wording, write, writeLine } from "./writing.ts";

export class GameUi {
  readonly root: HTMLElement;
  /** For all that reaches outside the root: listeners, observers, timers and media queries. */
  readonly window: typeof window;
  /** Aborted when the game leaves the page. Whatever reaches outside the root stops then. */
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
  ) {
    this.root = root;
    this.window = windowOf(root);
    this.signal = signal;
    this.messages = new Messages(root);
    this.keys = new Keys(scope, this);
  }

  /** Whether the player's moves are shut off, as they are in a review. */
  get isLocked(): boolean {
    return this.#isLocked;
  }

  /** Whether swipes and the wheel are the game's. Until a tap or a click, they scroll the page. */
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

  find<Found extends Element>(selector: string, type: new () => Found): Found {
    return findIn(this.root, selector, type);
  }

  /** Gives a button its job. */
  onPress(
    selector: string,
    action: (event: MouseEvent) => void,
  ): HTMLButtonElement {
    const button = this.find(selector, HTMLButtonElement);
    button.addEventListener("click", action);
    return button;
  }

  onResize(element: Element, listener: () => void): void {
    const observer = new this.window.ResizeObserver(listener);
    // A scroll bar that the listener brings up is no change of size.
    observer.observe(element, { box: "border-box" });
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  showLine(selector: string, text: Wording | undefined): void {
    writeLine(this.find(selector, HTMLElement), text);
  }

  /** Words the line that says what to do first. It shows only until the first move. */
  setFirstStep(wordingFor: (touch: boolean) => Wording): void {
    const touch = this.window.matchMedia("(pointer: coarse)").matches;
    write(this.find("#first-step", HTMLElement), wordingFor(touch));
  }

  focusStage(options: FocusOptions = { preventScroll: true }): void {
    this.find("#stage", HTMLElement).focus(options);
  }
}
