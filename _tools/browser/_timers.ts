// Runs in a page, before the scripts that it is to watch.

/** Gives the set of timers and frame requests that are waiting, and keeps it up to date. */
export function watchTimers(): Set<string> {
  const waiting = new Set<string>();
  function watch(set: string, clear: string): void {
    const realSet = Reflect.get(globalThis, set);
    const realClear = Reflect.get(globalThis, clear);
    Reflect.set(globalThis, set, (callback: () => void, ms?: number) => {
      const id: number = realSet((...args: []) => {
        if (set !== "setInterval") waiting.delete(set + id);
        callback(...args);
      }, ms);
      waiting.add(set + id);
      return id;
    });
    Reflect.set(globalThis, clear, (id: number) => {
      waiting.delete(set + id);
      realClear(id);
    });
  }
  watch("setTimeout", "clearTimeout");
  watch("setInterval", "clearInterval");
  watch("requestAnimationFrame", "cancelAnimationFrame");
  return waiting;
}
