// Every example page fits the narrowest phone.
import { assert, assertEquals } from "@std/assert";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { buildRulesScripts } from "../build.ts";
import { GAMES } from "../../mod.ts";
import { ROOT } from "../project.ts";
import { copyArcade, copyElementScripts } from "./_built.ts";
import { assertInside } from "./_seeing.ts";
import { siteForTests } from "./_site.ts";

const EXAMPLES = join(ROOT, "examples");
const SCREEN = { width: 320, height: 640 };
const TAGS = Object.keys(GAMES);

const pages = readdirSync(EXAMPLES)
  .filter((name) => existsSync(join(EXAMPLES, name, "index.html")))
  .map((name) => `examples/${name}/`);
const arcadePages = ["", "maker/", ...TAGS.map((tag) => `${tag}/`)]
  .map((path) => `arcade/${path}`);

const site = siteForTests(async (folder) => {
  cpSync(EXAMPLES, join(folder, "examples"), { recursive: true });
  await buildRulesScripts(join(folder, "dist"));
  await copyElementScripts(join(folder, "dist"));
  await copyArcade(join(folder, "arcade"));
});

Deno.test("the examples are found", () => {
  assert(pages.includes("examples/french/"));
});

for (const path of [...pages, ...arcadePages]) {
  Deno.test(`${path} fits ${SCREEN.width} pixels`, async () => {
    await using page = await site().visit(path, {
      phone: true,
      screen: SCREEN,
    });
    for (const game of await page.locator(TAGS.join()).all()) {
      if (await game.isHidden()) continue;
      await game.scrollIntoViewIfNeeded();
      await game.locator('#stage[aria-busy="false"]').waitFor();
      await assertInside(game.locator("#stage"), game);
    }
    const width = await page.evaluate("document.documentElement.scrollWidth");
    assertEquals(width, SCREEN.width);
  });
}
