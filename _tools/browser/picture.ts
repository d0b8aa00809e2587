/**
 * Retakes the pictures in `docs/`: `deno task deno run -A _tools/browser/picture.ts`.
 *
 * @module
 */
import { cpSync } from "node:fs";
import { join } from "node:path";
import type { GameId } from "../../mod.ts";
import { buildElementScripts } from "../build.ts";
import type { Page } from "../chromium.ts";
import { ROOT, writeFile } from "../project.ts";
import { openArcade } from "./_arcade.ts";
import {
  type Day,
  DAYS,
  flawed,
  pathOf,
  playedOn,
  puzzleOf,
  won,
} from "./_fete.ts";
import { after, winningMoves } from "./_games.ts";
import { makeMove } from "./_hands.ts";
import { settled } from "./_reading.ts";
import type { VisitOptions } from "./_site.ts";

const { thursday, friday, saturday } = DAYS;

/** The front page, down to the foot of its cards. */
const FRONT = { width: 1280, height: 712 };

const SHEET_STYLE = `
  body { display: grid; grid-template-columns: repeat(4, 1fr); gap: 6px 22px;
    width: ${FRONT.width}px; box-sizing: border-box; margin: 0; padding: 0 20px 14px; background: #f8edd0 }
  body > img { grid-column: 1 / -1; margin: 0 -20px }
  div img { display: block; box-sizing: border-box; width: 100%; margin-bottom: 8px;
    border: 5px solid #33261d; border-radius: 22px }
  h2 { margin: 0; color: #bd322b; font: 700 21px Georgia, serif; text-align: center }`;

await using arcade = await openArcade();

/** A regular's week so far. */
function weekOfPlay(): Record<string, string> {
  const wins = (day: Day, ...ids: GameId[]): Record<string, string>[] =>
    ids.map((id) => playedOn(day, won(puzzleOf(id, day))));
  return Object.assign(
    playedOn(friday, flawed(puzzleOf("mill-race", friday))),
    playedOn(saturday, flawed(puzzleOf("mill-race", saturday))),
    ...wins(DAYS.monday, "milk-churns", "mill-race", "coconut-shy"),
    ...wins(DAYS.tuesday, "cheese-rolling"),
    ...wins(thursday, "milk-churns", "coconut-shy"),
    ...wins(friday, "milk-churns", "cheese-rolling", "coconut-shy"),
    ...wins(saturday, "milk-churns"),
  );
}

/** Photographs a page once it is posed, and gives the markup of its image. */
async function photograph(
  name: string,
  path: string,
  options: VisitOptions,
  pose?: (page: Page) => Promise<void>,
): Promise<string> {
  await using page = await arcade.visit(path, {
    stoppedClock: true,
    ...options,
  });
  await pose?.(page);
  await page.screenshot({
    path: join(arcade.folder, "fete", `${name}.png`),
    animations: "disabled",
  });
  return `<img src="${name}.png">`;
}

/** Stops some way into a move of a day's solution. */
function inPlay(
  id: GameId,
  day: Day,
  moment: { moves: number; ms: number },
): Promise<string> {
  const puzzle = puzzleOf(id, day);
  const state = after(puzzle, winningMoves(puzzle, moment.moves));
  const options = { phone: true, motion: true, storage: playedOn(day, state) };
  return photograph(id, pathOf(id, day), options, async (page) => {
    await settled(page);
    await makeMove(page, "keyboard", state, winningMoves(state, 1)[0]!);
    await page.focus("#stage");
    await page.clock.runFor(moment.ms);
  });
}

function inArticle(section: string, dark: boolean): Promise<string> {
  return photograph(section, `/examples/article/#${section}`, {
    dark,
    screen: { width: 640, height: 860 },
  });
}

/** Lays photographs out on a page, and takes a picture of that. */
async function savePicture(name: string, markup: string): Promise<void> {
  await writeFile(
    join(arcade.folder, "fete", "sheet.html"),
    `<!DOCTYPE html><link rel="icon" href="icon.svg">${markup}`,
  );
  await using sheet = await arcade.visit("sheet.html");
  const path = join(ROOT, "docs", `${name}.png`);
  await sheet.locator("body").screenshot({ path });
  console.log(`Wrote ${path}: ${(await Deno.stat(path)).size} bytes`);
}

const storage = weekOfPlay();
const front = await photograph("front", "", { storage, screen: FRONT });
const phones = {
  "Pour": await inPlay("milk-churns", thursday, { moves: 1, ms: 830 }),
  "Review a mistake": await photograph(
    "review",
    pathOf("mill-race", friday),
    { phone: true, storage },
    async (page) => {
      await page.tap("#review-open");
      await page.locator("#review-better").waitFor();
    },
  ),
  "Chase": await inPlay("cheese-rolling", saturday, { moves: 10, ms: 600 }),
  "Throw": await inPlay("coconut-shy", saturday, { moves: 1, ms: 900 }),
};

const panels = Object.entries(phones)
  .map(([title, image]) => `<div>${image}<h2>${title}</h2></div>`);
await savePicture(
  "arcade",
  `<style>${SHEET_STYLE}</style>${front}${panels.join("")}`,
);

const article = join("examples", "article");
cpSync(join(ROOT, article), join(arcade.folder, article), { recursive: true });
await buildElementScripts(join(arcade.folder, "dist"));
await savePicture(
  "elements",
  `<body style="display: flex; width: fit-content; margin: 0">${await inArticle(
    "mill",
    false,
  )}${await inArticle("shy", true)}`,
);
