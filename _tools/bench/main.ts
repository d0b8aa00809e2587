/**
 * Measures the games beside their peers, in one run: `deno task bench [NAME...]`.
 * A missed goal is reported, and is no failure.
 *
 * @module
 */
import { cpus } from "node:os";
import { STD } from "../project.ts";
import { benchLongCodes, benchVerify } from "./codes.ts";
import { benchLateMoves, benchOtherMoves, benchPours } from "./moves.ts";
import { benchFrames, benchLayout } from "./puzzles.ts";

const BENCHES = new Map([
  ["pours", benchPours],
  ["moves", benchOtherMoves],
  ["layout", benchLayout],
  ["frames", benchFrames],
  ["late", benchLateMoves],
  ["verify", benchVerify],
  ["load", benchLongCodes],
]);

const unknown = Deno.args.find((name) => !BENCHES.has(name));
if (unknown !== undefined) {
  console.error(
    `There is no benchmark "${unknown}": choose from ${
      [...BENCHES.keys()].join(", ")
    }.`,
  );
  Deno.exit(2);
}

console.log(
  `Deno ${Deno.version.deno}, ${STD}, ${cpus().length} cores of ${
    cpus()[0]?.model
  }`,
);
for (const name of Deno.args.length ? Deno.args : BENCHES.keys()) {
  console.log();
  BENCHES.get(name)!();
}
