/**
 * Measures the games beside their peers, in one run: `deno task bench [NAME...]`.
 * `elements` stands for all of the elements' benchmarks. A missed goal is reported, and is no failure.
 *
 * @module
 */
import { cpus } from "node:os";
import { ROOT, STD } from "../project.ts";
import { benchBackup } from "./backup.ts";
import { benchReview } from "./coach.ts";
import { benchLongCodes, benchRefusals, benchVerify } from "./codes.ts";
import { ELEMENT_BENCHES } from "./elements/mod.ts";
import { benchHistory } from "./history.ts";
import { benchLateMoves, benchOtherMoves, benchPours } from "./moves.ts";
import { benchFrames, benchLargeTurns, benchLayout } from "./puzzles.ts";
import { benchRecords } from "./records.ts";

/** In a process of its own, for the sake of the limit on its heap. */
function benchHostile(): void {
  const { success } = new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      "--v8-flags=--max-old-space-size=256",
      "_tools/hostile/measure.ts",
    ],
    cwd: ROOT,
    stdout: "inherit",
    stderr: "inherit",
  }).outputSync();
  if (!success) Deno.exitCode = 1;
}

const BENCHES = new Map<string, () => void | Promise<void>>([
  ["pours", benchPours],
  ["moves", benchOtherMoves],
  ["layout", benchLayout],
  ["frames", benchFrames],
  ["large", benchLargeTurns],
  ["late", benchLateMoves],
  ["verify", benchVerify],
  ["load", benchLongCodes],
  ["refusals", benchRefusals],
  ["review", benchReview],
  ["hostile", benchHostile],
  ["records", benchRecords],
  ...Object.entries(ELEMENT_BENCHES),
  ["backup", benchBackup],
  ["history", benchHistory],
]);

const names = Deno.args.flatMap((name) =>
  name === "elements" ? Object.keys(ELEMENT_BENCHES) : name
);
const unknown = names.find((name) => !BENCHES.has(name));
if (unknown !== undefined) {
  console.error(
    `There is no benchmark "${unknown}": choose from ${
      [...BENCHES.keys(), "elements"].join(", ")
    }.`,
  );
  Deno.exit(2);
}

console.log(
  `Deno ${Deno.version.deno}, ${STD}, ${cpus().length} cores of ${
    cpus()[0]?.model
  }`,
);
for (const name of names.length ? names : BENCHES.keys()) {
  console.log();
  await BENCHES.get(name)!();
}
