/**
 * Fails if the tests cover under 95% of the published code's lines or branches:
 * `deno task test:coverage`.
 *
 * @module
 */
import { relative } from "node:path";
import { LIBRARY, ROOT, run, scratchFolder } from "./project.ts";

const LEAST_PERCENT = 95;

await using profile = await scratchFolder();
await run("deno", [
  "test",
  "--parallel",
  `--coverage=${profile.path}`,
  "--coverage-raw-data-only",
  ...LIBRARY,
]);
const lcov = await run("deno", ["coverage", "--lcov", profile.path]);

const published = lcov.split("end_of_record").filter((record) => {
  const path = /^SF:(.*)$/m.exec(record)?.[1];
  return path && !/^\.\.|_tools|testing|_test/.test(relative(ROOT, path));
}).join("");

function total(counter: string): number {
  return [...published.matchAll(new RegExp(`^${counter}:(\\d+)$`, "gm"))]
    .reduce((sum, [, count]) => sum + Number(count), 0);
}

for (
  const [name, hit, found] of [["Lines", total("LH"), total("LF")], [
    "Branches",
    total("BRH"),
    total("BRF"),
  ]] as const
) {
  const percent = 100 * hit / found;
  console.log(`${name}: ${hit} of ${found} covered, ${percent.toFixed(1)}%`);
  if (!(percent >= LEAST_PERCENT)) {
    console.error(
      `${name} must be at least ${LEAST_PERCENT}% covered. To see where: deno test --coverage`,
    );
    Deno.exitCode = 1;
  }
}
