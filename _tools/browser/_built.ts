// What the checks need built. It is kept in `dist/checks/` until any source changes.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildArcade } from "../arcade/build.ts";
import { digestOf } from "../arcade/pages.ts";
import { buildElementScripts, ELEMENT_SCRIPTS } from "../build.ts";
import { DIST, filesIn, ROOT, STD } from "../project.ts";

const KEPT = join(DIST, "checks");

const NOT_SOURCE = /^(\.|dist$|site$|coverage$|node_modules$|docs$)/;
const A_CHECK = /_tools.browser|_(test|check)\.ts$/;

const SOURCES: string = digestOf(
  readdirSync(ROOT, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const path = join(ROOT, entry.name);
      return entry.isFile() ? path : filesIn(path).map((it) => join(path, it));
    })
    .filter((path) => !A_CHECK.test(path))
    .map((path) => path + Deno.readTextFileSync(path))
    .join() + STD + Deno.version.deno,
);

export function copyArcade(folder: string): Promise<void> {
  return copyBuilt("arcade", buildArcade, folder);
}

/** Writes some of the elements' scripts, such as "mill-race", or else all, into the folder's `elements/`. */
export async function copyElementScripts(
  folder: string,
  names?: readonly string[],
): Promise<void> {
  const wanted = ELEMENT_SCRIPTS.filter(({ file }) =>
    names?.some((name) => file === `elements/${name}.js`) ?? true
  );
  await Promise.all(wanted.map((script) => {
    const build = (into: string) => buildElementScripts(into, [script]);
    return copyBuilt(digestOf(script.file), build, folder);
  }));
}

async function copyBuilt(
  name: string,
  build: (folder: string) => Promise<void>,
  folder: string,
): Promise<void> {
  mkdirSync(KEPT, { recursive: true });
  // Files of checks run side by side, and the second must wait for the first's build.
  using lock = await Deno.create(join(KEPT, `${name}.lock`));
  await lock.lock(true);
  const built = join(KEPT, name, SOURCES);
  if (!existsSync(built)) {
    rmSync(join(KEPT, name), { recursive: true, force: true });
    await build(`${built}.unfinished`);
    await Deno.rename(`${built}.unfinished`, built);
  }
  cpSync(built, folder, { recursive: true });
}
