// Timing and easing for animations.
import type { GameUi } from "./ui.ts";

type Screen = Pick<GameUi, "window" | "isVisible">;

/** Whether the player has asked for less movement. It can change during a game. */
export function prefersStillness({ window }: Screen): boolean {
  return window.matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * The clock of one move's animation. Skipping it runs what is left at once, so an
 * animation always reaches its end and never has to be undone halfway.
 */
export class Motion {
  readonly #screen: Screen;
  readonly #skipping = new AbortController();

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** Whether the animation has been cut short, because something else is to be shown. */
  get skipped(): boolean {
    return this.#skipping.signal.aborted;
  }

  /** Whether movement would be seen, and is wanted. */
  get isMoving(): boolean {
    const screen = this.#screen;
    return !this.skipped && screen.isVisible && !prefersStillness(screen);
  }

  skip(): void {
    this.#skipping.abort();
  }

  /** Calls `frame` with progress from 0 to 1, or only with 1 if motion is unwanted. */
  async tween(ms: number, frame: (progress: number) => void): Promise<void> {
    const { window } = this.#screen;
    const began = performance.now();
    let progress = 0;
    while (progress < 1 && this.isMoving) {
      frame(progress);
      const { signal } = this.#skipping;
      await wait(
        (wake) => window.requestAnimationFrame(wake),
        (request) => window.cancelAnimationFrame(request),
        signal,
      );
      progress = (performance.now() - began) / ms;
    }
    frame(1);
  }

  /** Pauses so that the player can see the picture. Reduced motion does not shorten this. */
  hold(ms: number): Promise<void> {
    return sleep(this.#screen, ms, this.#skipping.signal);
  }
}

/** Waits for `ms`. If the signal is aborted, it ends early and clears its timer. */
export function sleep(
  { window }: Screen,
  ms: number,
  signal: AbortSignal,
): Promise<void> {
  return wait(
    (wake) => window.setTimeout(wake, ms),
    (timer) => window.clearTimeout(timer),
    signal,
  );
}

function wait<Handle>(
  schedule: (wake: () => void) => Handle,
  cancel: (handle: Handle) => void,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const handle = schedule(wake);
    signal.addEventListener("abort", wake);
    function wake(): void {
      cancel(handle);
      signal.removeEventListener("abort", wake);
      resolve();
    }
  });
}

/** The value that is `progress` of the way between two others. */
export function mix(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

/** Applies `mix` to each number in an object. */
export function between<Numbers extends object>(
  from: Numbers,
  to: Numbers,
  progress: number,
): Numbers {
  const mixed = Object.entries(from)
    .map(([name, value]) => [name, mix(value, Object(to)[name], progress)]);
  return Object.fromEntries(mixed);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Starts and stops gently. */
export function ease(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** Rises from 0 to 1 and falls back, as a thing thrown does. */
export function hop(progress: number): number {
  return 4 * progress * (1 - progress);
}
