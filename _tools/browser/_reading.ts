// Reading a page, always by waiting for a condition.
import { assertEquals } from "@std/assert";
import { type AnyState, GAMES } from "../../mod.ts";
import type { Page } from "../chromium.ts";

/** Waits until the last move has been acted out. */
export async function settled(page: Page): Promise<void> {
  await page.locator('#stage[aria-busy="false"]').waitFor();
}

/** Waits until an element is showing, with some text in it. */
export async function shows(
  page: Page,
  selector: string,
  text: string,
): Promise<void> {
  await page.locator(selector, { hasText: text }).waitFor();
}

/** Waits until the page rests in a position, as its live region tells it. */
export async function reaches(page: Page, state: AnyState): Promise<void> {
  const description = GAMES[state.game].describe(state);
  await shows(page, "#narration", description);
  await settled(page);
  assertEquals(await page.textContent("#narration"), description);
}

/** A figure on the scoreboard. */
export function counter(page: Page, label: string): Promise<string | null> {
  return page.textContent(`#counters dt:text-is("${label}") + dd`);
}

/** What the page has stored under a key. */
export function stored(page: Page, key: string): Promise<string | null> {
  return page.evaluate(
    (key) => localStorage.getItem(`village-fete:${key}`),
    key,
  );
}

/** Stores something, as an earlier visit might have. */
export function store(page: Page, key: string, value: string): Promise<void> {
  return page.evaluate(
    ({ key, value }) => localStorage.setItem(`village-fete:${key}`, value),
    { key, value },
  );
}

/** Runs a stopped clock on until an element shows. */
export async function runUntil(
  page: Page,
  selector: string,
  stepMs = 500,
): Promise<void> {
  for (let steps = 0; !await page.isVisible(selector); steps++) {
    if (steps === 400) throw new Error(`${selector} never showed`);
    await page.clock.runFor(stepMs);
  }
}
