// One game of each kind, won in Safari's engine.
import { assertEquals } from "@std/assert";
// @ts-types="npm:@types/selenium-webdriver@4.35.7"
import { By, Key, type WebDriver } from "npm:selenium-webdriver@4.49.0";
import {
  type AnyMove,
  type AnyState,
  type ChurnsMove,
  GAMES,
  type HillMove,
} from "../../../mod.ts";
import { buildArcade } from "../../arcade/build.ts";
import { serveFolder } from "../../arcade/static_server.ts";
import { scratchFolder } from "../../project.ts";
import { after, linkTo, PUZZLES } from "../_games.ts";
import { launchWebKit } from "./_webkit.ts";

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

const HILL_KEYS: Record<HillMove, string> = {
  left: Key.ARROW_LEFT,
  right: Key.ARROW_RIGHT,
  down: Key.ARROW_DOWN,
  stay: Key.ARROW_UP,
};

/** Waits until an element is there with some text in it, seen or not. */
async function shows(
  driver: WebDriver,
  selector: string,
  text = "",
): Promise<void> {
  const script =
    "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])";
  await driver.wait(
    () => driver.executeScript<boolean>(script, selector, text),
    PATIENCE_MS,
    `${selector} never showed "${text}"`,
    POLL_MS,
  );
}

async function reaches(driver: WebDriver, state: AnyState): Promise<void> {
  await shows(driver, "#narration", GAMES[state.game].describe(state));
  await shows(driver, '#stage[aria-busy="false"]');
}

/** Makes the move that the library hints. Two of the pages set it up themselves. */
async function takeHint(
  driver: WebDriver,
  { game }: AnyState,
  move: AnyMove,
): Promise<void> {
  const type = (...keys: string[]) =>
    driver.actions().sendKeys(...keys).perform();
  if (game === "cheese-rolling") return await type(HILL_KEYS[move as HillMove]);
  if (game === "milk-churns") {
    return await type(...(move as ChurnsMove).map((at) => String(at + 1)));
  }
  await driver.findElement(By.id("hint")).click();
  await shows(driver, "#message", "Hint:");
  await type(Key.SPACE);
}

Deno.test("WebKit", async (test) => {
  await using stack = new AsyncDisposableStack();
  const site = stack.use(await scratchFolder()).path;
  await buildArcade(site);
  const { addr } = stack.use(serveFolder(site, 0));
  const driver = await launchWebKit(stack);

  for (const puzzle of PUZZLES) {
    await test.step(`wins ${puzzle.game}, and keeps the win`, async () => {
      await driver.get(`http://127.0.0.1:${addr.port}/${linkTo(puzzle)}`);
      if (puzzle.game === "cheese-rolling") {
        const turnByTurn = await driver.findElement(By.id("turn-by-turn"));
        if (!await turnByTurn.isSelected()) await turnByTurn.click();
      }
      let state = puzzle;
      while (!state.over) {
        await reaches(driver, state);
        const move = GAMES[state.game].hint(state)!;
        await takeHint(driver, state, move);
        state = after(state, [move]);
      }
      await shows(driver, '#outcome[data-phase="won"]', state.outcome!);
      await driver.navigate().refresh();
      await reaches(driver, state);

      const stage = driver.findElement(By.id("stage"));
      assertEquals(await stage.getCssValue("-webkit-user-select"), "none");
    });
  }
});
