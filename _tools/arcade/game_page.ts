import type { GameId } from "@village-fete/games";
import { basename, join } from "node:path";
import { titleOf } from "../../examples/titles.ts";
import { SCRIPTS } from "../build.ts";
import { writeFile } from "../project.ts";
import {
  copyInto,
  fill,
  folderOf,
  HEAD_SLOTS,
  IDS,
  pageScript,
  partsOf,
  SHELL_FILES,
  source,
  spritesOf,
} from "./pages.ts";

/** Writes a game's page, in a folder named by its ID. */
export async function buildGamePage(site: string, id: GameId): Promise<void> {
  const folder = join(site, id);
  await writeFile(
    join(folder, "page.js"),
    await pageScript(`${folderOf(id)}/main.ts`),
  );
  await copyInto(folder, [
    ...SHELL_FILES,
    "shell/review.css",
    `${folderOf(id)}/page.css`,
  ]);
  await writeFile(join(folder, "index.html"), gamePage(id));
}

function gamePage(id: GameId): string {
  const links = IDS.map((other) => {
    const current = other === id ? ' aria-current="page"' : "";
    return `<a class="game" href="../${other}/"${current}>${
      titleOf(other)
    }</a>`;
  });
  return fill(source("shell/page.html"), {
    ...HEAD_SLOTS,
    title: titleOf(id),
    script: basename(
      SCRIPTS.find(({ subpath }) => subpath === `./${id}`)!.file,
    ),
    links: links.join(""),
    sprites: spritesOf([id]),
    controls: "",
    ...partsOf(id),
  });
}
