import type { GameId } from "@village-fete/games";
import { GRADES } from "../../elements/_shared/progress/graded.ts";
import { titleOf } from "../../examples/titles.ts";
import { fill, IDS, partsOf, source, spritesOf, writePage } from "./pages.ts";

export function buildFrontPage(folder: string): Promise<void> {
  return writePage(folder, {
    title: "Village Fete",
    description:
      "Four village-fair puzzles a day, easiest on Monday and hardest on Sunday.",
    template: "front/index.html",
    entry: "front/main.ts",
    styles: ["front/front.css", "front/cards.css", "front/panels.css"].map(
      source,
    ),
    slots: {
      cards: forEachGame("front/card.html"),
      practice: forEachGame("front/practice.html"),
      classics: forEachGame("front/classic.html"),
      sprites: spritesOf(IDS),
    },
  });
}

function forEachGame(template: string): string {
  return IDS.map((id) =>
    fill(source(template), {
      id,
      title: titleOf(id),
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
