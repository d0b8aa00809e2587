// Looks for other people's code in built files, and for its notice beside it.
import { assert, assertMatch } from "@std/assert";
import { join } from "node:path";
import { filesIn } from "../project.ts";

/** Each library's notice, and a trace of its code that minifying leaves as it is. */
const LIBRARIES = {
  "@std/random": {
    // The generator's multiplier, or any file that the package has copied.
    trace: /6364136223846793005|^(cjs\/)?_vendor\//,
    notice: /\/\*! .*@std\/random.*Copyright .* the Deno authors\. MIT/,
  },
  "Lit": {
    trace: /reactiveElementVersions/,
    notice: /\/\*! .*@lit\/reactive-element.*Copyright .* Google LLC\. BSD-3/,
  },
  "Workbox": {
    trace: /workbox:core/,
    notice: /\/\*! .*Workbox.*Copyright .* Google LLC\. MIT/,
  },
};

/** Fails unless a folder holds each library, and every file that does so carries its notice. */
export function assertCredited(
  folder: string,
  names: (keyof typeof LIBRARIES)[],
): void {
  const read = (file: string) => Deno.readTextFileSync(join(folder, file));
  for (const name of names) {
    const { trace, notice } = LIBRARIES[name];
    const holders = filesIn(folder)
      .filter((file) => trace.test(file) || trace.test(read(file)));
    assert(holders.length > 0, `Found no ${name} in ${folder}`);
    for (const file of holders) {
      assertMatch(read(file), notice, `${file} lacks the notice of ${name}`);
    }
  }
}
