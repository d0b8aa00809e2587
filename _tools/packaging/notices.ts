// Looks for `@std/random` in built files, and for its notice beside it.
import { assert, assertMatch } from "@std/assert";
import { join } from "node:path";
import { filesIn } from "../project.ts";

/** A constant of the generator, which minifying leaves as it is. */
const PCG32_MULTIPLIER = "6364136223846793005";

const NOTICE = /\/\*! .*@std\/random.*Copyright .* the Deno authors\. MIT/;

/** Fails unless every file in a folder that holds `@std/random` code carries its notice. */
export function assertStdIsCredited(folder: string): void {
  const read = (file: string) => Deno.readTextFileSync(join(folder, file));
  const holders = filesIn(folder).filter((file) =>
    file.includes("_vendor/") || read(file).includes(PCG32_MULTIPLIER)
  );
  assert(holders.length > 0, `Found no @std/random in ${folder}`);
  for (const file of holders) {
    assertMatch(read(file), NOTICE, `${file} lacks the notice`);
  }
}
