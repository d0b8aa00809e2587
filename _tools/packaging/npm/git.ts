// The package straight from its repository, by the README's command.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { rejects } from "node:assert/strict";
import { delimiter, dirname, join } from "node:path";
import config from "../../../deno.json" with { type: "json" };
import * as library from "../../../mod.ts";
import { filesIn, run } from "../../project.ts";
import { commandIn, gitInstallCommand, install } from "../npm_project.ts";
import { program } from "../outside.ts";
import { assertLinksLeadToFiles } from "./contents.ts";
import { CLONE, PACKAGE, read, SCRATCH, writeFiles } from "./packed.ts";

/** The path of a Node that can run npm 12. Without it, the machine's own npm is tried. */
const NEWEST_NODE: string | undefined = Deno.env.get("NEWEST_NODE");

async function pathWithNewestNpm(): Promise<string> {
  const path = Deno.env.get("PATH")!;
  if (!NEWEST_NODE) return path;
  const npm = await install(join(SCRATCH, "npm"), ["npm@12.2.3"]);
  const folders = [commandIn(npm, "npm"), NEWEST_NODE].map(dirname);
  return [...folders, path].join(delimiter);
}

/** The two differ only where the workflow's tarball names its repository. */
function assertIsTheTarball(root: string): void {
  assertEquals(filesIn(root), filesIn(PACKAGE));
  for (const file of filesIn(root)) {
    if (file === "package.json" || file.endsWith(".md")) continue;
    assert(read(root, file) === read(PACKAGE, file), `${file} differs`);
  }
  const manifest = JSON.parse(read(PACKAGE, "package.json"));
  delete manifest.repository;
  assertEquals(JSON.parse(read(root, "package.json")), manifest);
  assertLinksLeadToFiles(root);
}

async function assertSaysUnbuilt(cwd: string): Promise<void> {
  // Node refuses a name that it cannot find before it runs any code.
  const names = new Set(
    [library, ...Object.values(library.GAMES)].flatMap(Object.keys),
  );
  const programs = {
    "named.mjs": `import { ${[...names]} } from "${config.name}";`,
    "tag.mjs": `import "${config.name}/elements/mill-race";`,
    "required.cjs": `require("${config.name}/mill-race");`,
  };
  await writeFiles(cwd, programs);
  for (const file of Object.keys(programs)) {
    for (const runtime of ["node", "bun"]) {
      const loading = run(program(runtime), [file], { cwd });
      await rejects(loading, /was installed without being built/);
    }
  }
}

Deno.test(`the package from git, on ${NEWEST_NODE ? "npm 12" : "this npm"}`, async (t) => {
  const cwd = join(SCRATCH, "from-git");
  const root = join(cwd, "node_modules", config.name);
  const env = { PATH: await pathWithNewestNpm(), "npm_config_audit": "false" };
  const shell = (command: string) => run("sh", ["-c", command], { cwd, env });
  await writeFiles(cwd, { "package.json": "{}" });

  await t.step("is the tarball, file for file", async () => {
    await shell(gitInstallCommand(CLONE));
    assertIsTheTarball(root);
  });

  await t.step({
    name: "needs the flag again for `npm ci`",
    ignore: !NEWEST_NODE,
    fn: () => rejects(shell("npm ci"), /EALLOWGIT/),
  });

  await t.step(
    "says that it is not built, after --ignore-scripts",
    async () => {
      await writeFiles(cwd, { ".npmrc": "allow-git=all" });
      await shell("npm ci --ignore-scripts");
      await assertSaysUnbuilt(cwd);
    },
  );

  await t.step("is built again by `npm ci`, on the machine's npm", async () => {
    await run(program("npm"), ["ci", "--no-audit"], { cwd });
    assertIsTheTarball(root);
  });
});

Deno.test("an install from a plain folder says that it is not built, and leaves the folder as it is", async () => {
  await assertSaysUnbuilt(await install(join(SCRATCH, "from-folder"), [CLONE]));
  const inClone = (name: string, ...args: string[]) =>
    run(program(name), args, { cwd: CLONE });
  const said = await inClone("npm", "install", "--no-audit");
  assertStringIncludes(said, "This checkout has nothing to install");
  assertEquals(await inClone("git", "status", "--porcelain"), "");
});
