// What lets a built folder be installed, and opened with no network.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { bundleScript } from "../build.ts";
import { filesIn, writeFile } from "../project.ts";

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

/** How Workbox knows a file. With an `integrity`, it keeps no other bytes under that name. */
function entryOf(folder: string, url: string): object {
  const content = Deno.readFileSync(join(folder, url));
  const revision = createHash("sha256").update(content).digest("base64");
  // Hosts add to pages, so the worker has its own test of those.
  if (url.endsWith(".html")) return { url, revision };
  return { url, revision, integrity: `sha256-${revision}` };
}

/** Gives each folder a service worker that keeps all that the folder now holds. */
export async function writeWorkers(folders: readonly string[]): Promise<void> {
  const code = await bundleScript("examples/arcade/shell/worker.ts");
  for (const folder of folders) {
    const files = filesIn(folder).filter((url) => !url.endsWith(WORKER_FILE))
      .map((url) => entryOf(folder, url));
    await writeFile(
      join(folder, WORKER_FILE),
      `${WORKBOX_NOTICE}\nconst BUILT_FILES = ${
        JSON.stringify(files)
      };\n${code}`,
    );
  }
}
