// The package straight from its repository: by npm's git URL, and by Deno's import of a URL.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { filesIn, run, scratchFolder, writeFile } from "../project.ts";
import { assertWonEveryGame, consumerProject } from "./consumer_project.ts";
import { layOutStd } from "./local_registry.ts";
import {
  commandIn,
  install,
  packInto,
  TSC_FLAGS,
  TYPESCRIPT,
} from "./npm_project.ts";
import { cloneWorkingTree, program, serveRaw } from "./outside.ts";

/** Every file of the package that a project has installed, by its path there. */
function installedFiles(project: string): Record<string, string> {
  const root = join(project, "node_modules", config.name);
  return Object.fromEntries(
    filesIn(root).map((
      file,
    ) => [file, readFileSync(join(root, file), "latin1")]),
  );
}

Deno.test("the package from npm's git URL", async (t) => {
  await using scratch = await scratchFolder();
  const clone = await cloneWorkingTree(scratch.path);
  const cwd = await consumerProject(scratch.path);
  await install(cwd, "module", [`git+${pathToFileURL(clone)}`]);

  await t.step("is the tarball, file for file", async () => {
    const other = join(scratch.path, "from-tarball");
    const tarball = await packInto(other, { GITHUB_REPOSITORY: "" });
    await install(other, "module", [tarball]);
    assertEquals(installedFiles(cwd), installedFiles(other));
  });

  await t.step(
    "type-checks and plays each game, also after `npm ci`",
    async () => {
      const tools = join(scratch.path, "tools");
      await install(tools, "module", [TYPESCRIPT]);
      const flags = [...TSC_FLAGS, "--module", "node16", "main.ts"];
      await run(commandIn(tools, "tsc"), flags, { cwd });
      await run(program("npm"), ["ci", "--no-audit"], { cwd });
      assertWonEveryGame(await run(program("node"), ["main.js"], { cwd }));
    },
  );

  await t.step(
    "leaves a checkout as it is, if `npm install` is run there",
    async () => {
      const said = await run(program("npm"), ["install", "--no-audit"], {
        cwd: clone,
      });
      assertStringIncludes(said, "This checkout has nothing to install");
      assertEquals(
        await run("git", ["status", "--porcelain"], { cwd: clone }),
        "",
      );
    },
  );
});

Deno.test("the package by URL plays each game in Deno, with no import map", async () => {
  await using scratch = await scratchFolder();
  await cloneWorkingTree(scratch.path);
  layOutStd(join(scratch.path, "jsr"));
  await using server = serveRaw(scratch.path);
  const { host } = new URL(server.url);

  const cwd = await consumerProject(scratch.path);
  let source = await Deno.readTextFile(join(cwd, "main.ts"));
  for (const [subpath, file] of Object.entries(config.exports)) {
    const url = new URL(file, `${server.url}village-fete/`);
    source = source.replaceAll(
      `"${subpath.replace(".", config.name)}"`,
      `"${url}"`,
    );
  }
  await writeFile(join(cwd, "main.ts"), source);
  assertWonEveryGame(
    await run("deno", ["run", "--check", `--allow-import=${host}`, "main.ts"], {
      cwd,
      env: {
        JSR_URL: `${server.url}jsr/`,
        DENO_DIR: join(scratch.path, "cache"),
      },
    }),
  );
});
