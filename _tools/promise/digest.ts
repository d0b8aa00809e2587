import { createHash } from "node:crypto";

/** A short digest of states and events. It ignores the order of keys, and the win or loss line. */
export function digestOf(value: unknown): string {
  const text = JSON.stringify(value, (key, part) => {
    if (key === "outcome") return undefined;
    if (part?.constructor !== Object) return part;
    return Object.fromEntries(
      Object.entries(part).sort(([a], [b]) => a < b ? -1 : 1),
    );
  });
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
