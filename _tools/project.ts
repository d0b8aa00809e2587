// What the tools know about this checkout, and how they run other programs.
import { fileURLToPath, pathToFileURL } from "node:url";
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import config from "../deno.json" with { type: "json" };

/** The checkout's folder. */
export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

/** Where built files go. */
export const DIST: string = join(ROOT, "dist");

/** The folder of each game, from its entry point in `deno.json`. */
export const GAME_FOLDERS: string[] = Object.values(config.exports)
  .map((entry) => basename(dirname(entry))).filter((folder) => folder !== ".");

/** The published code, with its own tests and those of the contract. */
export const LIBRARY: string[] = [
  "mod.ts",
  "mod_test.ts",
  "games.ts",
  "_shared",
  "_tools/contract",
  ...GAME_FOLDERS,
];

/** Which `@std` packages this process is running on. */
export const STD: string = Deno.env.get("JSR_URL")?.includes("offline_jsr")
  ? "@std stand-ins"
  : "real @std";

/** The URL of a file in the checkout. */
export function urlOf(path: string): string {
  return pathToFileURL(join(ROOT, path)).href;
}

/** Runs a program and gives its standard output. Throws with all that it printed if it fails. */
export async function run(
  command: string,
  args: string[],
  options: Pick<Deno.CommandOptions, "cwd" | "env"> = {},
): Promise<string> {
  const executable = command === "deno" ? Deno.execPath() : command;
  const { success, stdout, stderr } = await new Deno.Command(executable, {
    args,
    cwd: options.cwd ?? ROOT,
    env: { NO_COLOR: "1", ...options.env },
  }).output();
  const output = new TextDecoder().decode(stdout);
  if (success) return output;
  const errors = new TextDecoder().decode(stderr);
  throw new Error(`${command} ${args.join(" ")} failed:\n${output}${errors}`);
}

/** Makes a temporary folder, which `await using` removes. */
export async function scratchFolder(): Promise<
  { path: string } & AsyncDisposable
> {
  const path = await Deno.makeTempDir({ prefix: "village-fete-" });
  return {
    path,
    [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }),
  };
}

/** Writes a text file, and any folders above it. */
export async function writeFile(path: string, text: string): Promise<void> {
  await Deno.mkdir(dirname(path), { recursive: true });
  await Deno.writeTextFile(path, text);
}

/** Every file under a folder, by its path from there, with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

/** Finds the first of these programs that is on `PATH`. */
export function findProgram(...names: string[]): string | undefined {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}
