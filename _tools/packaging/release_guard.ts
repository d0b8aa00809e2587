/**
 * Stops a release that should not go out: `release_guard.ts TAG [FOLDER]`. The
 * tag must be `deno.json`'s version, and every built file must be of that
 * version and hold the real `@std`.
 *
 * @module
 */
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import config from "../../deno.json" with { type: "json" };
import { ELEMENT_SCRIPTS, SCRIPTS } from "../build.ts";
import { TARBALL } from "../tarball/layout.ts";
import { DIST } from "../project.ts";

/** The words inside the comment that `build.ts` puts on each built file. */
const ANY_BANNER = /(?<=\/\*! )Village Fete .*?(?= \*\/)/g;
const RELEASE_BANNER = `Village Fete ${config.version}, real @std`;

/** What is wrong with one built file, if anything. */
async function faultOf(path: string): Promise<string | undefined> {
  const bytes = await Deno.readFile(path).catch(() => undefined);
  if (!bytes) return "is missing";
  const unzipped = path.endsWith(".tgz") ? gunzipSync(bytes) : bytes;
  const banners = new TextDecoder().decode(unzipped).match(ANY_BANNER);
  if (!banners) return "does not say what it was built from";
  const wrong = banners.find((banner) => banner !== RELEASE_BANNER);
  return wrong ? `is "${wrong}", not "${RELEASE_BANNER}"` : undefined;
}

const [tag, folder = DIST] = Deno.args;
const faults: string[] = [];
if (tag !== `v${config.version}`) {
  faults.push(`the tag is ${tag}, but deno.json calls for v${config.version}`);
}
const scripts = [...SCRIPTS, ...ELEMENT_SCRIPTS].map(({ file }) => file);
for (const file of [...scripts, TARBALL]) {
  const fault = await faultOf(join(folder, file));
  if (fault) faults.push(`${file} ${fault}`);
}

for (const fault of faults) console.error(`Cannot release: ${fault}`);
Deno.exit(faults.length ? 1 : 0);
