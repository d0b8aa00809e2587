/**
 * Retakes `docs/arcade.png`: `deno task deno run -A _tools/browser/picture.ts`.
 *
 * @module
 */
import { join } from "node:path";
import { titleOf } from "../../examples/titles.ts";
import {
  type AnyState,
  cheeseRolling,
  coconutShy,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { ROOT, writeFile } from "../project.ts";
import { type Arcade, openArcade } from "./_arcade.ts";
import { after, linkTo, winningMoves } from "./_games.ts";
import { makeMove } from "./_hands.ts";

const PANEL = { width: 470, height: 380 };

/** A game, how many moves of its solution to skip, and how far into the next to stop. */
type Moment = readonly [puzzle: AnyState, moves: number, ms: number];

const MOMENTS: readonly Moment[] = [
  [milkChurns.start(5), 0, 830],
  [millRace.start("fete", 2), 7, 1900],
  [cheeseRolling.start("fete", 1), 10, 770],
  [coconutShy.start("scone"), 1, 900],
];

const SHEET_STYLE = `
  html { background: var(--canvas) }
  body { display: grid; grid-template-columns: auto auto; gap: 8px 20px;
    width: fit-content; padding: 44px 20px 10px }
  h2 { color: var(--red); font-size: 22px; text-align: center }
  img { display: block; margin-bottom: 4px; border-radius: 14px }`;

/** Photographs one game's stage, and gives the markup of its panel. */
async function photograph(
  arcade: Arcade,
  [puzzle, moves, ms]: Moment,
): Promise<string> {
  const state = after(puzzle, winningMoves(puzzle, moves));
  await using visit = await arcade.visit(linkTo(state), {
    motion: true,
    stoppedClock: true,
  });
  const stage = visit.page.locator("#stage");
  await stage.evaluate(({ style }, { width, height }) => {
    style.cssText =
      `position: fixed; inset: 0; z-index: 1; width: ${width}px; height: ${height}px`;
  }, PANEL);
  await makeMove(visit.page, "keyboard", state, winningMoves(state, 1)[0]!);
  await stage.focus();
  await visit.page.clock.runFor(ms);
  const file = `${state.game}.png`;
  await stage.screenshot({
    path: join(arcade.folder, "fete", file),
    animations: "disabled",
  });
  return `<div><img src="${file}"><h2>${titleOf(state.game)}</h2></div>`;
}

await using arcade = await openArcade();
const panels: string[] = [];
for (const moment of MOMENTS) panels.push(await photograph(arcade, moment));
await writeFile(
  join(arcade.folder, "fete", "sheet.html"),
  `<!DOCTYPE html><link rel="icon" href="icon.svg">
   <link rel="stylesheet" href="fete.css">
   <style>${SHEET_STYLE}</style>${panels.join("")}`,
);
await using sheet = await arcade.visit("sheet.html");
const path = join(ROOT, "docs", "arcade.png");
await sheet.page.locator("body").screenshot({ path });
console.log(`Wrote ${path}: ${(await Deno.stat(path)).size} bytes`);
