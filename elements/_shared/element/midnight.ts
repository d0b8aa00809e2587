// Tells games when the date changes. They share one timer, which is set for the soonest midnight.
import { dayAt, nextMidnight } from "../progress/days.ts";

interface Watcher {
  readonly timeZone: string | undefined;
  readonly listener: () => void;
  day: string;
}

const watchers = new Set<Watcher>();
let timer: ReturnType<typeof setTimeout> | undefined;
let dueAt = Infinity;

/** The date in a zone, or else in the player's own. */
export function today(timeZone?: string): string {
  return dayAt(Date.now(), timeZone);
}

/** Listens for the date to change in a zone, or else in the player's own. */
export function onNewDay(
  timeZone: string | undefined,
  listener: () => void,
  signal: AbortSignal,
  page: EventTarget = globalThis,
): void {
  const watcher = { timeZone, listener, day: today(timeZone) };
  watchers.add(watcher);
  // A timer is late after a device sleeps, and the player may wake it in another zone.
  for (const type of ["visibilitychange", "pageshow", "focus"]) {
    page.addEventListener(type, () => checkDates(), { signal });
  }
  // Some devices wake without any of those events, so check on the player's first input too.
  for (const type of ["pointerover", "keydown"]) {
    page.addEventListener(type, () => {
      if (Date.now() >= dueAt) checkDates();
    }, { capture: true, signal });
  }
  signal.addEventListener("abort", () => {
    watchers.delete(watcher);
    setTimer();
  });
  setTimer();
}

function checkDates(): void {
  for (const watcher of watchers) {
    const day = today(watcher.timeZone);
    if (day === watcher.day) continue;
    watcher.day = day;
    watcher.listener();
  }
  setTimer();
}

function setTimer(): void {
  clearTimeout(timer);
  const zones = new Set([...watchers].map(({ timeZone }) => timeZone));
  if (zones.size === 0) return;
  dueAt = Math.min(...[...zones].map((zone) => nextMidnight(Date.now(), zone)));
  timer = setTimeout(checkDates, dueAt - Date.now());
}
