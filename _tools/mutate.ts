/**
 * Measures how many small changes to the published code the tests notice:
 * `deno task mutate [FOLDER...]`. It needs Node and npm, for Stryker.
 *
 * Only the tests beside the code and in `_tools/contract/` take part. The pinned outputs
 * in `_tools/pinned/` would notice any change at all, and so prove nothing here.
 *
 * @module
 */
import { cpSync } from "node:fs";
import { basename, join } from "node:path";

import {
  DIST,
  GAME_FOLDERS,
  LIBRARY,
  ROOT,
  run,
  scratchFolder,
  writeFile,
} from "./project.ts";

const STRYKER = "@stryker-mutator/core@9.6.1";
const GOALS = { rules: 95, overall: 85 };
const REPORTS = join(DIST, "mutation");

/** Stryker's coverage counters treble the tests' time, and a command runner never reads them. */
const REMOVE_COUNTERS =
  "sed -i.bak 's/stryCov_9fa48 = cover;/stryCov_9fa48 = () => {};/' *.ts */*.ts";

/** What this tool reads of a mutant in Stryker's report. */
interface Mutant {
  readonly file: string;
  readonly status: string;
  readonly replacement: string;
  readonly location: { start: { line: number; column: number } };
}

/**
 * Each run has a limit on processor time, which stops a mutant that loops for ever.
 * That counts as a kill, and a limit on the clock would let a busy machine cause one.
 *
 * The unchanged code must pass within `seconds`, and a mutant gets twice that. So a
 * limit that is too tight for a machine fails Stryker's first run, and inflates no score.
 */
function denoTest(seconds: number, args: string): string {
  const limit =
    `if [ -z "$__STRYKER_ACTIVE_MUTANT__" ]; then ulimit -t ${seconds}; ` +
    `else ulimit -t ${2 * seconds}; fi`;
  return `(${limit}; "${Deno.execPath()}" test --no-check --allow-env --fail-fast ${args})`;
}

/** The quickest tests come first, so that most mutants never reach the rest. */
function testCommand(folder: string): string {
  if (folder === "_shared") {
    return [
      denoTest(8, "mod_test.ts _shared"),
      denoTest(5, GAME_FOLDERS.join(" ")),
      denoTest(40, "_tools/contract"),
    ].join(" && ");
  }
  // A test of one game's contract is named "<its ID>: …".
  const id = folder.replaceAll("_", "-");
  return [
    denoTest(3, folder),
    denoTest(20, `--filter "/^(${id}:|[^:]*$)/" _tools/contract`),
  ].join(" && ");
}

async function mutate(copy: string, folder: string): Promise<Mutant[]> {
  const fileName = join(REPORTS, `${folder}.json`);
  await writeFile(
    join(copy, "stryker.conf.json"),
    JSON.stringify({
      mutate: [
        `${folder}/*.ts`,
        ...folder === "_shared" ? ["games.ts"] : [],
        "!**/*_test.ts",
      ],
      buildCommand: "sh remove_counters.sh",
      testRunner: "command",
      commandRunner: { command: testCommand(folder) },
      timeoutMS: 3_600_000,
      concurrency: navigator.hardwareConcurrency,
      reporters: ["json"],
      jsonReporter: { fileName },
    }),
  );
  await run("npx", [
    "--yes",
    `--package=${STRYKER}`,
    "--package=typescript@5.9.3",
    "stryker",
    "run",
  ], { cwd: copy });
  const { files }: { files: Record<string, { mutants: Mutant[] }> } = JSON
    .parse(await Deno.readTextFile(fileName));
  return Object.entries(files).flatMap(([file, { mutants }]) =>
    mutants.map((mutant) => ({ ...mutant, file }))
  );
}

function isKilled({ status }: Mutant): boolean {
  return status === "Killed" || status === "Timeout";
}

/** Prints and gives the percentage killed. */
function score(label: string, mutants: Mutant[]): number {
  const killed = mutants.filter(isKilled).length;
  const percent = 100 * killed / mutants.length;
  if (mutants.length) {
    console.log(
      `${label}: ${killed} of ${mutants.length} killed, ${percent.toFixed(1)}%`,
    );
  }
  return percent;
}

await using copy = await scratchFolder();
for (const path of ["deno.json", ...LIBRARY]) {
  cpSync(join(ROOT, path), join(copy.path, path), { recursive: true });
}
await writeFile(join(copy.path, "remove_counters.sh"), REMOVE_COUNTERS);

const all: Mutant[] = [];
for (
  const folder of Deno.args.length ? Deno.args : [...GAME_FOLDERS, "_shared"]
) {
  const mutants = await mutate(copy.path, basename(folder));
  for (
    const { file, location: { start }, replacement } of mutants.filter((
      mutant,
    ) => !isKilled(mutant))
  ) {
    console.log(
      `  survived ${file}:${start.line}:${start.column} ${
        replacement.replace(/\s+/g, " ")
      }`,
    );
  }
  score(folder, mutants);
  all.push(...mutants);
}
const rules = score(
  "Rules files",
  all.filter(({ file }) => basename(file) === "_rules.ts"),
);
const overall = score("Overall", all);
if (rules < GOALS.rules || overall < GOALS.overall) Deno.exitCode = 1;
