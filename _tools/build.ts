/**
 * Writes the script-tag bundles of the rules and of the elements: `deno task build [FOLDER]`.
 *
 * @module
 */
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import config from "../deno.json" with { type: "json" };
import {
  DIST,
  GAME_FOLDERS,
  ROOT,
  run,
  scratchFolder,
  STD,
  writeFile,
} from "./project.ts";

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

/** The scripts that define tags: each one's module, and its path under `dist/`. */
export const ELEMENT_SCRIPTS: readonly { entry: string; file: string }[] = [
  ...GAME_FOLDERS.map((folder) => ({
    entry: `elements/${folder}/mod.ts`,
    file: `elements/${folder.replaceAll("_", "-")}.js`,
  })),
  { entry: "elements/mod.ts", file: "elements/village-fete.js" },
];

/** The URL of a file in the checkout. */
export function urlOf(path: string): string {
  return pathToFileURL(join(ROOT, path)).href;
}

/** A module of the checkout, as a quoted specifier that works from any folder. */
export function specifierOf(path: string): string {
  return JSON.stringify(urlOf(path));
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

/** Says what a file was built from, for the release guard to read. */
export const BANNER = `/*! Village Fete ${config.version}, ${STD} */`;

const STD_NOTICE =
  "/*! Includes @std/random. Copyright 2018-2026 the Deno authors. MIT license: https://github.com/denoland/std/blob/main/LICENSE */";

const LIT_NOTICE =
  "/*! Includes @lit/reactive-element. Copyright 2017 Google LLC. BSD-3-Clause license: https://github.com/lit/lit/blob/main/LICENSE */";

/** Heads code that holds `@std/random`. Minifiers keep comments of this form. */
export function withNotices(code: string): string {
  return `${BANNER}\n${STD_NOTICE}\n${code}`;
}

/** The text of a function that makes a library `module.exports`, or else a global. */
function exposeAs(global: string): string {
  // An element with the id "module" is a global too, but it has no `exports`.
  const isCommonJs = `typeof module=="object"&&module?.exports`;
  return `library=>${isCommonJs}?module.exports=library:globalThis.${global}=library`;
}

/**
 * A statement that never runs. Node finds the names that can be imported from a
 * CommonJS file by reading its text, and this is a form that it recognises.
 */
function exportsHint(names: string[]): string {
  return `0&&(module.exports={${names.join()}});`;
}

/** The text of one script: all that its module exports, and `dailySeed`. */
async function scriptText({ subpath, global }: Script): Promise<string> {
  const source = config.exports[subpath];
  const ownNames = Object.keys(await import(urlOf(source)))
    .filter((name) => name !== "dailySeed");
  const names = [...ownNames, "dailySeed"];
  // `deno bundle` cannot name a global, so the entry hands its exports to
  // `expose`, a parameter of the function that is wrapped round it below.
  const code = await bundle(
    `import { dailySeed } from ${specifierOf("_shared/daily_seed.ts")};
     import { ${ownNames.join()} } from ${specifierOf(source)};
     expose({ ${names.join()} });`,
    ["--minify"],
  );
  const wrapped = `(expose=>{${code.trim()}})(${exposeAs(global)});`;
  return withNotices(`${wrapped}\n${exportsHint(names)}\n`);
}

/** Bundles a module of the checkout as a classic script. */
export function bundleScript(path: string): Promise<string> {
  return bundle(`import ${specifierOf(path)};`, ["--format=iife", "--minify"]);
}

/** The same, with the notices of all that the elements include. */
export async function bundleWithElements(path: string): Promise<string> {
  return withNotices(`${LIT_NOTICE}\n${await bundleScript(path)}`);
}

export async function buildRulesScripts(folder: string): Promise<void> {
  for (const script of SCRIPTS) {
    await writeFile(join(folder, script.file), await scriptText(script));
  }
}

export async function buildElementScripts(folder: string): Promise<void> {
  for (const { entry, file } of ELEMENT_SCRIPTS) {
    await writeFile(join(folder, file), await bundleWithElements(entry));
  }
}

/** Writes every script into a folder. */
export async function buildScripts(folder: string): Promise<void> {
  await buildRulesScripts(folder);
  await buildElementScripts(folder);
}

/** A file's size after `gzip -9`. */
export async function gzippedSize(path: string): Promise<number> {
  return gzipSync(await Deno.readFile(path), { level: 9 }).length;
}

if (import.meta.main) {
  const folder = resolve(Deno.args[0] ?? DIST);
  await buildScripts(folder);
  for (const { file } of [...SCRIPTS, ...ELEMENT_SCRIPTS]) {
    const size = await gzippedSize(join(folder, file));
    console.log(`${file.padEnd(28)} ${size} bytes gzipped`);
  }
  console.log(`Built with the ${STD}.`);
}
