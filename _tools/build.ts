/**
 * Writes the script-tag bundles of the rules and of the elements: `deno task build [FOLDER]`.
 *
 * @module
 */
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import config from "../deno.json" with { type: "json" };
import { compress, minifiedTextsFlag, untemplate } from "./minify.ts";
import {
  DIST,
  GAME_FOLDERS,
  run,
  scratchFolder,
  STD,
  urlOf,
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

/** One classic script in `dist/elements/`. */
export interface ElementScript {
  /** The import path that gives the same, as a key of the npm package's `exports`. */
  readonly subpath: string;
  /** Its module in the checkout. */
  readonly entry: string;
  /** Its path under `dist/`. */
  readonly file: string;
}

/** It defines no tag, and runs anywhere. */
export const PROFILE_SCRIPT: ElementScript = {
  subpath: "./elements/profile",
  entry: "elements/profile.ts",
  file: "elements/profile.js",
};

export const ELEMENT_SCRIPTS: readonly ElementScript[] = [
  ...GAME_FOLDERS.map((folder) => {
    const id = folder.replaceAll("_", "-");
    return {
      subpath: `./elements/${id}`,
      entry: `elements/${folder}/mod.ts`,
      file: `elements/${id}.js`,
    };
  }),
  {
    subpath: "./elements",
    entry: "elements/mod.ts",
    file: "elements/village-fete.js",
  },
  PROFILE_SCRIPT,
];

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

export const LIT_NOTICE =
  "/*! Includes @lit/reactive-element. Copyright 2017, 2019 Google LLC. BSD-3-Clause license: https://github.com/lit/lit/blob/main/LICENSE */";

/** Heads code that holds `@std/random`. Minifiers keep comments of this form. */
export function withNotices(code: string): string {
  return `${BANNER}\n${STD_NOTICE}\n${code}`;
}

/** Heads code that holds the elements, and so Lit as well. */
function withElementNotices(code: string): string {
  return withNotices(`${LIT_NOTICE}\n${code}`);
}

/** An element with the id "module" is a global too, but it has no `exports`. */
const IS_COMMONJS = `typeof module=="object"&&module?.exports`;

/** The text of a function that makes a library `module.exports`, or else a global. */
function exposeAs(global: string): string {
  return `library=>${IS_COMMONJS}?module.exports=library:globalThis.${global}=library`;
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
  return withNotices(`${await untemplate(wrapped)}\n${exportsHint(names)}\n`);
}

/** Bundles a module of the checkout as a classic script, with any statements that follow it. */
export async function bundleScript(
  path: string,
  more: string = "",
): Promise<string> {
  await using texts = await scratchFolder();
  return await bundle(`import ${specifierOf(path)};${more}`, [
    "--format=iife",
    "--minify",
    await minifiedTextsFlag(texts.path),
  ]);
}

/** Has Chromium compile a script as it arrives, off the main thread, and not at each first call. */
export const COMPILE_HINT = "//# allFunctionsCalledOnLoad";

const IMPORT_PROFILE = `import { FeteProfile } from ${
  specifierOf(PROFILE_SCRIPT.entry)
};`;

/** The text of a script that defines tags. Where there is no DOM, it does nothing. */
async function elementScriptText(entry: string): Promise<string> {
  const profile = entry === "elements/mod.ts"
    ? `${IMPORT_PROFILE} globalThis.FeteProfile = FeteProfile;`
    : "";
  const code = `if (globalThis.customElements) {${await bundleScript(
    entry,
    profile,
  )}}`;
  return withElementNotices(`${COMPILE_HINT}\n${await compress(code)}`);
}

async function profileScriptText(): Promise<string> {
  const bundled = await bundle(`${IMPORT_PROFILE} expose(FeteProfile);`, [
    "--minify",
  ]);
  const expose =
    `FeteProfile=>${IS_COMMONJS}?module.exports={FeteProfile}:globalThis.FeteProfile=FeteProfile`;
  const code = await compress(`(expose=>{${bundled}})(${expose});`);
  return withNotices(`${code}${exportsHint(["FeteProfile"])}\n`);
}

export async function buildRulesScripts(folder: string): Promise<void> {
  await Promise.all(
    SCRIPTS.map(async (script) =>
      await writeFile(join(folder, script.file), await scriptText(script))
    ),
  );
}

export async function buildElementScripts(
  folder: string,
  scripts: readonly ElementScript[] = ELEMENT_SCRIPTS,
): Promise<void> {
  await Promise.all(
    scripts.map(async ({ entry, file }) => {
      const text = entry === PROFILE_SCRIPT.entry
        ? profileScriptText()
        : elementScriptText(entry);
      await writeFile(join(folder, file), await text);
    }),
  );
}

/** Writes every script into a folder. */
export async function buildScripts(folder: string): Promise<void> {
  await Promise.all([buildRulesScripts(folder), buildElementScripts(folder)]);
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
