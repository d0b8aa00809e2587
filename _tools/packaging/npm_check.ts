// The tarball that `deno task pack` writes, loaded by the tools that npm users have.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { SCRIPTS } from "../build.ts";
import { run, scratchFolder, writeFile } from "../project.ts";
import { assertWonEveryGame, consumerProject } from "./consumer_project.ts";
import {
  commandIn,
  install,
  packInto,
  TSC_FLAGS,
  TYPESCRIPT,
} from "./npm_project.ts";
import { oldestVersion } from "./oldest.ts";
import { program } from "./outside.ts";
import { assertScriptsImport, assertScriptsRequire } from "./script_loading.ts";
import { expectedTrial, trial } from "./script_trial.ts";
import { assertTreeShakes, bundleImports } from "./tree_shaking.ts";

const TOOLS = [
  "@arethetypeswrong/cli@0.18.5",
  "jest@29.7.0",
  "publint@0.3.25",
  TYPESCRIPT,
];

/** The path of the oldest Node promised. Node's makers do not publish it on npm. */
const OLDEST_NODE: string | undefined = Deno.env.get("OLDEST_NODE");

/** The ordinary import paths: the root and each game. */
const IMPORT_PATHS: string[] = Object.keys(config.exports)
  .map((subpath) => subpath.replace(".", config.name));

/** Programs that take a script by `require`, by name, and as a page's global. */
const SCRIPT_CONSUMERS = {
  "required.cts": `
    import race = require("${config.name}/dist/mill-race/race.js");
    export const par: number = race.start(race.dailySeed(new Date())).par;
    // @ts-expect-error: this is another game's verb.
    race.pour;`,
  "named.mts": `
    import { dailySeed, start } from "${config.name}/dist/mill-race/race.js";
    export const par: number = start(dailySeed(new Date())).par;
    // @ts-expect-error: this is another game's verb.
    import { pour } from "${config.name}/dist/mill-race/race.js";`,
  "page.cts": `
    /// <reference types="${config.name}/dist/village-fete.js" />
    VillageFete.milkChurns.start(1).pours satisfies number;
    // @ts-expect-error: there is no such game.
    VillageFete.skittles;`,
};

/** A Jest suite that holds each import path's exports and games to those of the source. */
async function jestSuite(): Promise<string> {
  let suite = `
    const root = require("${config.name}");
    test("the root and a subpath share their objects", () => {
      expect(root.GAMES["mill-race"]).toBe(root.millRace);
      expect(require("${config.name}/mill-race")).toBe(root.millRace);
    });`;
  for (const script of SCRIPTS) {
    const path = script.subpath.replace(".", config.name);
    suite += `
      test("${path}", () => {
        const library = { ...require("${path}"), dailySeed: root.dailySeed };
        expect((${trial})(library))
          .toBe(${JSON.stringify(await expectedTrial(script))});
      });`;
  }
  return suite;
}

Deno.test("the npm tarball", async (t) => {
  await using scratch = await scratchFolder();
  const tarball = await packInto(scratch.path);

  const esProject = await consumerProject(join(scratch.path, "es"));
  const cjsProject = await consumerProject(join(scratch.path, "cjs"));
  await install(esProject, "module", [tarball]);
  await install(cjsProject, "commonjs", [tarball]);

  // Kept apart from the projects, which would otherwise pick up the tools' types.
  const tools = join(scratch.path, "tools");
  const oldTools = join(scratch.path, "old-tools");
  await install(tools, "module", TOOLS);
  await install(oldTools, "module", [
    `typescript@${oldestVersion("TypeScript")}`,
  ]);
  const tsc = (cwd: string, ...args: string[]): Promise<string> =>
    run(commandIn(tools, "tsc"), [...TSC_FLAGS, ...args], { cwd });
  const oldTsc = (cwd: string, ...args: string[]): Promise<string> =>
    run(commandIn(oldTools, "tsc"), [...TSC_FLAGS, ...args], { cwd });

  /** Runs the compiled consumer of both projects. */
  async function assertPlaysOn(runtime: string): Promise<void> {
    for (const cwd of [esProject, cjsProject]) {
      assertWonEveryGame(await run(runtime, ["main.js"], { cwd }));
    }
  }

  await t.step("type-checks as ES modules and as CommonJS", async () => {
    const bundler = ["--module", "esnext", "--moduleResolution", "bundler"];
    await tsc(esProject, ...bundler, "--noEmit", "main.ts");
    await tsc(esProject, "--module", "node16", "main.ts");
    await tsc(cjsProject, "--module", "node16", "main.ts");
  });

  await t.step("type-checks on the oldest TypeScript", async () => {
    await oldTsc(esProject, "--module", "node16", "--noEmit", "main.ts");
    // In this mode it ignores `exports`.
    await oldTsc(cjsProject, "--module", "commonjs", "--noEmit", "main.ts");
  });

  await t.step("plays each game in Node and Bun", async () => {
    await assertPlaysOn(program("node"));
    await assertPlaysOn(program("bun"));
  });

  await t.step({
    name: "plays each game on the oldest Node, if OLDEST_NODE is its path",
    ignore: !OLDEST_NODE,
    async fn() {
      const version = await run(OLDEST_NODE!, ["--version"]);
      assertEquals(version.trim(), `v${oldestVersion("Node")}`);
      await assertPlaysOn(OLDEST_NODE!);
    },
  });

  await t.step("loads in Jest, with no configuration", async () => {
    await writeFile(join(cjsProject, "games.test.js"), await jestSuite());
    await run(commandIn(tools, "jest"), [], { cwd: cjsProject });
  });

  await t.step(
    "loads by folder, as in a tool that ignores `exports`",
    async () => {
      // Node ignores `exports` too when it is given a file path.
      const requires = IMPORT_PATHS.map((path) =>
        `console.log(Object.keys(require("./node_modules/${path}")).sort());`
      );
      const imports = IMPORT_PATHS.map((path) =>
        `console.log(Object.keys(await import("${path}")).sort());`
      );
      await writeFile(join(cjsProject, "folders.cjs"), requires.join("\n"));
      await writeFile(join(cjsProject, "names.mjs"), imports.join("\n"));
      assertEquals(
        await run(program("node"), ["folders.cjs"], { cwd: cjsProject }),
        await run(program("node"), ["names.mjs"], { cwd: cjsProject }),
      );
    },
  );

  await t.step("is one copy wherever `require` takes ES modules", async () => {
    await writeFile(
      join(cjsProject, "both.cjs"),
      `const required = require("${config.name}");
       import("${config.name}").then((imported) => {
         console.log(imported.load === required.load);
       });`,
    );
    const cwd = cjsProject;
    await run("deno", ["bundle", "--output=bundled.mjs", "both.cjs"], { cwd });
    const node = (...args: string[]) => run(program("node"), args, { cwd });
    assertEquals(await node("bundled.mjs"), "true\n");
    assertEquals(
      await node("both.cjs"),
      await node("--print", "process.features.require_module === true"),
    );
  });

  await t.step("lets `require` and `import` load its scripts", async () => {
    await assertScriptsRequire(esProject, `${config.name}/dist`);
    await assertScriptsImport(esProject, `${config.name}/dist`);
  });

  await t.step("has types for its scripts", async () => {
    const flags = ["--module", "node16", "--moduleDetection", "legacy"];
    for (const [file, source] of Object.entries(SCRIPT_CONSUMERS)) {
      await writeFile(join(esProject, file), source);
      await tsc(esProject, ...flags, "--noEmit", file);
      await oldTsc(esProject, ...flags, "--noEmit", file);
    }
  });

  await t.step("tree-shakes, to the last line of @std", async () => {
    await assertTreeShakes(esProject);
    const bundleOf = (names: string): Promise<string> =>
      bundleImports(esProject, "milk-churns", names);
    const notice = "Includes @std/random";
    assert((await bundleOf("{ create }")).includes(notice));
    assert(!(await bundleOf("{ start, pour }")).includes(notice));
  });

  await t.step("passes publint", async () => {
    await run(commandIn(tools, "publint"), ["run", "--strict", tarball]);
  });

  await t.step("passes Are the Types Wrong, in every mode", async () => {
    await run(commandIn(tools, "attw"), ["--profile", "strict", tarball]);
  });
});
