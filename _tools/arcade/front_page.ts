import { join } from "node:path";
import { titleOf } from "../../examples/titles.ts";
import { writeFile } from "../project.ts";
import {
  copyInto,
  fill,
  HEAD_SLOTS,
  IDS,
  partsOf,
  SHELL_FILES,
  source,
  spritesOf,
} from "./pages.ts";

/** Writes the front page, at the top of the site. */
export async function buildFrontPage(site: string): Promise<void> {
  await copyInto(site, [...SHELL_FILES, "front/front.css"]);
  await writeFile(join(site, "index.html"), frontPage());
}

function frontPage(): string {
  const cards = IDS.map((id) =>
    fill(source("front/card.html"), { id, title: titleOf(id), ...partsOf(id) })
  );
  return fill(source("front/index.html"), {
    ...HEAD_SLOTS,
    cards: cards.join(""),
    sprites: spritesOf(IDS),
  });
}
