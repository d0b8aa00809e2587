// Wins a game in its element, by real clicks and keys, in any engine.
import { assert } from "@std/assert";
import {
  type AnyMove,
  type AnyState,
  type GameId,
  GAMES,
  type HillMove,
} from "../../../mod.ts";
import { after } from "../_games.ts";
import { ARROWS, buttonsFor } from "../_hands.ts";
import { holds, reaches, until } from "../_reading.ts";
import type { Driver } from "./_driver.ts";

/** Plays the first element of a game that the page has. */
export class Player {
  readonly #driver: Driver;
  readonly #game: GameId;

  constructor(driver: Driver, game: GameId) {
    this.#driver = driver;
    this.#game = game;
  }

  /** Waits for a position, and scrolls to it, since a game that is far down is not drawn. */
  async see(state: AnyState): Promise<void> {
    await holds(this.#driver, state);
    await this.#driver.evaluate(
      `document.querySelector("${this.#game}").scrollIntoView({ block: "nearest" })`,
    );
    await reaches(this.#driver, state);
  }

  /** Makes the library's hinted moves to the end, and gives the last position. */
  async win(puzzle: AnyState): Promise<AnyState> {
    await this.see(puzzle);
    if (this.#game === "cheese-rolling") await this.#stopTheClock();
    let state = puzzle;
    while (!state.over) {
      const move = GAMES[state.game].hint(state)!;
      await this.#make(move);
      state = after(state, [move]);
      await reaches(this.#driver, state);
    }
    await this.#has('#outcome[data-phase="won"]');
    return state;
  }

  async review(): Promise<void> {
    // The card takes no press in its first moments.
    const reach = `getComputedStyle(${this.#part("#outcome")}).pointerEvents`;
    await until(this.#driver, reach, (it) => assert(it !== "none"));
    await this.#click("#review-open");
    await this.#has(".reviewing");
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
    if (this.#game === "cheese-rolling") {
      return await this.#driver.press(ARROWS[move as HillMove]);
    }
    if (this.#game === "coconut-shy") {
      // The hint sets up the very aim that the library gave.
      await this.#click("#hint");
      await this.#has("#hint-ring.shown");
      return await this.#driver.press("Space");
    }
    for (const button of buttonsFor(this.#game, move)) {
      await this.#click(button);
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

  #has(selector: string): Promise<void> {
    const isThere = `Boolean(${this.#part(selector)})`;
    return until(this.#driver, isThere, (it) => assert(it, `No ${selector}`));
  }

  /** An expression for a part of the element. */
  #part(selector: string): string {
    const root = `document.querySelector("${this.#game}").shadowRoot`;
    return `${root}?.querySelector(${JSON.stringify(selector)})`;
  }
}
