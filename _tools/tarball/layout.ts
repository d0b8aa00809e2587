// Where things are in the tarball. Paths are from its root, with forward slashes.
import { posix } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { ELEMENT_SCRIPTS } from "../build.ts";

const UNSCOPED_NAME = config.name.replace("@", "").replace("/", "-");

/** The tarball's file name, as npm forms it. */
export const TARBALL = `${UNSCOPED_NAME}-${config.version}.tgz`;

/** The folder that holds a CommonJS copy of every module. */
export const COMMONJS_FOLDER = "cjs";

/** The folder of the scripts, named as in a checkout. */
export const SCRIPTS_FOLDER = "dist";

/** The source of each entry point, by its subpath: JSR's, and the elements' as well. */
export const ENTRY_POINTS: Readonly<Record<string, string>> = {
  ...config.exports,
  ...Object.fromEntries(ELEMENT_SCRIPTS.map((it) => [it.subpath, it.entry])),
};

/** The ES module of an entry point. */
export function esModuleOf(subpath: string): string {
  return posix.normalize(ENTRY_POINTS[subpath]!).replace(/\.ts$/, ".js");
}

/** The CommonJS module of an entry point. */
export function commonJsOf(subpath: string): string {
  return posix.join(COMMONJS_FOLDER, esModuleOf(subpath));
}

/** The declaration file of a module. */
export function typesOf(module: string): string {
  return module.replace(/\.js$/, ".d.ts");
}

/** The relative specifier by which one file names another. */
export function specifierBetween(importer: string, imported: string): string {
  const path = posix.relative(posix.dirname(importer), imported);
  return path.startsWith("../") ? path : `./${path}`;
}
