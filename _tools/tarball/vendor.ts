// Copies `@std/random` into the package, since npm cannot resolve it.
import { join } from "node:path";
import { bundle, withNotices } from "../build.ts";
import { filesIn, writeFile } from "../project.ts";
import { specifierBetween } from "./layout.ts";

/** The name in an import of `@std`. Anchored, since examples in comments import `@std/assert`. */
const STD_IMPORT = /(?<=^(?:import|export) .*")@std\/[^"]+(?=";$)/gm;

const LICENSE_FILE = "THIRD_PARTY_LICENSES.txt";

function copyOf(name: string): string {
  return `_vendor/${name}.js`;
}

/** Points every import of `@std` at a copy, and gives the names that were imported. */
async function redirectImports(root: string): Promise<Set<string>> {
  const names = new Set<string>();
  for (const file of filesIn(root).filter((path) => path.endsWith(".js"))) {
    const code = await Deno.readTextFile(join(root, file));
    const redirected = code.replace(STD_IMPORT, (name) => {
      names.add(name);
      return specifierBetween(file, copyOf(name));
    });
    await writeFile(join(root, file), redirected);
  }
  return names;
}

/** Adds a copy of each `@std` module that the package imports, and their licence. */
export async function vendorStd(root: string): Promise<void> {
  for (const name of await redirectImports(root)) {
    const code = await bundle(`export * from "${name}";`, ["--minify"]);
    await writeFile(join(root, copyOf(name)), withNotices(code));
  }
  await Deno.copyFile(
    new URL(LICENSE_FILE, import.meta.url),
    join(root, LICENSE_FILE),
  );
}
