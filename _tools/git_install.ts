/**
 * The `prepare` script of `package.json`. To install from git, npm makes a clone of its
 * own, runs this in it, and packs what is then there. So this replaces that clone's
 * files with the tarball's, manifest and all, and the two installs cannot differ.
 *
 * @module
 */
import { cpSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import { assemblePackage } from "./pack.ts";
import { ROOT, scratchFolder } from "./project.ts";

const CHECKOUT = realpathSync(ROOT);

/** npm runs `prepare` in people's checkouts too, and those must never be replaced. */
function isTemporaryCloneOfNpm(): boolean {
  const cache = Deno.env.get("npm_config_cache");
  if (!cache) return false;
  return CHECKOUT.startsWith(join(realpathSync(cache), "_cacache", "tmp", sep));
}

async function becomePackage(): Promise<void> {
  await using scratch = await scratchFolder();
  const assembled = await assemblePackage(scratch.path, undefined);
  for (const name of readdirSync(CHECKOUT)) {
    rmSync(join(CHECKOUT, name), { recursive: true });
  }
  cpSync(assembled, CHECKOUT, { recursive: true });
}

if (isTemporaryCloneOfNpm()) {
  await becomePackage();
} else {
  console.log(
    "This checkout has nothing to install. To use the package, give npm its git URL, " +
      "or install the tarball that `deno task pack` writes.",
  );
}
