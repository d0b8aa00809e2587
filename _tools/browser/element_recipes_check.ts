// The examples of `docs/elements.md`, as they are written.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import type { FeteElement } from "../../elements/types.ts";
import { GAMES, getGame } from "../../mod.ts";
import { ROOT } from "../project.ts";
import { audit } from "./_audit.ts";
import { winningMoves } from "./_games.ts";
import { playMoves } from "./_hands.ts";
import { hostPagesForTests, stateOf } from "./_host_pages.ts";
import { exampleIn } from "./_manual.ts";
import { pictures, settled } from "./_reading.ts";
import { boxOf } from "./_seeing.ts";
import { PHONE } from "./_site.ts";

const host = hostPagesForTests();
const MANUAL = Deno.readTextFileSync(join(ROOT, "docs", "elements.md"));
const ANY_GAME = Object.keys(GAMES).join();

function example(heading: string, language = "html"): string {
  return exampleIn("docs/elements.md", language, heading);
}

for (
  const heading of ["An easy daily in an article", "A level from the maker"]
) {
  Deno.test(`"${heading}" can be won`, async () => {
    await using visit = await host.visit(example(heading));
    const puzzle = (await stateOf(visit.page.locator(ANY_GAME)))!;
    await playMoves(visit.page, "mouse", puzzle, winningMoves(puzzle));
    assert(await visit.page.isVisible('#outcome[data-phase="won"]'));
  });
}

Deno.test('"A replay" starts from the first move', async () => {
  await using visit = await host.visit(example("A replay"));
  const finished = (await stateOf(visit.page.locator(ANY_GAME)))!;
  await visit.page.click("#review-open");
  await pictures(visit.page, getGame(finished.game).restart(finished).state);
});

Deno.test('"A theme" passes axe in light and dark', async () => {
  for (const dark of [false, true]) {
    await using visit = await host.visit(example("A theme"), {
      dark,
      head: '<meta name="color-scheme" content="light dark">',
      phone: true,
    });
    await settled(visit.page);
    await audit(visit.page, PHONE.width);
  }
});

Deno.test('"A page for an iframe" tells its parent the result', async () => {
  await using visit = await host.visit("", { scripts: [] });
  const { page } = visit;
  const framed = example("A page for an iframe")
    .replace('"https://example.com"', "location.origin");
  await host.write("game.html", framed);
  await page.setContent(/`(<iframe .*?>)`/.exec(MANUAL)![1]!);
  const element = page.frameLocator("iframe").locator(ANY_GAME);
  await element.locator("#stage").waitFor();
  const message = page.evaluate(() =>
    new Promise((resolve) => onmessage = ({ data }) => resolve(data.state))
  );
  await element.evaluate(
    (it: FeteElement, moves) => moves.forEach((move) => it.play(move)),
    winningMoves((await stateOf(element))!),
  );
  assertEquals(await message, await stateOf(element));
});

Deno.test('"Posting a result" posts a code that verifies', async () => {
  await using visit = await host.visit(example("Posting a result"));
  const { page } = visit;
  await page.route("**/scores", (route) => route.fulfill());
  const posted = page.waitForRequest("**/scores");
  const puzzle = (await stateOf(page.locator(ANY_GAME)))!;
  await playMoves(page, "mouse", puzzle, winningMoves(puzzle));
  const { code, day, grade } = (await posted).postDataJSON();
  const { create, verify } = getGame(puzzle.game);
  assert(verify(create({ seed: day, grade }), code).ok);
});

Deno.test("the manual's CSS keeps a game's space until its script arrives", async () => {
  await using visit = await host.visit("<mill-race></mill-race>", {
    head: `<style>${example("Size and style", "css")}</style>`,
    scripts: [],
  });
  const { page } = visit;
  const reserved = await boxOf(page.locator("mill-race"));
  await host.write("loader.html", "");
  await page.addScriptTag({ url: "elements/village-fete.js" });
  await settled(page);
  assertEquals(await boxOf(page.locator("mill-race")), reserved);
});
