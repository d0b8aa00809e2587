// The package as a Deno user gets it: from JSR, or from a clone.
import { assert, assertEquals } from "@std/assert";
import { rejects } from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { run, scratchFolder, writeFile } from "../project.ts";
import { assertWonEveryGame, consumerProject } from "./consumer_project.ts";
import { layOutRegistry, layOutStd } from "./local_registry.ts";
import { commandIn, install } from "./npm_project.ts";
import { oldestVersion } from "./oldest.ts";
import { cloneWorkingTree, serveRaw, STAND_INS } from "./outside.ts";
import { assertTreeShakes } from "./tree_shaking.ts";

const ENTRY_POINTS: string[] = Object.values(config.exports);

/** The paths, within a folder, of those URLs that point into it. */
function pathsWithin(folder: string, urls: string[]): string[] {
  const prefix = `${pathToFileURL(Deno.realPathSync(folder))}/`;
  return urls.filter((url) => url.startsWith(prefix))
    .map((url) => url.slice(prefix.length));
}

/** The files that `deno publish` would upload. It throws on a slow type too. */
async function publishedFiles(root: string): Promise<string[]> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["publish", "--dry-run"],
    cwd: root,
    env: { NO_COLOR: "1" },
  }).output();
  const report = new TextDecoder().decode(stderr);
  assert(success, report);
  return pathsWithin(root, report.match(/(?<=^ +)file:\S+/gm) ?? []);
}

/** The library: every file that an entry point imports, directly or not. */
async function libraryFiles(root: string): Promise<string[]> {
  const urls = new Set<string>();
  for (const entry of ENTRY_POINTS) {
    const graph: { modules: { specifier: string }[] } = JSON.parse(
      await run("deno", ["info", "--json", entry], { cwd: root }),
    );
    for (const { specifier } of graph.modules) urls.add(specifier);
  }
  return pathsWithin(root, [...urls]);
}

/** Type-checks and runs the consumer. */
async function assertConsumerWins(
  cwd: string,
  env: Record<string, string> = {},
): Promise<void> {
  assertWonEveryGame(
    await run("deno", ["run", "--check", "main.ts"], { cwd, env }),
  );
}

Deno.test("the package on JSR", async (t) => {
  await using scratch = await scratchFolder();
  // In the checkout itself, the stand-ins would count as files of the package.
  const clone = await cloneWorkingTree(scratch.path);
  const published = await publishedFiles(clone);

  await t.step(
    "is the library, README, changelog, licence and deno.json",
    async () => {
      const library = await libraryFiles(clone);
      assertEquals(
        published.toSorted(),
        [...library, "CHANGELOG.md", "LICENSE", "README.md", "deno.json"]
          .sort(),
      );
    },
  );

  const registry = join(scratch.path, "registry");
  const env = { JSR_URL: await layOutRegistry(registry, clone, published) };
  // Deno takes a prerelease only if it is asked for by its version.
  const version = config.version.includes("-") ? `@${config.version}` : "";
  const add = ["add", `jsr:${config.name}${version}`];

  await t.step("plays each game after `deno add`", async () => {
    const cwd = await consumerProject(join(scratch.path, "newest"));
    await run("deno", [...add, "--minimum-dependency-age=0"], { cwd, env });
    await assertConsumerWins(cwd, env);
  });

  const old = join(scratch.path, "old-deno");
  await install(old, [`deno@${oldestVersion("Deno")}`]);
  const settings = {
    DENO_DIR: join(old, "cache"),
    // By default it ignores the system's certificates, which a proxy may need.
    DENO_TLS_CA_STORE: "mozilla,system",
  };

  await t.step("plays each game on the oldest Deno", async () => {
    const cwd = await consumerProject(join(scratch.path, "oldest"));
    const oldDeno = (...args: string[]) =>
      run(commandIn(old, "deno"), args, { cwd, env: { ...settings, ...env } });
    await oldDeno(...add);
    assertWonEveryGame(await oldDeno("run", "--check", "main.ts"));
  });

  await t.step("passes a plain deno test on the oldest Deno", async () => {
    await run(commandIn(old, "deno"), ["test"], { cwd: clone, env: settings });
  });
});

Deno.test("the package from its repository", async (t) => {
  await using scratch = await scratchFolder();
  await cloneWorkingTree(scratch.path);
  await using server = serveRaw(scratch.path);
  // Like the real one, this gives `@std/random` another checksum than the stand-ins do.
  layOutStd(join(scratch.path, "jsr"));
  const served = {
    JSR_URL: `${server.url}jsr/`,
    DENO_DIR: join(scratch.path, "cache"),
  };

  async function linkOnStandIns(
    name: string,
    settings: object,
  ): Promise<string> {
    const cwd = await consumerProject(join(scratch.path, name));
    await writeFile(join(cwd, "deno.json"), JSON.stringify(settings));
    const env = { JSR_URL: STAND_INS };
    await run("deno", ["link", "../../village-fete"], { cwd, env });
    await assertConsumerWins(cwd, env);
    return cwd;
  }

  await t.step(
    "plays and tree-shakes after `deno link`, and with no lock file can leave the stand-ins",
    async () => {
      const cwd = await linkOnStandIns("unlocked", { lock: false });
      await assertTreeShakes(cwd);
      await assertConsumerWins(cwd, served);
    },
  );

  await t.step(
    "otherwise leaves them once its lock file is deleted",
    async () => {
      const cwd = await linkOnStandIns("locked", {});
      await rejects(assertConsumerWins(cwd, served));
      await Deno.remove(join(cwd, "deno.lock"));
      await assertConsumerWins(cwd, served);
    },
  );

  await t.step("plays each game by URL, with no import map", async () => {
    const cwd = await consumerProject(join(scratch.path, "by-url"));
    let source = await Deno.readTextFile(join(cwd, "main.ts"));
    for (const [subpath, file] of Object.entries(config.exports)) {
      const url = new URL(file, `${server.url}village-fete/`);
      source = source.replaceAll(
        `"${subpath.replace(".", config.name)}"`,
        `"${url}"`,
      );
    }
    await writeFile(join(cwd, "main.ts"), source);
    const allow = `--allow-import=${new URL(server.url).host}`;
    const args = ["run", "--check", allow, "main.ts"];
    assertWonEveryGame(await run("deno", args, { cwd, env: served }));
  });
});

Deno.test("every entry point has module docs", async () => {
  const { nodes }: {
    nodes: Record<string, { module_doc?: { doc?: string } }>;
  } = JSON.parse(await run("deno", ["doc", "--json", ...ENTRY_POINTS]));
  assertEquals(Object.keys(nodes).length, ENTRY_POINTS.length);
  for (const [url, node] of Object.entries(nodes)) {
    assert(node.module_doc?.doc, `${url} has no module docs`);
  }
});
