// Time, for animations.

/** Whether the player has asked for less movement. It can change during a game. */
export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * The clock of one move's animation. Skipping it runs what is left at once, so an
 * animation always reaches its end and never has to be undone halfway.
 */
export class Motion {
  #skipped = false;
  #wakers = new Set<() => void>();

  /** Whether something else has taken the stage. */
  get skipped(): boolean {
    return this.#skipped;
  }

  skip(): void {
    this.#skipped = true;
    for (const wake of this.#wakers) wake();
  }

  /** Calls `frame` with progress from 0 to 1, or only with 1 if motion is unwanted. */
  async tween(ms: number, frame: (progress: number) => void): Promise<void> {
    const began = performance.now();
    let progress = prefersStillness() ? 1 : 0;
    while (progress < 1 && !this.#skipped) {
      frame(progress);
      await this.#until(requestAnimationFrame);
      progress = (performance.now() - began) / ms;
    }
    frame(1);
  }

  /** Leaves the picture up to be seen. Reduced motion does not shorten this. */
  async hold(ms: number): Promise<void> {
    if (!this.#skipped) await this.#until((wake) => setTimeout(wake, ms));
  }

  async #until(schedule: (wake: () => void) => void): Promise<void> {
    let wake = (): void => {};
    await new Promise<void>((resolve) => {
      this.#wakers.add(wake = resolve);
      schedule(wake);
    });
    this.#wakers.delete(wake);
  }
}

/** The value that is `progress` of the way between two others. */
export function mix(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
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
