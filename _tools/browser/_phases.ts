// Takes a game's element through each of its looks.
import type { FeteElement } from "../../elements/types.ts";
import { type AnyMove, type AnyState, getGame } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { flawed } from "./_fete.ts";
import { after } from "./_games.ts";
import { settled } from "./_reading.ts";

export const EVERY_CONTROL = 'controls="hint solver restart review share"';

/** Gives the name of each phase, once the page rests in it. */
export async function* phasesOf(
  page: Page,
  puzzle: AnyState,
): AsyncGenerator<string> {
  const rules = getGame(puzzle.game);
  const press = (button: string) => page.dispatchEvent(button, "click");
  const play = (state: AnyState) =>
    page.locator(puzzle.game).evaluate(
      (it: FeteElement, moves) => moves.forEach((move) => it.play(move)),
      rules.history(state) as AnyMove[],
    );
  let hopeless = puzzle;
  for (let left = 40; left > 0 && rules.solve(hopeless); left--) {
    const next = after(hopeless, rules.legalMoves(hopeless).slice(-1));
    if (!next.over) hopeless = next;
  }
  const steps = {
    // With reduced motion the hill begins turn by turn, and then has no "Ready?".
    "fresh": () => puzzle.game === "cheese-rolling" && press("#turn-by-turn"),
    "how to play": () => press("#help"),
    "hint": () => press("#help").then(() => press("#hint")),
    "result": () => play(flawed(puzzle)),
    "review": () => press("#review-open"),
    "second try": () => press("#review-close").then(() => press("#again")),
    "going badly": () => play(hopeless),
    // With no clipboard, the text is shown for copying by hand.
    "sharing": async () => {
      await page.evaluate("delete Navigator.prototype.clipboard");
      await press("#share");
      await page.locator("textarea:visible").waitFor();
    },
  };
  for (const [phase, step] of Object.entries(steps)) {
    await step();
    await settled(page);
    yield phase;
  }
}
