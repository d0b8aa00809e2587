// Notices when code reaches for anything that could differ from one run to the next.
import { stub } from "@std/testing/mock";

const GLOBALS = [
  "Date",
  "Temporal",
  "Intl",
  "performance",
  "crypto",
  "setTimeout",
  "setInterval",
  "queueMicrotask",
];

/** Does some work, and names the clocks, timers and sources of chance that it touched. */
export function ambientUses(work: () => void): string[] {
  const used = new Set<string>();
  const watched = GLOBALS.flatMap((name) => {
    const original = Object.getOwnPropertyDescriptor(globalThis, name);
    return original
      ? [{ name, original, value: Reflect.get(globalThis, name) }]
      : [];
  });
  for (const { name, value } of watched) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get() {
        used.add(name);
        return value;
      },
    });
  }
  using random = stub(Math, "random", () => 0.5);
  try {
    work();
  } finally {
    for (const { name, original } of watched) {
      Object.defineProperty(globalThis, name, original);
    }
  }
  return random.calls.length > 0 ? [...used, "Math.random"] : [...used];
}
