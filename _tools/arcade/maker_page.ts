import type { GameId } from "@village-fete/games";
import { join } from "node:path";
import { SCRIPTS } from "../build.ts";
import { writeFile } from "../project.ts";
import {
  copyInto,
  fill,
  folderOf,
  HEAD_SLOTS,
  pageScript,
  partsOf,
  SHELL_FILES,
  source,
  spritesOf,
} from "./pages.ts";

const MADE_GAMES: GameId[] = ["mill-race", "milk-churns"];

/** Writes the level maker, in `maker/`. The games' scripts must be in the site already. */
export async function buildMakerPage(site: string): Promise<void> {
  const folder = join(site, "maker");
  const scripts = MADE_GAMES.map((id) => builtScript(site, id)).join("");
  const files = {
    "games.js": scripts,
    "games.css": MADE_GAMES.map((id) => source(`${folderOf(id)}/page.css`))
      .join("\n"),
    "page.js": await pageScript("maker/main.ts"),
    "worker.js": `importScripts("games.js");\n${await pageScript(
      "maker/worker.ts",
    )}`,
    "index.html": fill(source("maker/index.html"), {
      ...HEAD_SLOTS,
      zoomButtons: partsOf("mill-race").controls!,
      sprites: spritesOf(MADE_GAMES) + source("maker/sprites.svg"),
    }),
  };
  for (const [name, text] of Object.entries(files)) {
    await writeFile(join(folder, name), text);
  }
  await copyInto(folder, [
    ...SHELL_FILES,
    "maker/maker.css",
    "maker/benches.css",
  ]);
}

function builtScript(site: string, id: GameId): string {
  const { file } = SCRIPTS.find(({ subpath }) => subpath === `./${id}`)!;
  return Deno.readTextFileSync(join(site, file));
}
