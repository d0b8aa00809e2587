// Gives the package the elements as ES modules, which share its rules and their own common code.
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import {
  BANNER,
  bundle,
  LIT_NOTICE,
  PROFILE_SCRIPT,
  specifierOf,
} from "../build.ts";
import { minifiedTextsFlag } from "../minify.ts";
import {
  filesIn,
  GAME_FOLDERS,
  ROOT,
  run,
  scratchFolder,
  writeFile,
} from "../project.ts";
import { esModuleOf, specifierBetween, typesOf } from "./layout.ts";

const ALL_GAMES = "elements/mod.js";
const EACH_GAME = GAME_FOLDERS.map((folder) => `elements/${folder}/mod.js`);

/** Files that hold only types, and so can be shipped as declarations. */
const TYPES = [
  "elements/types.ts",
  "elements/frameworks.d.ts",
  "elements/profile_types.ts",
  "elements/_shared/progress/status_types.ts",
  "elements/_shared/words/types.ts",
  "elements/_shared/words/game_types.ts",
];

/** An import of the rules. What follows the package's name is the first group. */
const RULES_IMPORT = new RegExp(`"${config.name}(/[a-z-]+)?"`, "g");

const RULES_LEFT_OUT = [
  `--external=${config.name}`,
  `--external=${config.name}/*`,
];

/** The bundler's name for shared code. It depends on where the build took place. */
const CHUNK_NAME = /chunk-\w{8}\.js/g;

/** Relative, for the sake of tools that ignore `exports`, and of CDNs. */
function importRulesByPath(file: string, code: string): string {
  return code.replace(
    RULES_IMPORT,
    (_, subpath = "") =>
      `"${specifierBetween(file, esModuleOf(`.${subpath}`))}"`,
  );
}

/** Writes a module for each game into a folder, and chunks of the code that they share. */
async function bundleGames(outdir: string): Promise<void> {
  await using sources = await scratchFolder();
  const entries = GAME_FOLDERS.map((it) => join(sources.path, it, "mod.js"));
  for (const [index, folder] of GAME_FOLDERS.entries()) {
    const module = JSON.stringify(join(ROOT, "elements", folder, "mod.ts"));
    // `require` makes the bundler put off running any of it, so a server runs none.
    await writeFile(
      entries[index]!,
      `if (globalThis.customElements) require(${module});`,
    );
  }
  await using texts = await scratchFolder();
  await run("deno", [
    "bundle",
    "--config=deno.json",
    "--platform=browser",
    "--code-splitting",
    "--minify",
    await minifiedTextsFlag(texts.path),
    ...RULES_LEFT_OUT,
    `--outdir=${outdir}`,
    ...entries,
  ]);
}

async function addModules(root: string): Promise<void> {
  await using bundled = await scratchFolder();
  await bundleGames(bundled.path);

  const chunks: string[] = [];
  const numberChunks = (text: string): string =>
    text.replace(CHUNK_NAME, (name) => {
      if (!chunks.includes(name)) chunks.push(name);
      return `_shared_${chunks.indexOf(name) + 1}.js`;
    });
  // The games come first, so that the order of their imports decides the numbers.
  const games = GAME_FOLDERS.map((folder) => `${folder}/mod.js`);
  for (const name of new Set([...games, ...filesIn(bundled.path)])) {
    const file = `elements/${numberChunks(name)}`;
    const text = await Deno.readTextFile(join(bundled.path, name));
    const code = importRulesByPath(file, numberChunks(text));
    const notices = games.includes(name) ? BANNER : `${BANNER}\n${LIT_NOTICE}`;
    await writeFile(join(root, file), `${notices}\n${code}`);
  }

  const imports = EACH_GAME
    .map((file) => `import "${specifierBetween(ALL_GAMES, file)}";\n`);
  await writeFile(join(root, ALL_GAMES), imports.join(""));
}

async function addTypes(root: string): Promise<void> {
  for (const source of TYPES) {
    const file = source.replace(/(\.d)?\.ts$/, ".d.ts");
    const text = await Deno.readTextFile(join(ROOT, source));
    const types = importRulesByPath(file, text).replaceAll('.ts";', '.js";');
    await writeFile(join(root, file), types);
  }
  for (const file of [ALL_GAMES, ...EACH_GAME]) {
    const pathTo = (name: string): string =>
      specifierBetween(file, `elements/${name}.js`);
    await writeFile(
      join(root, typesOf(file)),
      `import "${pathTo("frameworks")}";\n` +
        `export type * from "${pathTo("types")}";\n`,
    );
  }
}

/** It shares no chunk with the games, since it must also run on a server. */
async function addProfile(root: string): Promise<void> {
  const file = esModuleOf(PROFILE_SCRIPT.subpath);
  const source = `export { FeteProfile } from ${
    specifierOf(PROFILE_SCRIPT.entry)
  };`;
  const code = await bundle(source, ["--minify", ...RULES_LEFT_OUT]);
  await writeFile(
    join(root, file),
    `${BANNER}\n${importRulesByPath(file, code)}`,
  );
  await writeFile(
    join(root, typesOf(file)),
    `import type { FeteHistory, FeteProfileClass } from "./profile_types.js";
export type * from "./profile_types.js";
export type FeteProfile = FeteHistory;
export declare const FeteProfile: FeteProfileClass;
`,
  );
}

/** Writes `elements/`: a module for each game, one for all and one for `FeteProfile`, with their types. */
export async function addElements(root: string): Promise<void> {
  await addModules(root);
  await addProfile(root);
  await addTypes(root);
}
