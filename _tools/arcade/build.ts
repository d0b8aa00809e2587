// Writes the arcade as a folder of static files.
import { join } from "node:path";
import { titleOf } from "../../examples/titles.ts";
import { buildFrontPage } from "./front_page.ts";
import { buildGamePage } from "./game_page.ts";
import { buildMakerPage } from "./maker_page.ts";
import { writeManifest, writeWorkers } from "./offline.ts";
import { IDS } from "./pages.ts";

/** Builds into an empty folder. It links by relative paths, so it works from any folder of a host. */
export async function buildArcade(site: string): Promise<void> {
  const maker = join(site, "maker");
  await Promise.all([
    buildFrontPage(site),
    writeManifest(site, "Village Fete"),
    buildMakerPage(maker),
    writeManifest(maker, "Level maker"),
    ...IDS.flatMap((id) => [
      buildGamePage(join(site, id), id),
      writeManifest(join(site, id), titleOf(id)),
    ]),
  ]);
  await writeWorkers([site, ...IDS.map((id) => join(site, id))]);
}
