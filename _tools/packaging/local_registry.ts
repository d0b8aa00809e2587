// Publishes the package to a JSR registry in a folder.
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { filesIn, writeFile } from "../project.ts";
import { STAND_INS } from "./outside.ts";

/** Lays out a registry that has only `@std`, and gives its `JSR_URL`. */
export function layOutStd(registry: string): string {
  const inUse = Deno.env.get("JSR_URL");
  const local = inUse?.startsWith("file:") ? inUse : STAND_INS;
  cpSync(join(fileURLToPath(local), "@std"), join(registry, "@std"), {
    recursive: true,
  });
  listChecksums(join(registry, "@std/random/0.1.5"));
  return pathToFileURL(`${registry}/`).href;
}

/** Adds the checksums of a version's files to its listing. Over HTTP, Deno requires them. */
function listChecksums(folder: string): void {
  const path = `${folder}_meta.json`;
  const listing = JSON.parse(Deno.readTextFileSync(path));
  for (const file of filesIn(folder)) {
    const bytes = Deno.readFileSync(join(folder, file));
    const digest = createHash("sha256").update(bytes).digest("hex");
    listing.manifest[`/${file}`] = {
      size: bytes.length,
      checksum: `sha256-${digest}`,
    };
  }
  Deno.writeTextFileSync(path, JSON.stringify(listing));
}

/** Lays out a registry with these files of a package, published just now, and gives its `JSR_URL`. */
export async function layOutRegistry(
  registry: string,
  root: string,
  files: string[],
): Promise<string> {
  const { name, version, exports } = config;
  const write = (path: string, text: string) =>
    writeFile(join(registry, name, path), text);
  const versions = { [version]: { createdAt: new Date() } };
  await write(
    "meta.json",
    JSON.stringify({ latest: version, versions }),
  );
  await write(
    `${version}_meta.json`,
    JSON.stringify({ exports, manifest: {} }),
  );
  for (const file of files) {
    await write(join(version, file), await Deno.readTextFile(join(root, file)));
  }
  // Deno reads one registry at a time, so this one needs `@std/random` too.
  return layOutStd(registry);
}
