import type { GameId } from "@village-fete/games";
import { join } from "node:path";
import {
  EASIEST_GRADE,
  GRADES,
} from "../../examples/arcade/shell/fete/graded.ts";
import { titleOf } from "../../examples/titles.ts";
import { writeFile } from "../project.ts";
import {
  copyInto,
  fill,
  HEAD_SLOTS,
  IDS,
  pageScript,
  partsOf,
  SHELL_FILES,
  source,
  spritesOf,
} from "./pages.ts";

/** Writes the front page, at the top of the site. */
export async function buildFrontPage(site: string): Promise<void> {
  await copyInto(site, [...SHELL_FILES, "front/front.css", "front/cards.css"]);
  await writeFile(join(site, "front.js"), await pageScript("front/main.ts"));
  await writeFile(join(site, "index.html"), frontPage());
}

function frontPage(): string {
  return fill(source("front/index.html"), {
    ...HEAD_SLOTS,
    cards: forEachGame("front/card.html"),
    practice: forEachGame("front/practice.html"),
    classics: forEachGame("front/classic.html"),
    sprites: spritesOf(IDS),
  });
}

function forEachGame(template: string): string {
  return IDS.map((id) =>
    fill(source(template), {
      id,
      title: titleOf(id),
      easiest: String(EASIEST_GRADE),
      grades: gradeLinks(id),
      ...partsOf(id),
    })
  ).join("");
}

function gradeLinks(id: GameId): string {
  return GRADES.map((grade) => {
    const label = `${titleOf(id)}, grade ${grade}`;
    return `<a class="button" href="${id}/?grade=${grade}" aria-label="${label}">${grade}</a>`;
  }).join("");
}
