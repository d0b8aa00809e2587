// Reading a page, always by waiting for a condition.
import { assertEquals } from "@std/assert";
import { type AnyState, getGame } from "../../mod.ts";
import type { Locator, Page } from "../chromium.ts";
import { drawnIn, expectedOf } from "./_drawn.ts";
import { spokenAs } from "./_english.ts";

const PATIENCE_MS = 30_000;
const POLL_MS = 25;

export const AT_REST = '#stage[aria-busy="false"]';

/** Waits until the last move has been acted out. */
export async function settled(page: Page): Promise<void> {
  await page.locator(AT_REST).waitFor();
}

/** Waits until an element is showing, with some text in it. */
export async function shows(
  page: Page,
  selector: string,
  text: string | RegExp,
): Promise<void> {
  await page.locator(selector, { hasText: text }).waitFor();
}

/** A page of any engine. */
interface Readable {
  evaluate(expression: string): Promise<unknown>;
}

/** Waits until an expression's value in the page passes an assertion. */
export async function until<Value>(
  page: Readable,
  expression: string,
  check: (value: Value) => void,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (true) {
    try {
      return check(await page.evaluate(expression) as Value);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}

/** Waits until the game's first element has a position as its `state`, even in mid-animation. */
export function holds(page: Readable, state: AnyState): Promise<void> {
  const { history, puzzleCode } = getGame(state.game);
  // Not the whole state, since a shy's holds the best score of whoever opens it.
  const gist = (it: AnyState) => [puzzleCode(it), history(it), it.phase];
  return until(
    page,
    `JSON.stringify(document.querySelector("${state.game}").state)`,
    (text: string) => assertEquals(gist(JSON.parse(text)), gist(state)),
  );
}

/** The same, and then until the picture rests and shows it. */
export async function reaches(page: Readable, state: AnyState): Promise<void> {
  await holds(page, state);
  await isDrawn(page, state);
}

/** Waits until the board rests in a position that is not the element's `state`, as in a review. */
export async function pictures(page: Page, state: AnyState): Promise<void> {
  if (state.game !== "milk-churns") {
    const [own, other] = spokenAs(state)
      .map((hasText) => page.locator("#narration", { hasText }));
    await own!.or(other!).waitFor();
  }
  await isDrawn(page, state);
}

function isDrawn(page: Readable, state: AnyState): Promise<void> {
  const isAtRest = `document.querySelector("${state.game}").shadowRoot
    .querySelector('${AT_REST}')`;
  return until(
    page,
    `JSON.stringify(${isAtRest} ? ${drawnIn(state.game)} : "still moving")`,
    (text: string) => assertEquals(JSON.parse(text), expectedOf(state)),
  );
}

/** A figure on the scoreboard. */
export function counter(page: Page, label: string): Promise<string | null> {
  return page.textContent(`#counters dt:text-is("${label}") + dd`);
}

/** All of the page's storage. */
export function allStored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** Opens a list of saved games, and gives its entries once it is filled. */
export async function savedGames(
  page: Page,
  list: "#unfinished" | "#finished",
): Promise<Locator> {
  if (await page.getAttribute(list, "open") === null) {
    await page.click(`${list} summary`);
  }
  await page.locator(`${list} li`).first().waitFor();
  return page.locator(`${list} .saved-game`);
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

/** Runs in a page, before its own scripts. */
export function blockStorage(): void {
  Object.defineProperty(globalThis, "localStorage", {
    get(): never {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}
