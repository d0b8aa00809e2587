// Writes the arcade as a folder of static files.
import { buildScripts } from "../build.ts";
import { buildFrontPage } from "./front_page.ts";
import { buildGamePage } from "./game_page.ts";
import { buildMakerPage } from "./maker_page.ts";
import { IDS } from "./pages.ts";

/** Builds the site. It links by relative paths, so it works from any folder of a host. */
export async function buildArcade(site: string): Promise<void> {
  await buildScripts(site);
  await buildFrontPage(site);
  for (const id of IDS) await buildGamePage(site, id);
  await buildMakerPage(site);
}
