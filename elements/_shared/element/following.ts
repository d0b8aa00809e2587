// Keeps a session in step with the others that share its storage.
import type { Status } from "@village-fete/games";
import { browserStore } from "../progress/store.ts";
import type { Session } from "../progress/session.ts";

/** A page hears no `storage` event of its own, so its games tell one another. */
const neighbours = new EventTarget();

export function followOthers<State extends Status>(
  session: Session<State>,
  signal: AbortSignal,
): void {
  browserStore.onWriteElsewhere(() => session.refresh(), { signal });
  // Back can bring a page out of the browser's cache exactly as it was left.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !session.catchUp()) session.show(session.record);
  }, { signal });

  session.on("moved", () => {
    const detail = session.record.key;
    neighbours.dispatchEvent(new CustomEvent("moved", { detail }));
  }, { signal });
  neighbours.addEventListener("moved", (event) => {
    if ((event as CustomEvent).detail === session.record.key) session.catchUp();
  }, { signal });
}
