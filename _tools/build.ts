/**
 * Writes the five script-tag bundles: `deno task build [FOLDER]`.
 *
 * @module
 */
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import config from "../deno.json" with { type: "json" };
import { DIST, ROOT, run, scratchFolder, STD, writeFile } from "./project.ts";

/** One classic script. */
export interface Script {
  /** Its key in `deno.json`'s `exports`. */
  readonly subpath: keyof typeof config.exports;
  /** Its path under `dist/`. */
  readonly file: string;
  /** The global that it defines. */
  readonly global: string;
}

export const SCRIPTS: readonly Script[] = [
  {
    subpath: "./milk-churns",
    file: "milk-churns/churns.js",
    global: "MilkChurns",
  },
  { subpath: "./mill-race", file: "mill-race/race.js", global: "MillRace" },
  {
    subpath: "./cheese-rolling",
    file: "cheese-rolling/hill.js",
    global: "CheeseRolling",
  },
  {
    subpath: "./coconut-shy",
    file: "coconut-shy/shy.js",
    global: "CoconutShy",
  },
  { subpath: ".", file: "village-fete.js", global: "VillageFete" },
];

/** A module of the checkout, as a specifier that works from any folder. */
export function specifierOf(path: string): string {
  return JSON.stringify(pathToFileURL(join(ROOT, path)).href);
}

/** Bundles an entry module, given as source text, for browsers. */
export async function bundle(source: string, flags: string[]): Promise<string> {
  await using scratch = await scratchFolder();
  const entry = join(scratch.path, "entry.ts");
  await Deno.writeTextFile(entry, source);
  return await run("deno", [
    "bundle",
    "--config=deno.json",
    "--platform=browser",
    ...flags,
    entry,
  ]);
}

/** The first line of every built file. */
export const BANNER = `/*! Village Fete ${config.version}, ${STD} */`;

/** The text of one script. */
async function scriptText({ subpath, global }: Script): Promise<string> {
  const entry = specifierOf(config.exports[subpath]);
  const exported = Object.keys(await import(JSON.parse(entry)));
  const names = exported.filter((name) => name !== "dailySeed").join();
  // `deno bundle` cannot name a global, and its CommonJS helpers would cost each
  // script 300 bytes. So the entry hands a plain object to the wrapper's `expose`.
  const code = await bundle(
    `import { dailySeed } from ${specifierOf("_shared/daily_seed.ts")};
     import { ${names} } from ${entry};
     expose({ ${names}, dailySeed });`,
    ["--minify"],
  );
  // An element with the id "module" is a global too, but it has no `exports`.
  const expose =
    `e=>typeof module=="object"&&module?.exports?module.exports=e:globalThis.${global}=e`;
  return `${BANNER}\n(expose=>{${code.trim()}})(${expose});\n`;
}

/** Writes every script into a folder. */
export async function buildScripts(folder: string): Promise<void> {
  for (const script of SCRIPTS) {
    await writeFile(join(folder, script.file), await scriptText(script));
  }
}

/** A file's size after `gzip -9`. */
export async function gzippedSize(path: string): Promise<number> {
  return gzipSync(await Deno.readFile(path), { level: 9 }).length;
}

if (import.meta.main) {
  const folder = resolve(Deno.args[0] ?? DIST);
  await buildScripts(folder);
  for (const { file } of SCRIPTS) {
    const size = await gzippedSize(join(folder, file));
    console.log(`${file.padEnd(24)} ${size} bytes gzipped`);
  }
  console.log(`Built with the ${STD}.`);
}
