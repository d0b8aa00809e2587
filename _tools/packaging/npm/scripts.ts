// The scripts, as `deno task build` writes them.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { createContext, Script as Program } from "node:vm";
import { tokenizer, tokTypes } from "npm:acorn@8.19.2";
import { gzippedSize } from "../../build.ts";
import { filesIn, run } from "../../project.ts";
import { CLONE, PACKAGE, read } from "./packed.ts";
import { assertScriptsRunInPages } from "./script_pages.ts";

// In bytes gzipped. They guard against accidents, such as bundling a test helper.
const GAME_LIMIT = 12_000;
// Mill Race has the largest solver, two generators and a quick replay.
const MILL_RACE_LIMIT = 14_000;
const ALL_GAMES_LIMIT = 30_000;
const ELEMENT_LIMIT = 48_500;
const ALL_ELEMENTS_LIMIT = 82_000;
// It holds the rules, to import what earlier releases stored.
const PROFILE_LIMIT = 30_000;

/** The files and globals that users are promised, with each one's size limit. */
const PROMISED: Record<string, { global: string; limit: number }> = {
  "milk-churns/churns.js": { global: "MilkChurns", limit: GAME_LIMIT },
  "mill-race/race.js": { global: "MillRace", limit: MILL_RACE_LIMIT },
  "cheese-rolling/hill.js": { global: "CheeseRolling", limit: GAME_LIMIT },
  "coconut-shy/shy.js": { global: "CoconutShy", limit: GAME_LIMIT },
  "village-fete.js": { global: "VillageFete", limit: ALL_GAMES_LIMIT },
};

/** The same for the elements, whose only global is `FeteProfile`. */
const PROMISED_ELEMENTS: Record<string, { limit: number }> = {
  "elements/milk-churns.js": { limit: ELEMENT_LIMIT },
  "elements/mill-race.js": { limit: ELEMENT_LIMIT },
  "elements/cheese-rolling.js": { limit: ELEMENT_LIMIT },
  "elements/coconut-shy.js": { limit: ELEMENT_LIMIT },
  "elements/village-fete.js": { limit: ALL_ELEMENTS_LIMIT },
  "elements/profile.js": { limit: PROFILE_LIMIT },
};

const ALL_PROMISED = { ...PROMISED, ...PROMISED_ELEMENTS };

/** Every order of the items. */
function orders<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, index) =>
    orders(items.toSpliced(index, 1)).map((rest) => [first, ...rest])
  );
}

Deno.test("the scripts", async (t) => {
  await run("deno", ["task", "build"], { cwd: CLONE });
  const dist = join(CLONE, "dist");
  const files = filesIn(dist);

  await t.step("are the promised files, which git ignores", async () => {
    assertEquals(files, Object.keys(ALL_PROMISED).sort());
    const changes = await run("git", ["status", "--porcelain"], { cwd: CLONE });
    assertEquals(changes, "");
  });

  await t.step("are byte for byte the tarball's, from another checkout", () => {
    for (const file of files) {
      assert(read(dist, file) === read(PACKAGE, "dist", file), file);
    }
  });

  await t.step("are within their sizes", async () => {
    for (const [file, { limit }] of Object.entries(ALL_PROMISED)) {
      const size = await gzippedSize(join(dist, file));
      assert(size <= limit, `${file} gzips to ${size} bytes, over ${limit}`);
    }
  });

  await t.step("are ASCII, so a page's charset cannot garble them", () => {
    for (const file of files) {
      assertEquals(read(dist, file).match(/\P{ASCII}/gu), null, file);
    }
  });

  await t.step("have no template for a second minifier to misread", () => {
    for (const file of files) {
      const tokens = [...tokenizer(read(dist, file), { ecmaVersion: 2022 })];
      assert(!tokens.some(({ type }) => type === tokTypes.backQuote), file);
    }
  });

  await t.step("each add their one global, in any order", () => {
    const scripts = Object.entries(PROMISED).map(([file, { global }]) => ({
      global,
      program: new Program(read(dist, file)),
    }));
    for (const order of orders(scripts)) {
      const page = createContext();
      const expected: string[] = [];
      for (const { global, program } of order) {
        program.runInContext(page);
        // A top-level `let` is no property, but it cannot be declared twice.
        program.runInContext(page);
        expected.push(global);
        assertEquals(Object.getOwnPropertyNames(page), expected);
      }
    }
  });

  await t.step(
    "run from file:// and HTTP under a strict Content-Security-Policy",
    () => assertScriptsRunInPages(dist),
  );
});
