// Copies `@std/random` into the package, since npm cannot resolve it.
import { join } from "node:path";
import { bundle, withNotices } from "../build.ts";
import { filesIn, ROOT, writeFile } from "../project.ts";
import { specifierBetween } from "./layout.ts";

/** An import of `@std/random`, as `deno pack` renames it. */
const STD_IMPORT = /"@jsr\/std__random\/([^"]+)"/g;

const LICENSE_FILE = "THIRD_PARTY_LICENSES.txt";

function copyOf(subpath: string): string {
  return `_vendor/@std/random/${subpath}.js`;
}

/** The package at the exact version that the library imports, which `deno pack` widens to a range. */
async function pinnedPackage(): Promise<string> {
  const source = await Deno.readTextFile(join(ROOT, "_shared/random.ts"));
  return /jsr:@std\/random@[^/]+/.exec(source)![0];
}

/** Points every import of `@std/random` at a copy, and gives the subpaths that were imported. */
async function redirectImports(root: string): Promise<Set<string>> {
  const subpaths = new Set<string>();
  for (const file of filesIn(root).filter((path) => path.endsWith(".js"))) {
    const code = await Deno.readTextFile(join(root, file));
    const redirected = code.replace(STD_IMPORT, (_, subpath: string) => {
      subpaths.add(subpath);
      return `"${specifierBetween(file, copyOf(subpath))}"`;
    });
    await writeFile(join(root, file), redirected);
  }
  return subpaths;
}

/** Adds a copy of each `@std` module that the package imports, and their licence. */
export async function vendorStd(root: string): Promise<void> {
  const pinned = await pinnedPackage();
  for (const subpath of await redirectImports(root)) {
    const code = await bundle(`export * from "${pinned}/${subpath}";`, [
      "--minify",
    ]);
    await writeFile(join(root, copyOf(subpath)), withNotices(code));
  }
  await Deno.copyFile(
    new URL(LICENSE_FILE, import.meta.url),
    join(root, LICENSE_FILE),
  );
}
