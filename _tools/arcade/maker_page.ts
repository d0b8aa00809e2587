import type { GameId } from "@village-fete/games";
import {
  elementSource,
  folderOf,
  source,
  spritesOf,
  writePage,
  writeScript,
} from "./pages.ts";

const MADE_GAMES: GameId[] = ["mill-race", "milk-churns"];

export async function buildMakerPage(folder: string): Promise<void> {
  await writePage(folder, {
    title: "Level maker · Village Fete",
    description:
      "Lay out a mill race or fill some churns, and send it to a friend.",
    template: "maker/index.html",
    entry: "maker/main.ts",
    styles: [
      source("shell/inner_pages.css"),
      ...MADE_GAMES.map((id) => elementSource(`${folderOf(id)}/style.css`)),
      source("maker/maker.css"),
      source("maker/editors.css"),
    ],
    slots: {
      worker: await writeScript(folder, "maker/worker.ts"),
      scene: elementSource("mill_race/scene.html"),
      zoomButtons: elementSource("mill_race/controls.html"),
      sprites: spritesOf(MADE_GAMES) + source("maker/sprites.svg"),
    },
  });
}
