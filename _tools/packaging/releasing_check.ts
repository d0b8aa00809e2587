// The owner's edits in `docs/maintainers/releasing.md`, run as they are written in a temporary clone.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { exampleIn } from "../browser/_manual.ts";
import { run, scratchFolder } from "../project.ts";
import { gitInstallCommand } from "./npm_project.ts";
import { cloneWorkingTree } from "./outside.ts";

/** What the owner puts in the first line of each section's commands. */
const ANSWERS = {
  "Name the repository": "parish-magazine/village-fete-games",
  "Another scope": "parish-magazine",
  "Each release": "10.0.0-rc.1",
};

const OWNER = {
  GIT_AUTHOR_NAME: "Owner",
  GIT_AUTHOR_EMAIL: "owner@example.com",
  GIT_COMMITTER_NAME: "Owner",
  GIT_COMMITTER_EMAIL: "owner@example.com",
  // This machine's own settings may ask for signed commits.
  GIT_CONFIG_GLOBAL: "/dev/null",
};

Deno.test("the steps of a first release push a tag that is formatted and ready to publish", async () => {
  await using scratch = await scratchFolder();
  const cwd = await cloneWorkingTree(scratch.path);
  for (const [heading, answer] of Object.entries(ANSWERS)) {
    const commands = exampleIn("docs/maintainers/releasing.md", "sh", heading)
      .replace(/=.*/, `=${answer}`);
    await run("sh", ["-e", "-c", commands], { cwd, env: OWNER });
  }

  const version = ANSWERS["Each release"];
  const tagged = join(scratch.path, "tagged");
  const origin = join(scratch.path, "origin.git");
  await run("git", ["clone", `--branch=v${version}`, origin, tagged]);
  const read = (file: string) => Deno.readTextFileSync(join(tagged, file));

  await run("deno", ["fmt", "--check"], { cwd: tagged });
  const config = JSON.parse(read("deno.json"));
  assertEquals(config.name, "@parish-magazine/games");
  assertEquals(config.version, version);
  assert(!read("CHANGELOG.md").includes("## Next release"));
  for (const page of ["README.md", "docs/installing.md"]) {
    const notices = /OWNER|Put this repository|not yet published/;
    assertEquals(read(page).match(notices)?.[0], undefined, page);
    assertStringIncludes(read(page), "deno add jsr:@parish-magazine/games");
  }
  assertEquals(
    gitInstallCommand(tagged),
    `npm install --allow-git=all git+${pathToFileURL(tagged)}\n`,
  );
});
