// Installs packages as an npm user does.
import { assertMatch } from "@std/assert";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { exampleIn } from "../browser/_manual.ts";
import { ROOT, run, writeFile } from "../project.ts";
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

/** The command in a clone's README that installs from git, with that clone in place of whichever repository it names. */
export function gitInstallCommand(clone: string): string {
  const readme = relative(ROOT, join(clone, "README.md"));
  const command = exampleIn(readme, "sh", "Install");
  const repository = /https:\/\/github\.com\/\S+/;
  assertMatch(command, repository);
  return command.replace(repository, pathToFileURL(clone).href);
}
