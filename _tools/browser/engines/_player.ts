// Wins a game in its element, by real clicks and keys, in any engine.
import {
  type AnyMove,
  type AnyState,
  type ChurnsMove,
  type GameId,
  GAMES,
  type HillMove,
  type RaceMove,
} from "../../../mod.ts";
import { after } from "../_games.ts";
import type { Driver, KeyName } from "./_driver.ts";

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

const HILL_KEYS: Record<HillMove, KeyName> = {
  left: "ArrowLeft",
  right: "ArrowRight",
  down: "ArrowDown",
  stay: "ArrowUp",
};

/** Plays the first element of a game that the page has. */
export class Player {
  readonly #driver: Driver;
  readonly #game: GameId;

  constructor(driver: Driver, game: GameId) {
    this.#driver = driver;
    this.#game = game;
  }

  /** Makes the library's hinted moves to the end, and gives the last position. */
  async win(puzzle: AnyState): Promise<AnyState> {
    await this.reaches(puzzle);
    if (this.#game === "cheese-rolling") await this.#stopTheClock();
    let state = puzzle;
    while (!state.over) {
      const move = GAMES[state.game].hint(state)!;
      await this.#make(move);
      state = after(state, [move]);
      await this.reaches(state);
    }
    await this.#shows('#outcome[data-phase="won"]', state.outcome!);
    return state;
  }

  /** Waits until the element rests in a position. */
  async reaches(state: AnyState): Promise<void> {
    await this.#shows("#narration", GAMES[state.game].describe(state));
    await this.#shows('#stage[aria-busy="false"]', "");
  }

  /** The computed value of a CSS property, on a part of the element. */
  styleOf(selector: string, property: string): Promise<unknown> {
    return this.#driver.evaluate(
      `getComputedStyle(${
        this.#part(selector)
      }).getPropertyValue("${property}")`,
    );
  }

  async #make(move: AnyMove): Promise<void> {
    switch (this.#game) {
      case "milk-churns":
        for (const churn of move as ChurnsMove) {
          await this.#click(`.place[aria-keyshortcuts="${churn + 1}"]`);
        }
        return;
      case "mill-race": {
        const [x, y] = move as RaceMove;
        return await this.#click(`[aria-label^="Column ${x}, row ${y}:"]`);
      }
      case "cheese-rolling":
        return await this.#driver.press(HILL_KEYS[move as HillMove]);
      case "coconut-shy":
        // The hint sets up the very aim that the library gave.
        await this.#click("#hint");
        await this.#shows("#message", "Hint:");
        return await this.#driver.press("Space");
    }
  }

  /** Chooses to play turn by turn, which leaves the focus in the game. */
  async #stopTheClock(): Promise<void> {
    const isChosen = `${this.#part("#turn-by-turn")}.checked`;
    if (await this.#driver.evaluate(isChosen)) {
      await this.#click("#turn-by-turn");
    }
    await this.#click("#turn-by-turn");
  }

  async #click(selector: string): Promise<void> {
    const { x, y, width, height } = await this.#driver.evaluate(
      `document.querySelector("${this.#game}").scrollIntoView({ block: "nearest" }),
       ${this.#part(selector)}.getBoundingClientRect().toJSON()`,
    ) as Record<"x" | "y" | "width" | "height", number>;
    await this.#driver.click(
      Math.round(x + width / 2),
      Math.round(y + height / 2),
    );
  }

  /** Waits until a part is there with some text in it, seen or not. */
  async #shows(selector: string, text: string): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (true) {
      const shown = await this.#driver
        .evaluate(`${this.#part(selector)}?.textContent`);
      if (typeof shown === "string" && shown.includes(text)) return;
      if (Date.now() > deadline) {
        throw new Error(`${selector} shows "${shown}", and never "${text}"`);
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** An expression for a part of the element. */
  #part(selector: string): string {
    const root = `document.querySelector("${this.#game}").shadowRoot`;
    return `${root}?.querySelector(${JSON.stringify(selector)})`;
  }
}
