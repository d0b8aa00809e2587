/**
 * Writes the npm tarball: `deno task pack [FOLDER]`. It needs `npm` and `tar`.
 *
 * `deno pack` gives one ES module for each source file, with its types, so the
 * root and the subpaths share their code. This adds what that leaves out: a copy
 * of `@std/random`, which npm cannot resolve, and the five scripts.
 *
 * @module
 */
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import config from "../deno.json" with { type: "json" };
import { BANNER, buildScripts, bundle, type Script, SCRIPTS } from "./build.ts";
import { DIST, run, scratchFolder, STD, writeFile } from "./project.ts";

/** The tarball's file name, as npm forms it. */
export const TARBALL = `${
  config.name.slice(1).replace("/", "-")
}-${config.version}.tgz`;

const STD_NOTICE =
  "/*! @std/random: copyright the Deno authors, MIT license. */";

/** The specifier by which one file imports another. */
function specifierBetween(importer: string, imported: string): string {
  const path = relative(dirname(importer), imported).replaceAll("\\", "/");
  return JSON.stringify(path.startsWith(".") ? path : `./${path}`);
}

/** Bundles each `@std` module that the package imports, and points the import at that copy. */
async function vendorStd(root: string): Promise<void> {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name.endsWith(".js"))) {
    let text = await Deno.readTextFile(join(root, file));
    // Anchored, since the examples in comments import `@std/assert`.
    for (const [line, name] of text.matchAll(/^import .*"(@std\/.+)";$/gm)) {
      const copy = join("_vendor", `${name}.js`);
      const code = await bundle(`export * from "${name}";`, ["--minify"]);
      await writeFile(join(root, copy), `${BANNER}\n${STD_NOTICE}\n${code}`);
      const specifier = specifierBetween(file, copy);
      text = text.replace(line, line.replace(`"${name}"`, specifier));
    }
    await Deno.writeTextFile(join(root, file), text);
  }
}

/** A script's types, both for `require` and for its global. */
function scriptTypes({ subpath, file, global }: Script): string {
  const typesOf = (key: Script["subpath"]): string => {
    const module = config.exports[key].replace(/\.ts$/, ".js");
    const specifier = specifierBetween(join("dist", file), module);
    return `typeof import(${specifier}, { with: { "resolution-mode": "import" } })`;
  };
  return `declare const ${global}:
  & ${typesOf(subpath)}
  & Pick<${typesOf(".")}, "dailySeed">;
export = ${global};
export as namespace ${global};
`;
}

/** Writes the scripts to the same paths as in a checkout. */
async function addScripts(root: string): Promise<void> {
  const dist = join(root, "dist");
  await buildScripts(dist);
  for (const script of SCRIPTS) {
    const path = join(dist, script.file.replace(/\.js$/, ".d.ts"));
    await writeFile(path, scriptTypes(script));
  }
  // Otherwise `require` would read them as ES modules, like the rest.
  await writeFile(join(dist, "package.json"), `{ "type": "commonjs" }\n`);
}

/** The package's `package.json`. */
function manifest(): object {
  const entry = (stem: string) => ({
    types: `${stem}.d.ts`,
    default: `${stem}.js`,
  });
  const modules = Object.entries(config.exports).map(([subpath, source]) =>
    [subpath, entry(source.replace(/\.ts$/, ""))] as const
  );
  const scripts = SCRIPTS.map(({ file }) =>
    [`./dist/${file}`, entry(`./dist/${file.replace(/\.js$/, "")}`)] as const
  );
  return {
    name: config.name,
    version: config.version,
    description: "The rules of four village-fair games, with exact solvers",
    license: config.license,
    type: "module",
    sideEffects: false,
    exports: {
      ...Object.fromEntries([...modules, ...scripts]),
      "./package.json": "./package.json",
    },
    // What these CDNs serve when a URL names no file.
    jsdelivr: "./dist/village-fete.js",
    unpkg: "./dist/village-fete.js",
  };
}

/** Writes the tarball into a folder. */
async function pack(folder: string): Promise<void> {
  await using scratch = await scratchFolder();
  const draft = join(scratch.path, "draft.tgz");
  await run("deno", ["pack", "--allow-dirty", "--no-source-maps", "-o", draft]);
  await run("tar", ["-xzf", draft], { cwd: scratch.path });

  const root = join(scratch.path, "package");
  await vendorStd(root);
  await addScripts(root);
  await writeFile(
    join(root, "package.json"),
    `${JSON.stringify(manifest(), null, 2)}\n`,
  );
  await Deno.mkdir(folder, { recursive: true });
  await run("npm", ["pack", "--pack-destination", folder], { cwd: root });
}

if (import.meta.main) {
  const folder = resolve(Deno.args[0] ?? DIST);
  await pack(folder);
  console.log(`Packed ${join(folder, TARBALL)} with the ${STD}.`);
}
