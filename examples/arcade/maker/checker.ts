// A search can take some tenths of a second, so a worker does it while the maker carries on.
import type { LevelInput, Verdict } from "./types.ts";
import { checkLevel } from "./check_level.ts";

/** Without a worker, how long the maker must pause before a search holds up the page. */
const PAUSE_MS = 300;

/** Judges the latest entry, and drops the verdicts on any that it has overtaken. */
export class LevelChecker {
  readonly #announce: (verdict: Verdict) => void;
  #worker: Worker | undefined;
  #latest: LevelInput | undefined;
  #verdict: Verdict | undefined;
  #withWorker: LevelInput | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(announce: (verdict: Verdict) => void) {
    this.#announce = announce;
    try {
      this.#worker = new Worker(document.body.dataset.worker!);
    } catch {
      // A browser may forbid workers, as it does to a page opened from a file.
      return;
    }
    this.#worker.addEventListener("message", ({ data }) => {
      const isCurrent = this.#withWorker === this.#latest;
      this.#withWorker = undefined;
      if (isCurrent) this.#settle(data);
      else this.#begin();
    });
    this.#worker.addEventListener("error", () => {
      this.#worker = undefined;
      this.#begin();
    });
  }

  check(entry: LevelInput): void {
    this.#latest = entry;
    this.#verdict = undefined;
    this.#begin();
  }

  /** The verdict on the latest entry, for a press that cannot wait for the worker. */
  now(): Verdict {
    return this.#verdict ?? this.#settle(checkLevel(this.#latest!));
  }

  #begin(): void {
    if (!this.#latest || this.#verdict) return;
    if (!this.#worker) {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.now(), PAUSE_MS);
    } else if (!this.#withWorker) {
      this.#withWorker = this.#latest;
      this.#worker.postMessage(this.#latest);
    }
  }

  #settle(verdict: Verdict): Verdict {
    this.#verdict = verdict;
    this.#announce(verdict);
    return verdict;
  }
}
