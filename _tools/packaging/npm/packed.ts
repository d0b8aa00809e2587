// Packs the tarball once, as the release workflow does, and installs it and the tools that try it.
import { delimiter, join } from "node:path";
import config from "../../../deno.json" with { type: "json" };
import { run, scratchFolder, writeFile } from "../../project.ts";
import { TARBALL } from "../../tarball/layout.ts";
import { consumerProject } from "../consumer_project.ts";
import { install } from "../npm_project.ts";
import { oldestVersion } from "../oldest.ts";
import { cloneWorkingTree, program } from "../outside.ts";
import { REACT, TYPESCRIPT, VUE } from "./framework_apps.ts";

/** Holds all that these checks write. */
export const SCRATCH: string = (await scratchFolder()).path;
addEventListener("unload", () => Deno.removeSync(SCRATCH, { recursive: true }));

export const PACKED_TARBALL: string = join(SCRATCH, "packed", TARBALL);

/** Gives a `PATH` whose `tar` refuses an absolute path, as GNU tar does on Windows. */
async function pathWithWindowsTar(folder: string): Promise<string> {
  await writeFile(
    join(folder, "tar"),
    `#!/bin/sh
     case " $*" in *" /"*) echo "Cannot connect to C" >&2; exit 2;; esac
     exec "${program("tar")}" "$@"`,
  );
  await Deno.chmod(join(folder, "tar"), 0o755);
  return `${folder}${delimiter}${Deno.env.get("PATH")}`;
}

async function pack(): Promise<void> {
  const env = {
    GITHUB_SERVER_URL: "https://github.com",
    GITHUB_REPOSITORY: "owner/fete",
    PATH: await pathWithWindowsTar(join(SCRATCH, "bin")),
  };
  await run("deno", ["task", "pack", join(SCRATCH, "packed")], { env });
}

export const [CLONE, TOOLS] = await Promise.all([
  cloneWorkingTree(SCRATCH),
  // Kept apart from the projects, which would otherwise pick up the tools' types.
  install(join(SCRATCH, "tools"), [
    "@arethetypeswrong/cli@0.18.5",
    "jest@29.7.0",
    "publint@0.3.25",
    `newest-typescript@npm:${TYPESCRIPT}`,
    `oldest-typescript@npm:typescript@${oldestVersion("TypeScript")}`,
  ]),
  pack(),
]);

/** For the recipes of `docs/stores.md`. */
const STORES = ["@reduxjs/toolkit@2.16.0", "@types/node@20.19.0"];

/** Projects that have installed the tarball. The first has nothing else but the consumer. */
export const [PLAIN, WITH_REACT, WITH_VUE] = await Promise.all([
  install(await consumerProject(SCRATCH), [PACKED_TARBALL]),
  install(join(SCRATCH, "react"), [PACKED_TARBALL, ...REACT.packages]),
  install(join(SCRATCH, "vue"), [PACKED_TARBALL, ...VUE.packages, ...STORES]),
]);
await Deno.copyFile(join(PLAIN, "main.ts"), join(PLAIN, "main.cts"));

/** The tarball's files. */
export const PACKAGE: string = join(PLAIN, "node_modules", config.name);

/** Strict, and with no `skipLibCheck`, so that the package's own types are checked too. */
export function tsc(
  age: "newest" | "oldest",
  cwd: string,
  args: string[],
): Promise<string> {
  return run(join(TOOLS, "node_modules", `${age}-typescript`, "bin", "tsc"), [
    ...["--strict", "--skipDefaultLibCheck"],
    ...["--target", "es2022", "--lib", "es2022,dom", ...args],
  ], { cwd });
}

export function read(...path: string[]): string {
  return Deno.readTextFileSync(join(...path));
}

/** Writes files into a project, each text by its path there. */
export async function writeFiles(
  project: string,
  files: Readonly<Record<string, string>>,
): Promise<void> {
  for (const [file, text] of Object.entries(files)) {
    await writeFile(join(project, file), text);
  }
}

export function node(cwd: string, ...args: string[]): Promise<string> {
  return run(program("node"), args, { cwd });
}

/** Writes a program into the plain project, and gives what it prints in Node and in Bun. */
export async function outputsOf(
  file: string,
  source: string,
): Promise<string[]> {
  await writeFile(join(PLAIN, file), source);
  return await Promise.all(
    ["node", "bun"].map((name) => run(program(name), [file], { cwd: PLAIN })),
  );
}
