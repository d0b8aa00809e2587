// What lets a built folder be installed, and opened with no network.
import { join } from "node:path";
import { bundleScript } from "../build.ts";
import { filesIn, writeFile } from "../project.ts";
import { digestOf } from "./pages.ts";

const WORKER_FILE = "fete-worker.js";

const WORKBOX_NOTICE =
  "/*! Includes Workbox. Copyright 2018 Google LLC. MIT license: https://github.com/GoogleChrome/workbox/blob/v7/LICENSE */";

/** Installing from any of a site's pages gives an app that opens on that page. */
export function writeManifest(folder: string, name: string): Promise<void> {
  const manifest = {
    "name": name,
    "start_url": "./",
    "display": "standalone",
    "background_color": "#f8edd0",
    "theme_color": "#24513a",
    "icons": [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon.png", sizes: "512x512", type: "image/png" },
      // Its margin leaves the tent whole when a phone cuts it to a shape.
      {
        src: "icon.png",
        sizes: "512x512",
        type: "image/png",
        purpose: "maskable",
      },
    ],
  };
  return writeFile(join(folder, "manifest.json"), JSON.stringify(manifest));
}

/** Gives each folder a service worker that keeps all that the folder now holds. */
export async function writeWorkers(folders: readonly string[]): Promise<void> {
  const code = await bundleScript("examples/arcade/shell/worker.ts");
  for (const folder of folders) {
    const files = filesIn(folder).filter((url) => !url.endsWith(WORKER_FILE))
      .map((url) => ({
        url,
        revision: digestOf(Deno.readFileSync(join(folder, url))),
      }));
    await writeFile(
      join(folder, WORKER_FILE),
      `${WORKBOX_NOTICE}\nconst BUILT_FILES = ${
        JSON.stringify(files)
      };\n${code}`,
    );
  }
}
