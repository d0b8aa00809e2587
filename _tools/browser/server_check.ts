// `deno task arcade` and its file server.
import {
  assert,
  assertEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { join } from "node:path";
import { copyInto, isCheckedAsSource } from "../arcade/out_folder.ts";
import { serveFolder } from "../arcade/static_server.ts";
import { SCRIPTS } from "../build.ts";
import { GAMES } from "../../mod.ts";
import { filesIn, ROOT, run, scratchFolder, writeFile } from "../project.ts";
import { copyArcade } from "./_built.ts";

const SERVE = ["run", "-A", "_tools/arcade/serve.ts"];

async function get(url: string): Promise<[number, string]> {
  const response = await fetch(url, { redirect: "manual" });
  const text = await response.text();
  return [response.status, response.headers.get("location") ?? text];
}

Deno.test("the server gives what is in its folder, and nothing beside it", async () => {
  await using scratch = await scratchFolder();
  const site = join(scratch.path, "site");
  await writeFile(join(site, "stall", "index.html"), "inside");
  await writeFile(join(scratch.path, "outside.txt"), "outside");
  await writeFile(join(scratch.path, "site-next-door", "file.txt"), "outside");
  await using server = serveFolder(site, 0);
  assertEquals(server.addr.hostname, "127.0.0.1");
  const origin = `http://127.0.0.1:${server.addr.port}`;

  assertEquals(await get(`${origin}/stall/`), [200, "inside"]);
  assertEquals(await get(`${origin}/stall?a=1`), [301, `${origin}/stall/?a=1`]);
  for (
    const path of [
      "/missing.txt",
      "/..%2foutside.txt",
      "/..%2fsite-next-door/file.txt",
    ]
  ) {
    assertEquals((await get(origin + path))[0], 404, path);
  }
});

Deno.test("the command builds the site, over another if it is forced, and says where it is served", async () => {
  await using scratch = await scratchFolder();
  await writeFile(join(scratch.path, "index.html"), "My own site");
  await using child = new Deno.Command(Deno.execPath(), {
    args: [...SERVE, "--port=0", "--force", `--out=${scratch.path}`],
    cwd: ROOT,
    stdout: "piped",
  }).spawn();
  let printed = "";
  let home: string | undefined;
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    printed += text;
    home = /http:\/\/127\.0\.0\.1:\d+\//.exec(printed)?.[0];
    if (home) break;
  }
  assert(home, printed);
  assertStringIncludes((await get(home))[1], "Village Fete");
  for (const folder of [...Object.keys(GAMES), "maker"]) {
    assertEquals((await get(`${home}${folder}/`))[0], 200, folder);
  }
  // Other pages of the same site may load the rules from here.
  for (const { file, global } of SCRIPTS) {
    assertStringIncludes((await get(home + file))[1], `globalThis.${global}=`);
  }
});

Deno.test("the command replaces its own site, and no other", async () => {
  await using scratch = await scratchFolder();
  const [own, other] = [join(scratch.path, "own"), join(scratch.path, "other")];
  const read = (site: string) =>
    Deno.readTextFileSync(join(site, "index.html"));
  await copyArcade(own);
  const frontPage = read(own);
  await writeFile(
    join(own, "index.html"),
    `${frontPage}<!-- An older build. -->`,
  );
  await run("deno", [...SERVE, "--build-only", `--out=${own}`]);
  assertEquals(read(own), frontPage);

  await writeFile(join(other, "index.html"), "My own site");
  assertThrows(
    () => copyInto(other, own, false),
    Error,
    "would replace: index.html.",
  );
  assertEquals([filesIn(other), read(other)], [["index.html"], "My own site"]);
});

Deno.test("the folder that the docs build into is not checked as source", async () => {
  const docs = await Deno.readTextFile(join(ROOT, "docs", "arcade.md"));
  const folder = /--out (\S+)/.exec(docs)![1]!;
  assert(!isCheckedAsSource(join(ROOT, folder)));
  assert(isCheckedAsSource(join(ROOT, "public")));
});

Deno.test("the command explains a bad option", async () => {
  const faults = { "--port=fete": "65535", "--nope": "Usage" };
  for (const [option, why] of Object.entries(faults)) {
    const failure = run("deno", [...SERVE, option]).then(() => "", String);
    assertStringIncludes(await failure, why);
  }
});
