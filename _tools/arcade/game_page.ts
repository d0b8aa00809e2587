import type { GameId } from "@village-fete/games";
import { titleOf } from "../../examples/titles.ts";
import { folderOf, IDS, partsOf, source, writePage } from "./pages.ts";

export function buildGamePage(folder: string, id: GameId): Promise<void> {
  const links = IDS.map((other) => {
    const current = other === id ? ' aria-current="page"' : "";
    return `<a class="game" href="../${other}/"${current}>${
      titleOf(other)
    }</a>`;
  });
  return writePage(folder, {
    title: `${titleOf(id)} · Village Fete`,
    description: `${partsOf(id).blurb} A new puzzle every day.`,
    template: "shell/page.html",
    entry: `${folderOf(id)}/main.ts`,
    styles: ["shell/inner_pages.css", "shell/game_page.css"].map(source),
    slots: {
      title: titleOf(id),
      links: links.join(""),
      element: `<${id}></${id}>`,
    },
  });
}
