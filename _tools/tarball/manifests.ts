// Writes the package's `package.json` files, which lead each tool to a format that it can load.
import { join, posix } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { ELEMENT_SCRIPTS, SCRIPTS } from "../build.ts";
import { writeFile } from "../project.ts";
import {
  COMMONJS_FOLDER,
  commonJsOf,
  ENTRY_POINTS,
  esModuleOf,
  SCRIPTS_FOLDER,
  specifierBetween,
  typesOf,
} from "./layout.ts";

const SUBPATHS = Object.keys(ENTRY_POINTS);

/** Defining a tag is a side effect, which a bundler must keep. The rules have none. */
const FILES_WITH_SIDE_EFFECTS = [".", COMMONJS_FOLDER, SCRIPTS_FOLDER]
  .map((folder) => `./${posix.join(folder, "elements")}/**/*.js`);

function withTypes(module: string): object {
  return { types: `./${typesOf(module)}`, default: `./${module}` };
}

/** What an entry point resolves to. A tool takes the first condition that it meets. */
function conditions(subpath: string): object {
  const esModule = withTypes(esModuleOf(subpath));
  return {
    // Bundlers and newer Nodes can `require` an ES module, and so need only one copy.
    "module": esModule,
    "module-sync": esModule,
    "require": withTypes(commonJsOf(subpath)),
    "default": esModule,
  };
}

function exportsField(): Record<string, object | string> {
  const exports: Record<string, object | string> = {};
  for (const subpath of SUBPATHS) exports[subpath] = conditions(subpath);
  for (const { file } of [...SCRIPTS, ...ELEMENT_SCRIPTS]) {
    const script = `${SCRIPTS_FOLDER}/${file}`;
    exports[`./${script}`] = withTypes(script);
  }
  exports["./package.json"] = "./package.json";
  return exports;
}

/** A tool that ignores `exports` reads these, from a folder named as the subpath. */
function folderFields(subpath: string): object {
  const manifest = posix.join(subpath, "package.json");
  return {
    type: "module",
    sideEffects: subpath.startsWith("./elements"),
    main: specifierBetween(manifest, commonJsOf(subpath)),
    module: specifierBetween(manifest, esModuleOf(subpath)),
    types: specifierBetween(manifest, typesOf(commonJsOf(subpath))),
  };
}

function rootManifest(repository: string | undefined): object {
  const allGames = `./${SCRIPTS_FOLDER}/village-fete.js`;
  return {
    name: config.name,
    version: config.version,
    description:
      "Four village-fair games: their rules, exact solvers and custom elements",
    license: config.license,
    repository: repository && { type: "git", url: `git+${repository}.git` },
    ...folderFields("."),
    sideEffects: FILES_WITH_SIDE_EFFECTS,
    exports: exportsField(),
    // What these CDNs serve when a URL names no file.
    jsdelivr: allGames,
    unpkg: allGames,
  };
}

/** Writes every manifest. `repository` is a web address, if one is known. */
export async function addManifests(
  root: string,
  repository: string | undefined,
): Promise<void> {
  const write = (folder: string, manifest: object): Promise<void> =>
    writeFile(
      join(root, folder, "package.json"),
      `${JSON.stringify(manifest, null, 2)}\n`,
    );
  await write(".", rootManifest(repository));
  for (const subpath of SUBPATHS) {
    if (subpath !== ".") await write(subpath, folderFields(subpath));
  }
  // Otherwise these would be read as ES modules, like the rest.
  await write(COMMONJS_FOLDER, { type: "commonjs" });
  await write(SCRIPTS_FOLDER, { type: "commonjs" });
}
