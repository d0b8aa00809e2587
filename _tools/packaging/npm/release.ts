// The GitHub workflows, as far as they can be tried without GitHub.
import { assert, assertEquals } from "@std/assert";
import { rejects } from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import config from "../../../deno.json" with { type: "json" };
import { ELEMENT_SCRIPTS, SCRIPTS } from "../../build.ts";
import { ROOT, run, STD, writeFile } from "../../project.ts";
import { TARBALL } from "../../tarball/layout.ts";
import { program } from "../outside.ts";
import { PACKAGE, PACKED_TARBALL, SCRATCH } from "./packed.ts";

const WORKFLOWS = join(ROOT, ".github/workflows");
const TAG = `v${config.version}`;
const SCRIPT_FILES = [...SCRIPTS, ...ELEMENT_SCRIPTS].map(({ file }) => file);

/** Makes a project whose `dist/` is as if built on some `@std`, since the real one may be out of reach. */
async function builtOn(std: typeof STD): Promise<string> {
  const cwd = await Deno.makeTempDir({ dir: SCRATCH });
  const relabel = (text: string): string =>
    text.replaceAll(`${STD} */`, `${std} */`);
  for (const file of SCRIPT_FILES) {
    const script = readFileSync(join(PACKAGE, "dist", file), "utf8");
    await writeFile(join(cwd, "dist", file), relabel(script));
  }
  const archive = gunzipSync(readFileSync(PACKED_TARBALL)).toString("latin1");
  writeFileSync(join(cwd, "dist", TARBALL), gzipSync(relabel(archive)));
  return cwd;
}

function guard(tag: string, project: string): Promise<string> {
  const script = "_tools/packaging/release_guard.ts";
  return run("deno", ["run", "-A", script, tag, join(project, "dist")]);
}

/** Runs a step of the Release workflow as GitHub does, after some lines of shell. */
function runStep(
  name: string,
  cwd: string,
  before: string,
  tag: string = TAG,
): Promise<string> {
  const workflow = readFileSync(join(WORKFLOWS, "release.yml"), "utf8");
  const step = new RegExp(
    `- name: ${name}.*?run: \\|\n((?: {10}[^\n]*\n)+)`,
    "s",
  );
  const script = `${before}\n${step.exec(workflow)![1]}`;
  const env = { GITHUB_REF_NAME: tag };
  return run("bash", ["-e", "-c", script], { cwd, env });
}

Deno.test("the workflows pass actionlint, and run only tasks that exist", async () => {
  for (const name of readdirSync(WORKFLOWS)) {
    await run(program("actionlint"), [join(WORKFLOWS, name)]);
    const text = readFileSync(join(WORKFLOWS, name), "utf8");
    for (const task of text.match(/(?<=deno task )\S+/g) ?? []) {
      assert(task in config.tasks, `${name} runs ${task}, which is no task`);
    }
  }
});

Deno.test("the release guard wants the version's tag, every file, and the real @std in each", async () => {
  const real = await builtOn("real @std");
  await guard(TAG, real);
  await rejects(guard(`${TAG}0`, real), RegExp(`the tag is ${TAG}0`));
  await Deno.remove(join(real, "dist", TARBALL));
  await rejects(guard(TAG, real), RegExp(`${TARBALL} is missing`));

  const message = await guard(TAG, await builtOn("@std stand-ins"))
    .then(() => "Accepted", String);
  assertEquals(
    message.match(/\S+(?= is "Village Fete \S+ @std stand-ins")/g)?.slice(),
    [...SCRIPT_FILES, TARBALL],
  );
});

Deno.test("a release on GitHub gets each file under its own name, is marked if it is a prerelease, and can be rerun", async () => {
  /** Gives the commands that change a release, which is a draft, is published or is not there. */
  async function commandsFor(
    isDraft: boolean | null,
    tag = "v1.0.0",
  ): Promise<string[][]> {
    const view = isDraft === null ? "false" : `echo ${isDraft}`;
    const gh =
      `gh() { if [ "$2" = view ]; then ${view}; else echo "\${@:2}"; fi; }`;
    const printed = await runStep("Attach", await builtOn(STD), gh, tag);
    return printed.split("\n").filter(Boolean).map((line) => line.split(" "));
  }
  const [create, upload, edit] = await commandsFor(null);
  assertEquals([create![0], edit!.at(-1)], ["create", "--draft=false"]);
  assertEquals(
    upload!.filter((it) => it.startsWith("dist/")).map((it) => basename(it))
      .sort(),
    [
      ...SCRIPTS.map(({ file }) => basename(file)),
      ...ELEMENT_SCRIPTS.map(({ file }) => `elements-${basename(file)}`),
      TARBALL,
    ].sort(),
  );
  assertEquals(await commandsFor(true), [upload, edit]);
  assertEquals(await commandsFor(false), []);

  // GitHub would make any other release its "Latest".
  const [createEarly] = await commandsFor(null, "v1.0.0-rc.1");
  assertEquals(
    [create!.at(-1), createEarly!.at(-1)],
    ["--prerelease=false", "--prerelease=true"],
  );
});

Deno.test("a release is published to an npm registry once, however often it is run", async () => {
  const published: { access: string; versions: object }[] = [];
  const loopback = { hostname: "127.0.0.1", port: 0, onListen(): void {} };
  await using registry = Deno.serve(loopback, async (request) => {
    if (request.method === "PUT") published.push(await request.json());
    return Response.json(published[0] ?? {}, {
      status: published[0] ? 200 : 404,
    });
  });
  const host = `//127.0.0.1:${registry.addr.port}/`;
  const npm =
    `npm() { command npm "$@" --registry=http:${host} --${host}:_authToken=x; }`;
  const cwd = join(SCRATCH, "publisher");
  await Deno.mkdir(join(cwd, "dist"), { recursive: true });
  await Deno.copyFile(PACKED_TARBALL, join(cwd, "dist", TARBALL));
  await Deno.copyFile(join(ROOT, "deno.json"), join(cwd, "deno.json"));
  await runStep("Publish to npm", cwd, npm);
  await runStep("Publish to npm", cwd, npm);
  assertEquals(
    published.map(({ access, versions }) => [access, Object.keys(versions)]),
    [["public", [config.version]]],
  );
});
