// Packs the tarball, and installs it and other packages as an npm user does.
import { join } from "node:path";
import { run, writeFile } from "../project.ts";
import { TARBALL } from "../tarball/layout.ts";
import { program } from "./outside.ts";

/** The newest TypeScript that the checks use. */
export const TYPESCRIPT = "typescript@7.1.2";

/** Strict, and with no `skipLibCheck`, so that the package's own types are checked too. */
export const TSC_FLAGS: string[] = [
  "--strict",
  "--target",
  "es2022",
  "--lib",
  "es2022,dom",
];

/** Runs `deno task pack` into a folder, and gives the tarball's path. */
export async function packInto(
  folder: string,
  env: Record<string, string> = {},
): Promise<string> {
  await run("deno", ["task", "pack", folder], { env });
  return join(folder, TARBALL);
}

/** Makes a folder an npm project of that type, and installs packages in it. */
export async function install(
  cwd: string,
  type: "module" | "commonjs",
  packages: string[],
): Promise<void> {
  await writeFile(join(cwd, "package.json"), JSON.stringify({ type }));
  const flags = ["--no-audit", "--no-fund", "--prefer-offline"];
  await run(program("npm"), ["install", ...flags, ...packages], { cwd });
}

/** The path of a command that a project has installed. */
export function commandIn(project: string, name: string): string {
  return join(project, "node_modules", ".bin", name);
}
