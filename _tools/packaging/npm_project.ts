// Installs packages as an npm user does.
import { join } from "node:path";
import { run, writeFile } from "../project.ts";
import { program } from "./outside.ts";

/** Makes a folder an npm project of ES modules, installs packages in it, and gives its path. */
export async function install(
  cwd: string,
  packages: readonly string[],
): Promise<string> {
  await writeFile(join(cwd, "package.json"), '{ "type": "module" }');
  const flags = ["--no-audit", "--no-fund", "--prefer-offline"];
  await run(program("npm"), ["install", ...flags, ...packages], { cwd });
  return cwd;
}

/** The path of a command that a project has installed. */
export function commandIn(project: string, name: string): string {
  return join(project, "node_modules", ".bin", name);
}
