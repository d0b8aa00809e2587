// An empty frame, which keeps a game's height and its place in the Tab order until it is needed.
import { html, set, windowOf } from "../frame/dom.ts";
import { type Wording, write } from "../frame/writing.ts";

/** A game is drawn once it is within this fraction of a screen of being seen, so that it is ready in time. */
const NEAR = 0.5;

export class Placeholder {
  readonly container: HTMLElement;
  readonly #element = html("div");
  readonly #life = new AbortController();

  /** Calls `draw` when it comes near the screen, takes the focus or is printed. */
  constructor(container: HTMLElement, draw: (isPrinting?: boolean) => void) {
    const element = this.#element;
    const { signal } = this.#life;
    const window = windowOf(container);
    this.container = container;
    set(element, { id: "frame", part: "frame", role: "group", tabindex: 0 });
    container.append(element);

    // `scrollMargin` is newer, and works inside scrolling boxes too. Only one is set, since a browser would add them up.
    const margin = "scrollMargin" in window.IntersectionObserver.prototype
      ? "scrollMargin"
      : "rootMargin";
    const observer = new window.IntersectionObserver((entries) => {
      if (!signal.aborted && entries.at(-1)!.isIntersecting) draw();
    }, { [margin]: `${NEAR * 100}%` });
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());

    const print = (): void => draw(true);
    window.addEventListener("beforeprint", print, { signal });
    window.matchMedia("print").addEventListener("change", print, { signal });

    let key: KeyboardEvent | undefined;
    const early = { capture: true, signal };
    window.addEventListener("keydown", (event) => key = event, early);
    window.addEventListener("keyup", () => key = undefined, early);
    element.addEventListener("focus", () => {
      draw();
      handOnFocus(container, key);
    }, { signal });
  }

  /** This is measured directly, since waiting for the observer would leave the frame empty for a moment. */
  get isNearScreen(): boolean {
    const box = this.#element.getBoundingClientRect();
    const { innerWidth, innerHeight } = windowOf(this.#element);
    return box.height > 0 && isNear(box.top, box.bottom, innerHeight) &&
      isNear(box.left, box.right, innerWidth);
  }

  label(title: Wording): void {
    write(this.#element, title, "aria-label");
  }

  close(): void {
    this.#life.abort();
  }
}

function isNear(start: number, end: number, screen: number): boolean {
  return end > -NEAR * screen && start < (1 + NEAR) * screen;
}

/** Puts the focus where it would have gone, had the game been drawn already. */
function handOnFocus(container: Element, key: KeyboardEvent | undefined): void {
  const root = container.getRootNode() as ShadowRoot;
  const isTab = key?.key === "Tab";
  const parts = [...container.querySelectorAll<HTMLElement>("*")]
    .filter(({ tabIndex }) => !isTab || tabIndex >= 0);
  if (isTab && key.shiftKey) parts.reverse();
  // A part that is hidden or inert does not take the focus, so try each in turn.
  for (const part of parts) {
    part.focus();
    if (root.activeElement === part) return;
  }
}
