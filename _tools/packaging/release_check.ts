// The GitHub workflows, as far as they can be tried without GitHub.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import config from "../../deno.json" with { type: "json" };
import { ELEMENT_SCRIPTS, SCRIPTS } from "../build.ts";
import { TARBALL } from "../tarball/layout.ts";
import { ROOT, run, scratchFolder, writeFile } from "../project.ts";
import { program, STAND_INS } from "./outside.ts";

const WORKFLOWS: string[] = readdirSync(join(ROOT, ".github/workflows"))
  .map((name) => join(ROOT, ".github/workflows", name));

const TAG = `v${config.version}`;
const FILES: string[] = [
  ...[...SCRIPTS, ...ELEMENT_SCRIPTS].map(({ file }) => file),
  TARBALL,
];

function guard(tag: string, dist: string): Promise<string> {
  const script = "_tools/packaging/release_guard.ts";
  return run("deno", ["run", "-A", script, tag, dist]);
}

async function assertRefused(
  tag: string,
  dist: string,
  reason: string,
): Promise<void> {
  const answer = await guard(tag, dist).then(() => "Accepted", String);
  assertStringIncludes(answer, `Cannot release: ${reason}`);
}

/** Makes a built file claim the real `@std`, which may be out of reach here. */
async function relabel(path: string): Promise<void> {
  const bytes = await Deno.readFile(path);
  const zipped = path.endsWith(".tgz");
  const text = new TextDecoder().decode(zipped ? gunzipSync(bytes) : bytes)
    .replaceAll("@std stand-ins", "real @std");
  await Deno.writeFile(
    path,
    zipped ? gzipSync(text) : new TextEncoder().encode(text),
  );
}

Deno.test("the workflows pass actionlint", async () => {
  await run(program("actionlint"), WORKFLOWS);
});

Deno.test("the workflows run only tasks that exist", async () => {
  for (const path of WORKFLOWS) {
    const text = await Deno.readTextFile(path);
    for (const task of text.match(/(?<=deno task )\S+/g) ?? []) {
      assert(task in config.tasks, `${path} runs ${task}, which is no task`);
    }
  }
});

Deno.test("a release attaches each built file, under a name of its own", async () => {
  await using scratch = await scratchFolder();
  const cwd = scratch.path;
  for (const file of FILES) await writeFile(join(cwd, "dist", file), file);
  const workflow = join(ROOT, ".github/workflows/release.yml");
  const step = /- name: Attach.*?run: \|(.*?)env:/s
    .exec(await Deno.readTextFile(workflow))![1];
  // In place of GitHub's tool, a function that prints its arguments.
  const script = `gh() { printf '%s\\n' "$@"; }\n${step}`;
  const assets = (await run("bash", ["-e", "-c", script], { cwd }))
    .split("\n").filter((argument) => argument.startsWith("dist/"))
    .map((path) => [basename(path), Deno.readTextFileSync(join(cwd, path))]);

  const expected = [
    ...SCRIPTS.map(({ file }) => [basename(file), file]),
    ...ELEMENT_SCRIPTS.map(({ file }) => [`elements-${basename(file)}`, file]),
    [TARBALL, TARBALL],
  ];
  assertEquals(assets.toSorted(), expected.toSorted());
  assertEquals(new Set(assets.map(([name]) => name)).size, FILES.length);
});

Deno.test("the release guard", async (t) => {
  await using scratch = await scratchFolder();
  const offline = join(scratch.path, "offline");
  for (const task of ["build", "pack"]) {
    await run("deno", ["task", task, offline], { env: { JSR_URL: STAND_INS } });
  }
  const dist = join(scratch.path, "dist");
  cpSync(offline, dist, { recursive: true });
  for (const file of FILES) await relabel(join(dist, file));

  await t.step("accepts the version's tag and the real @std", async () => {
    await guard(TAG, dist);
  });

  await t.step("refuses another tag", async () => {
    await assertRefused(`${TAG}0`, dist, `the tag is ${TAG}0`);
  });

  await t.step("refuses any one file that holds the stand-ins", async () => {
    for (const file of FILES) {
      await Deno.copyFile(join(offline, file), join(dist, file));
      await assertRefused(
        TAG,
        dist,
        `${file} is "Village Fete ${config.version}, @std stand-ins"`,
      );
      await relabel(join(dist, file));
    }
  });

  await t.step("refuses a release with a file missing", async () => {
    await Deno.remove(join(dist, TARBALL));
    await assertRefused(TAG, dist, `${TARBALL} is missing`);
  });
});
