// The examples of `docs/elements.md`, as they are written.
import { assert, assertEquals } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { openPage } from "../chromium.ts";
import { GAMES, getGame } from "../../mod.ts";
import { audit } from "./_audit.ts";
import { winningMoves } from "./_games.ts";
import { playMoves } from "./_hands.ts";
import { hostPagesForTests, stateOf } from "./_host_pages.ts";
import { exampleIn } from "./_manual.ts";
import { pictures, settled } from "./_reading.ts";
import { boxOf } from "./_seeing.ts";
import { PHONE } from "./_site.ts";

const host = hostPagesForTests();
const ANY_GAME = Object.keys(GAMES).join();

function example(heading: string, language = "html"): string {
  return exampleIn("docs/elements.md", language, heading);
}

for (
  const heading of ["An easy daily in an article", "A level from the maker"]
) {
  Deno.test(`"${heading}" can be won`, async () => {
    await using page = await host.visit(example(heading));
    const puzzle = (await stateOf(page.locator(ANY_GAME)))!;
    await playMoves(page, "mouse", puzzle, winningMoves(puzzle));
    assert(await page.isVisible('#outcome[data-phase="won"]'));
  });
}

Deno.test('"A replay" starts from the first move', async () => {
  await using page = await host.visit(example("A replay"));
  const finished = (await stateOf(page.locator(ANY_GAME)))!;
  await page.click("#review-open");
  await pictures(page, getGame(finished.game).restart(finished).state);
});

Deno.test('"A theme" passes axe in light and dark', async () => {
  for (const dark of [false, true]) {
    await using page = await host.visit(example("A theme"), {
      dark,
      head: '<meta name="color-scheme" content="light dark">',
      phone: true,
    });
    await settled(page);
    await audit(page, PHONE.width);
  }
});

Deno.test('"A page for an iframe" outlives its storage', async () => {
  await using visitor = await host.visit("", { scripts: ["mill-race"] });
  const parent = new URL("parent.html", visitor.url());
  const frame = new URL(parent.href.replace("127.0.0.1", "localhost"));
  const onLoopback = (heading: string): string =>
    example(heading).replaceAll("https://example.com", parent.origin)
      .replace("https://example.net/", new URL(".", frame).href)
      .replace("https://example.net", frame.origin);
  const options = { scripts: [] };
  await host.write("game.html", onLoopback("A page for an iframe"), options);
  await host.write("parent.html", onLoopback("Its parent"), options);

  // A visit would count the second origin as a fault.
  await using page = await openPage(visitor.context().browser()!);
  await page.goto(parent.href);
  const element = page.frameLocator("iframe").locator(ANY_GAME);
  const progress = await element.evaluate((it: FeteElement, moves) => {
    for (const move of moves) it.play(move);
    localStorage.clear();
    return it.status!.progress;
  }, winningMoves((await stateOf(element))!));
  await page.waitForFunction(
    (it) => localStorage["mill-race"] === it,
    progress,
  );
  await page.reload();
  await element.scrollIntoViewIfNeeded();
  await element.locator('#outcome[data-phase="won"]').waitFor();
});

Deno.test("the manual's CSS keeps a game's space until its script arrives", async () => {
  await using page = await host.visit("<mill-race></mill-race>", {
    head: `<style>${example("Size and style", "css")}</style>`,
    scripts: [],
  });
  const reserved = await boxOf(page.locator("mill-race"));
  await host.write("loader.html", "");
  await page.addScriptTag({ url: "elements/village-fete.js" });
  await settled(page);
  assertEquals(await boxOf(page.locator("mill-race")), reserved);
});
