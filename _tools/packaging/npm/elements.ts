/// <reference lib="dom" />
// The tarball's elements: on servers, in React and in Vue.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import config from "../../../deno.json" with { type: "json" };
import type { FeteElement } from "../../../elements/types.ts";
import { GAMES, milkChurns } from "../../../mod.ts";
import { serveFolder } from "../../arcade/static_server.ts";
import texts from "../../browser/fixtures/progress_texts_v1.json" with {
  type: "json",
};
import { playWell } from "../../browser/_hands.ts";
import { reaches, shows } from "../../browser/_reading.ts";
import { ELEMENT_SCRIPTS } from "../../build.ts";
import { launchChromium, type Page } from "../../chromium.ts";
import { run } from "../../project.ts";
import { commandIn } from "../npm_project.ts";
import { program } from "../outside.ts";
import { type App, REACT, SEED, VUE } from "./framework_apps.ts";
import {
  node,
  outputsOf,
  PLAIN,
  read,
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

/** Opens a project's built page, and fails on any error that it throws. */
async function inPage(
  project: string,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  await using server = serveFolder(join(project, "dist"), 0);
  await using browser = await launchChromium();
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  await page.goto(`http://127.0.0.1:${server.addr.port}/`);
  await use(page);
  assertEquals(errors, []);
}

/** Wins the app's game by the keyboard, and then asks for a harder one. */
async function assertPlays(page: Page, { tags }: App): Promise<void> {
  const defined = await page.evaluate(
    (ids) => ids.filter((id) => customElements.get(id)),
    Object.keys(GAMES),
  );
  assertEquals(defined, tags);

  await page.click("#play");
  const won = await playWell(page, milkChurns.create({ seed: SEED, grade: 1 }));
  await shows(page, "output", `${won.pours} pours: ${milkChurns.save(won)}`);
  await page.click("#harder");
  await reaches(page, milkChurns.create({ seed: SEED, grade: 2 }));
}

Deno.test("the elements load on a server, and add no global", async () => {
  assertEquals(await outputsOf("server.js", SERVER), ["[]\n", "[]\n"]);
  const inDeno = await run("deno", ["run", "-A", "server.js"], { cwd: PLAIN });
  assertEquals(inDeno, "[]\n");
});

Deno.test("FeteProfile merges on a server, by every route, and stores nothing", async () => {
  const { text } = texts[0]!;
  const source = `
    import { createRequire } from "node:module";
    const require = createRequire(import.meta.url);
    for (const path of ["elements/profile", "dist/elements/profile.js"]) {
      const name = "${config.name}/" + path;
      for (const { FeteProfile } of [await import(name), require(name)]) {
        const ann = new FeteProfile("ann");
        console.log(ann.merge("${text}").changed, ann.puzzles()[0].result.verdict);
      }
    }`;
  const expected = "1 perfect\n".repeat(4);
  assertEquals(await outputsOf("profile.js", source), [expected, expected]);
  assertEquals(
    await run("deno", ["run", "-A", "profile.js"], { cwd: PLAIN }),
    expected,
  );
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
      await inPage(cwd, (page) => assertPlays(page, app));
    });
  });
}

Deno.test("the manual's React recipe hears the finish after hydration", async () => {
  const cwd = WITH_REACT;
  const markup = (await run(program("bun"), ["hydrated.jsx"], { cwd })).trim();
  await writeFiles(cwd, {
    "dist/index.html": read(cwd, "dist/index.html").replace(
      '"app">',
      `$&${markup}`,
    ),
  });
  await inPage(cwd, async (page) => {
    const game = page.locator("milk-churns");
    await game.evaluate((it) => it.focus());
    const won = await playWell(
      page,
      (await game.evaluate((it: FeteElement) => it.state))!,
    );
    assertEquals(await page.title(), GAMES[won.game].save(won));
  });
});
