// The tarball's rules, loaded by the tools that npm users have.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import config from "../../../deno.json" with { type: "json" };
import { SCRIPTS } from "../../build.ts";
import { run, writeFile } from "../../project.ts";
import { assertWonEveryGame } from "../consumer_project.ts";
import { commandIn } from "../npm_project.ts";
import { oldestVersion } from "../oldest.ts";
import { program } from "../outside.ts";
import { assertTreeShakes, bundleImports } from "../tree_shaking.ts";
import { node, outputsOf, PLAIN, TOOLS, tsc, writeFiles } from "./packed.ts";
import { expectedTrial, trial } from "./script_trial.ts";

/** The path of the oldest Node promised. Node's makers do not publish it on npm. */
const OLDEST_NODE: string | undefined = Deno.env.get("OLDEST_NODE");

/** The ordinary import paths: the root and each game. */
const IMPORT_PATHS: string[] = Object.keys(config.exports)
  .map((subpath) => subpath.replace(".", config.name));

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

Deno.test("the tarball plays each game, as ES modules and as CommonJS", async (t) => {
  await tsc("newest", PLAIN, ["--module", "node16", "main.ts", "main.cts"]);
  async function assertPlaysOn(runtime: string): Promise<void> {
    for (const file of ["main.js", "main.cjs"]) {
      assertWonEveryGame(await run(runtime, [file], { cwd: PLAIN }));
    }
  }

  await t.step("in Node", () => assertPlaysOn(program("node")));
  await t.step("in Bun", () => assertPlaysOn(program("bun")));
  await t.step({
    name: "on the oldest Node, if OLDEST_NODE is its path",
    ignore: !OLDEST_NODE,
    async fn() {
      const version = await run(OLDEST_NODE!, ["--version"]);
      assertEquals(version.trim(), `v${oldestVersion("Node")}`);
      await assertPlaysOn(OLDEST_NODE!);
    },
  });
});

Deno.test("the tarball loads in Jest, with no configuration", async () => {
  const cwd = join(PLAIN, "jest");
  const suite = await jestSuite();
  await writeFiles(cwd, { "package.json": "{}", "games.test.js": suite });
  await run(commandIn(TOOLS, "jest"), [], { cwd });
});

Deno.test("the tarball loads by folder, as in a tool that ignores `exports`", async () => {
  const listing = (load: (path: string) => string): string =>
    IMPORT_PATHS.map((path) =>
      `console.log(Object.keys(${load(path)}).sort());`
    ).join("\n");
  await writeFiles(PLAIN, {
    // Node ignores `exports` too when it is given a file path.
    "folders.cjs": listing((path) => `require("./node_modules/${path}")`),
    "names.mjs": listing((path) => `await import("${path}")`),
  });
  assertEquals(
    await node(PLAIN, "folders.cjs"),
    await node(PLAIN, "names.mjs"),
  );
});

Deno.test("the tarball is one copy wherever `require` takes ES modules", async () => {
  const cwd = PLAIN;
  await writeFile(
    join(cwd, "both.cjs"),
    `const required = require("${config.name}");
     import("${config.name}").then(({ load }) => console.log(load === required.load));`,
  );
  await run("deno", ["bundle", "--output=bundled.mjs", "both.cjs"], { cwd });
  assertEquals(await node(cwd, "bundled.mjs"), "true\n");
  assertEquals(
    await node(cwd, "both.cjs"),
    await node(cwd, "--print", "process.features.require_module === true"),
  );
});

Deno.test("each script loads by `require`, by name and as the default, and adds no global", async () => {
  for (const script of SCRIPTS) {
    const path = `${config.name}/dist/${script.file}`;
    const expected = await expectedTrial(script);
    const names: string = JSON.parse(expected).exports.join();
    const required = await outputsOf(
      "require.cjs",
      `console.log((${trial})(require("${path}")), typeof ${script.global});`,
    );
    assertEquals(required, Array(2).fill(`${expected} undefined\n`));
    const imported = await outputsOf(
      "import.mjs",
      `import whole, { ${names} } from "${path}";
       console.log(...[whole, { ${names} }].map(${trial}));`,
    );
    assertEquals(imported, Array(2).fill(`${expected} ${expected}\n`));
  }
});

Deno.test("the tarball tree-shakes, to the last line of @std", async () => {
  await assertTreeShakes(PLAIN);
  const holdsStd = async (names: string): Promise<boolean> =>
    (await bundleImports(PLAIN, "milk-churns", names)).includes(
      "Includes @std/random",
    );
  assert(await holdsStd("{ create }"));
  assert(!await holdsStd("{ start, pour }"));
});
