/// <reference lib="dom" />
// The elements of the npm package, installed outside the checkout: on servers, in React and in Vue.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { GAMES, milkChurns } from "../../mod.ts";
import { serveFolder } from "../arcade/static_server.ts";
import { playWell } from "../browser/_hands.ts";
import { reaches } from "../browser/_reading.ts";
import { ELEMENT_SCRIPTS } from "../build.ts";
import { launchChromium } from "../chromium.ts";
import { run, scratchFolder, writeFile } from "../project.ts";
import { type App, REACT, SEED, VUE } from "./framework_apps.ts";
import {
  commandIn,
  install,
  packInto,
  TSC_FLAGS,
  TYPESCRIPT,
} from "./npm_project.ts";
import { oldestVersion } from "./oldest.ts";
import { program } from "./outside.ts";

const VITE = "vite@8.4.6";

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

const TYPED_PAGE = `
  import "${config.name}/elements/mill-race";
  import type { FeteFinishDetail } from "${config.name}/elements";
  import { hint, type RaceState } from "${config.name}/mill-race";

  const race = document.createElement("mill-race");
  race.grade = 3;
  race.play(hint(race.state!)!);
  race.addEventListener("fete-finish", ({ detail }) => {
    detail satisfies FeteFinishDetail<RaceState>;
    // @ts-expect-error: this is another game's field.
    detail.state.pours;
  });
  race.addEventListener("click", (event) => event.clientX);
  document.addEventListener("fete-error", ({ detail }) => detail.message.trim());
  // @ts-expect-error: this is another game's move.
  race.play("left");
  // @ts-expect-error: the state is read-only.
  race.state = null;`;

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

Deno.test("the package's elements", async (t) => {
  await using scratch = await scratchFolder();
  const tarball = await packInto(scratch.path);
  const plain = join(scratch.path, "plain");
  await install(plain, "module", [tarball]);

  await t.step("load on a server, and add no global", async () => {
    const cwd = plain;
    await writeFile(join(cwd, "server.js"), SERVER);
    for (const name of ["node", "bun"]) {
      assertEquals(await run(program(name), ["server.js"], { cwd }), "[]\n");
    }
    assertEquals(
      await run("deno", ["run", "-A", "server.js"], { cwd }),
      "[]\n",
    );
  });

  await t.step("are typed, where there is no framework", async () => {
    await writeFile(join(plain, "page.ts"), TYPED_PAGE);
    const oldest = `typescript@${oldestVersion("TypeScript")}`;
    for (const compiler of [TYPESCRIPT, oldest]) {
      const tools = join(scratch.path, compiler);
      await install(tools, "module", [compiler]);
      const flags = [...TSC_FLAGS, "--module", "node16", "--noEmit"];
      await run(commandIn(tools, "tsc"), [...flags, "page.ts"], { cwd: plain });
    }
  });

  for (const [name, app] of Object.entries({ React: REACT, Vue: VUE })) {
    const cwd = join(scratch.path, name);
    await install(cwd, "module", [tarball, VITE, ...app.packages]);
    for (const [file, text] of Object.entries(app.files)) {
      await writeFile(join(cwd, file), text);
    }

    await t.step(`type-check strictly in ${name}`, async () => {
      await run(commandIn(cwd, app.checker), [], { cwd });
    });

    await t.step(`render on a server in ${name}`, async () => {
      await writeFile(join(cwd, "server.js"), app.serverRendering);
      assertEquals(
        await run(program("node"), ["server.js"], { cwd }),
        '<milk-churns grade="2"></milk-churns>\n',
      );
    });

    await t.step(`are played in ${name}, after tree-shaking`, async () => {
      await run(commandIn(cwd, "vite"), ["build"], { cwd });
      await assertPlays(join(cwd, "dist"), app);
    });
  }
});
