// Checks levels in a worker, since a search can take long enough to freeze the page.
import { find } from "../shell/page.ts";
import { checkLevel } from "./check_level.ts";
import type { LevelInput, Verdict } from "./types.ts";

/** Without a worker, a search waits until the user has stopped editing for this long. */
const PAUSE_MS = 300;

/** Reports the verdict on the latest level, and drops those on earlier ones. */
export class LevelChecker {
  readonly #onVerdict: (verdict: Verdict) => void;
  #worker: Worker | undefined;
  #latest: LevelInput | undefined;
  #verdict: Verdict | undefined;
  #inWorker: LevelInput | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onVerdict: (verdict: Verdict) => void) {
    this.#onVerdict = onVerdict;
    try {
      this.#worker = new Worker(find("main").dataset.worker!);
    } catch {
      // A browser may forbid workers, as it does to a page opened from a file.
      return;
    }
    this.#worker.addEventListener("message", ({ data }) => {
      const isCurrent = this.#inWorker === this.#latest;
      this.#inWorker = undefined;
      if (isCurrent) this.#settle(data);
      else this.#begin();
    });
    this.#worker.addEventListener("error", () => {
      this.#worker = undefined;
      this.#begin();
    });
  }

  check(level: LevelInput): void {
    this.#latest = level;
    this.#verdict = undefined;
    this.#begin();
  }

  /** The verdict on the latest level, for a click that cannot wait for the worker. */
  now(): Verdict {
    return this.#verdict ?? this.#settle(checkLevel(this.#latest!));
  }

  #begin(): void {
    if (!this.#latest || this.#verdict) return;
    if (!this.#worker) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.now(), PAUSE_MS);
    } else if (!this.#inWorker) {
      this.#inWorker = this.#latest;
      this.#worker.postMessage(this.#latest);
    }
  }

  #settle(verdict: Verdict): Verdict {
    this.#verdict = verdict;
    this.#onVerdict(verdict);
    return verdict;
  }
}
