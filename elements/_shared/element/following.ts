/// <reference lib="dom" />
// Keeps a session in step with everything else that writes to its storage.
import { ERASURE_KEY } from "../progress/lasting_store.ts";
import { keyFor } from "../progress/records.ts";
import type { Session } from "../progress/session.ts";
import type { Store } from "../progress/store.ts";

export function followOthers(
  session: Session,
  signal: AbortSignal,
  store: Store = session.store,
  refresh: () => void = () => session.refresh(),
): void {
  store.watch(({ keys, writer }) => {
    if (writer === session) return;
    // Restoring a backup writes thousands of keys, so refresh only for those of this puzzle.
    const { label } = session.puzzle.own;
    const ours = [session.record.key, keyFor(label), label.code, ERASURE_KEY];
    if (keys?.some((key) => ours.some((it) => key.includes(it))) ?? true) {
      refresh();
    }
  }, signal);
  // The Back button can restore a page from the browser's cache in the middle of an animation.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) session.redraw();
  }, { signal });
}
