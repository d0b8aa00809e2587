// The tarball that `deno task pack` writes, installed in a Node project.
import { assert, assertEquals } from "@std/assert";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { SCRIPTS } from "../build.ts";
import { TARBALL } from "../tarball/layout.ts";
import { ROOT, run, scratchFolder, writeFile } from "../project.ts";
import { assertWonEveryGame, consumerProject } from "./consumer_project.ts";
import { program } from "./outside.ts";
import { assertScriptsRequire } from "./script_require.ts";
import { assertTreeShakes, bundleImports } from "./tree_shaking.ts";

const TOOLS = [
  "@arethetypeswrong/cli@0.18.5",
  "publint@0.3.25",
  "typescript@7.1.2",
];

/** Strict, and with no `skipLibCheck`, so that the package's own types are checked too. */
const TSC_FLAGS = ["--strict", "--target", "es2022", "--lib", "es2022,dom"];

/** A CommonJS program with a script, and a page's code with only a global. */
const SCRIPT_CONSUMERS = {
  "required.cts": `
    import race = require("${config.name}/dist/mill-race/race.js");
    export const par: number = race.start(race.dailySeed(new Date())).par;
    // @ts-expect-error: this is another game's verb.
    race.pour;`,
  "page.cts": `
    /// <reference types="${config.name}/dist/village-fete.js" />
    VillageFete.milkChurns.start(1).pours satisfies number;
    // @ts-expect-error: there is no such game.
    VillageFete.skittles;`,
};

/** Makes a folder an ES module project, and installs packages in it. */
async function install(cwd: string, ...args: string[]): Promise<void> {
  await writeFile(join(cwd, "package.json"), `{ "type": "module" }`);
  await run(program("npm"), ["install", "--no-audit", ...args], { cwd });
}

Deno.test("the npm tarball", async (t) => {
  await using scratch = await scratchFolder();
  const dist = join(scratch.path, "dist");
  const tarball = join(dist, TARBALL);
  await run("deno", ["task", "pack", dist]);

  const cwd = await consumerProject(scratch.path);
  const installed = join(cwd, "node_modules", config.name);
  await install(cwd, "--offline", tarball);

  const tools = join(scratch.path, "tools");
  await install(tools, "--prefer-offline", ...TOOLS);
  const tool = (name: string, ...args: string[]) =>
    run(join(tools, "node_modules/.bin", name), args, { cwd });

  await t.step("is one file, with no dependencies", async () => {
    assertEquals(readdirSync(dist), [TARBALL]);
    const manifest = await Deno.readTextFile(join(installed, "package.json"));
    const fields = Object.keys(JSON.parse(manifest));
    assertEquals(fields.filter((name) => /dependencies/i.test(name)), []);
  });

  await t.step("holds the README and the licence", async () => {
    for (const file of ["README.md", "LICENSE"]) {
      assert((await Deno.stat(join(installed, file))).size > 0);
    }
  });

  await t.step("holds no path of this machine", async () => {
    // The README is copied as it is, and may speak of `file://` pages.
    const contents = await run("tar", [
      "--exclude=README.md",
      "-xzOf",
      tarball,
    ]);
    const temporary = join(scratch.path, "..", "village-fete-");
    for (const path of [ROOT, temporary, "file:/", "sourceMappingURL"]) {
      assert(!contents.includes(path), `The tarball mentions ${path}`);
    }
  });

  await t.step("holds the very scripts that are built", async () => {
    const built = join(scratch.path, "built");
    await run("deno", ["task", "build", built]);
    for (const { file } of SCRIPTS) {
      assertEquals(
        await Deno.readTextFile(join(installed, "dist", file)),
        await Deno.readTextFile(join(built, file)),
      );
    }
  });

  await t.step("type-checks and plays each game in Node and Bun", async () => {
    const bundler = ["--module", "esnext", "--moduleResolution", "bundler"];
    await tool("tsc", ...TSC_FLAGS, ...bundler, "--noEmit", "main.ts");
    await tool("tsc", ...TSC_FLAGS, "--module", "node16", "main.ts");
    for (const runtime of ["node", "bun"]) {
      assertWonEveryGame(await run(program(runtime), ["main.js"], { cwd }));
    }
  });

  await t.step(
    "lets `require` load its scripts",
    () => assertScriptsRequire(cwd, `${config.name}/dist`),
  );

  await t.step("has types for its scripts", async () => {
    const flags = ["--module", "node16", "--moduleDetection", "legacy"];
    for (const [file, source] of Object.entries(SCRIPT_CONSUMERS)) {
      await writeFile(join(cwd, file), source);
      await tool("tsc", ...TSC_FLAGS, ...flags, "--noEmit", file);
    }
  });

  await t.step("tree-shakes, to the last line of @std", async () => {
    await assertTreeShakes(cwd);
    const hasStd = async (names: string) =>
      (await bundleImports(cwd, "milk-churns", names)).includes("@std/random");
    assert(await hasStd("{ create }"));
    assert(!await hasStd("{ start, pour }"));
  });

  await t.step("passes publint", async () => {
    await tool("publint", "run", "--strict", tarball);
  });

  await t.step("passes Are the Types Wrong, as an ESM package", async () => {
    await tool("attw", "--profile", "esm-only", tarball);
  });
});
