// One timer, for the next midnight that any game is waiting for.
import { DAY_MS, dayAt, HOUR_MS, MINUTE_MS } from "../progress/days.ts";

/** Every zone's midnight falls on one of these. */
const QUARTER_HOUR_MS = 15 * MINUTE_MS;
/** With room for a change of the clocks. */
const LONGEST_DAY_MS = DAY_MS + 2 * HOUR_MS;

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
  // Some wake with none of those, and then the player's hand is the first sign.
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

export function nextMidnight(timeZone?: string): number {
  const now = Date.now();
  const day = dayAt(now, timeZone);
  let before = Math.floor(now / QUARTER_HOUR_MS);
  let after = before + LONGEST_DAY_MS / QUARTER_HOUR_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAt(middle * QUARTER_HOUR_MS, timeZone) === day) before = middle;
    else after = middle;
  }
  return after * QUARTER_HOUR_MS;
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
  dueAt = Math.min(...[...zones].map(nextMidnight));
  timer = setTimeout(checkDates, dueAt - Date.now());
}
