/// <reference lib="dom" />
// The tarball's elements: on servers, in React and in Vue.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import config from "../../../deno.json" with { type: "json" };
import { GAMES, milkChurns } from "../../../mod.ts";
import { serveFolder } from "../../arcade/static_server.ts";
import { playWell } from "../../browser/_hands.ts";
import { reaches } from "../../browser/_reading.ts";
import { ELEMENT_SCRIPTS } from "../../build.ts";
import { launchChromium } from "../../chromium.ts";
import { run } from "../../project.ts";
import { commandIn } from "../npm_project.ts";
import { type App, REACT, SEED, VUE } from "./framework_apps.ts";
import {
  node,
  outputsOf,
  PLAIN,
  WITH_REACT,
  WITH_VUE,
  writeFiles,
} from "./packed.ts";

const IMPORT_PATHS: string[] = ELEMENT_SCRIPTS.flatMap(({ subpath, file }) => [
  subpath.replace(".", config.name),
  `${config.name}/dist/${file}`,
]);

/** Loads every path both ways, and prints the globals that this added. */
const SERVER = `
  import { createRequire } from "node:module";
  const require = createRequire(import.meta.url);
  const globals = () => [globalThis, Symbol].flatMap(Reflect.ownKeys);
  const before = globals();
  for (const path of ${JSON.stringify(IMPORT_PATHS)}) {
    await import(path);
    require(path);
  }
  console.log(JSON.stringify(globals().filter((it) => !before.includes(it))));`;

/** Wins the built app's game by the keyboard, and then asks for a harder one. */
async function assertPlays(site: string, { tags }: App): Promise<void> {
  await using server = serveFolder(site, 0);
  await using browser = await launchChromium();
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  await page.goto(`http://127.0.0.1:${server.addr.port}/`);
  const defined = await page.evaluate(
    (ids) => ids.filter((id) => customElements.get(id)),
    Object.keys(GAMES),
  );
  assertEquals(defined, tags);

  await page.click("#play");
  const won = await playWell(page, milkChurns.create({ seed: SEED, grade: 1 }));
  assertEquals(
    await page.textContent("output"),
    `${won.pours} pours: ${milkChurns.save(won)}`,
  );
  await page.click("#harder");
  await reaches(page, milkChurns.create({ seed: SEED, grade: 2 }));
  assertEquals(errors, []);
}

Deno.test("the elements load on a server, and add no global", async () => {
  assertEquals(await outputsOf("server.js", SERVER), ["[]\n", "[]\n"]);
  const inDeno = await run("deno", ["run", "-A", "server.js"], { cwd: PLAIN });
  assertEquals(inDeno, "[]\n");
});

const APPS = [["React", REACT, WITH_REACT], ["Vue", VUE, WITH_VUE]] as const;
for (const [name, app, cwd] of APPS) {
  Deno.test(`the elements in ${name}`, async (t) => {
    await writeFiles(cwd, { ...app.files, "server.js": app.serverRendering });

    await t.step("type-check strictly", async () => {
      await run(commandIn(cwd, app.checker), [], { cwd });
    });

    await t.step("render on a server", async () => {
      const markup = await node(cwd, "server.js");
      assertEquals(markup, '<milk-churns grade="2"></milk-churns>\n');
    });

    await t.step("are played, after tree-shaking", async () => {
      await run(commandIn(cwd, "vite"), ["build"], { cwd });
      await assertPlays(join(cwd, "dist"), app);
    });
  });
}
