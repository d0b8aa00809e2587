// What this tab keeps in `history.state`, which outlives a reload and Back even if storage is blocked.

/** Browsers limit how often a page may write its history. */
const WRITE_DELAY_MS = 400;

const memory: Record<string, unknown> = { ...history.state };
let pending: ReturnType<typeof setTimeout> | undefined;

export function readTabState(key: string): string | undefined {
  const text = memory[key];
  return typeof text === "string" ? text : undefined;
}

/** Keeps some text, or forgets the key if there is none. */
export function writeTabState(key: string, text: string | undefined): void {
  if (memory[key] === text) return;
  memory[key] = text;
  pending ??= setTimeout(flushTabState, WRITE_DELAY_MS);
}

/** Writes now what would have been written shortly. */
export function flushTabState(): void {
  if (pending === undefined) return;
  clearTimeout(pending);
  pending = undefined;
  history.replaceState(memory, "");
}

addEventListener("beforeunload", flushTabState);
