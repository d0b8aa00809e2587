// Publishes the package to a JSR registry in a folder.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { writeFile } from "../project.ts";
import { STAND_INS } from "./outside.ts";

/** Spells out the imports that `deno.json` maps, as JSR does on publishing. */
function withFullSpecifiers(source: string): string {
  for (const [name, specifier] of Object.entries(config.imports)) {
    source = source.replaceAll(`from "${name}`, `from "${specifier}`);
  }
  return source;
}

/** Lays out a registry with these files of a package, published just now, and gives its `JSR_URL`. */
export async function layOutRegistry(
  registry: string,
  root: string,
  files: string[],
): Promise<string> {
  // Deno reads one registry at a time, so this one needs `@std/random` too.
  const inUse = Deno.env.get("JSR_URL");
  const local = inUse?.startsWith("file:") ? inUse : STAND_INS;
  cpSync(
    join(fileURLToPath(local), "@std/random"),
    join(registry, "@std/random"),
    { recursive: true },
  );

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
    const source = await Deno.readTextFile(join(root, file));
    await write(join(version, file), withFullSpecifiers(source));
  }
  return pathToFileURL(`${registry}/`).href;
}
