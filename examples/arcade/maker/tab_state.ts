// Keeps text in `history.state`, which survives a reload and Back even if storage is blocked.

/** Browsers limit how often a page may write its history. */
const WRITE_DELAY_MS = 400;

const state: Record<string, unknown> = { ...history.state };
let pending: ReturnType<typeof setTimeout> | undefined;

export function readTabState(key: string): string | undefined {
  const text = state[key];
  return typeof text === "string" ? text : undefined;
}

/** Passing `undefined` clears the key. */
export function writeTabState(key: string, text: string | undefined): void {
  if (state[key] === text) return;
  state[key] = text;
  pending ??= setTimeout(flushTabState, WRITE_DELAY_MS);
}

/** Makes the delayed write at once, if one is waiting. */
export function flushTabState(): void {
  if (pending === undefined) return;
  clearTimeout(pending);
  pending = undefined;
  history.replaceState(state, "");
}

addEventListener("beforeunload", flushTabState);
