// What matters stays in view on small screens and with large text, and in forced colours.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { millRace } from "../../mod.ts";
import type { Locator } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { DAYS, flawed, pathOf, playedOn, puzzleOf, wonOn } from "./_fete.ts";
import { after, linkTo, PUZZLES } from "./_games.ts";
import { playMoves } from "./_hands.ts";
import { settled } from "./_reading.ts";
import { assertApart, assertInPicture, assertInView } from "./_seeing.ts";
import { PHONE, type VisitOptions } from "./_site.ts";

const arcade = arcadeForTests();
const { thursday, friday, saturday } = DAYS;

const SCREENS: Record<string, VisitOptions> = {
  "upright": { phone: true },
  "on its side": {
    phone: true,
    screen: { width: PHONE.height, height: PHONE.width },
  },
  "with large text": { phone: true, textSize: 22 },
};

/** Fails if any of these has text that is wider or taller than itself. */
async function assertTextFits(elements: Locator): Promise<void> {
  const overflowing = await elements.evaluateAll((all) =>
    all.filter((it) =>
      it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight
    ).map((it) => it.textContent)
  );
  assertEquals(overflowing, []);
}

for (const [name, screen] of Object.entries(SCREENS)) {
  Deno.test(`a phone ${name} shows each game's controls, and all of its result`, async () => {
    const storage = Object.assign(
      {},
      ...PUZZLES.map(({ game }) =>
        playedOn(friday, flawed(puzzleOf(game, friday)))
      ),
    );
    await using visit = await arcade().visit("", {
      ...screen,
      motion: true,
      stoppedClock: true,
      storage,
    });
    const { page } = visit;
    for (const { game } of PUZZLES) {
      await visit.go(pathOf(game, saturday));
      await settled(page);
      await assertInView(
        page.locator("#stage, #lines, #controls :is(button, input):visible"),
      );
      await assertTextFits(page.locator(".caption, #bar button:visible"));

      await visit.go(pathOf(game, friday));
      const result = page.locator("#outcome :is(p, button):visible");
      await page.locator("#outcome").waitFor();
      await assertInPicture(result);
      await assertInView(result);
    }
  });

  Deno.test(`a phone ${name} shows the warning that the prize is out of reach`, async () => {
    const puzzle = millRace.start("fete");
    const waste = millRace.legalMoves(puzzle).at(-1)!;
    let state = puzzle;
    while (millRace.solve(after(state, [waste]))) state = after(state, [waste]);
    await using visit = await arcade().visit(linkTo(state), screen);
    await playMoves(visit.page, "touch", state, [waste]);
    await assertInView(visit.page.getByText("prize is out of reach"));
  });

  Deno.test(`a phone ${name} keeps the front page's figures apart`, async () => {
    await using visit = await arcade().visit("", {
      ...screen,
      stoppedClock: true,
      storage: wonOn(thursday, friday),
    });
    const figures = visit.page.locator(".board dl > div");
    await assertTextFits(figures.locator("dt, dd"));
    const all = await figures.all();
    for (const [index, figure] of all.slice(1).entries()) {
      await assertApart(all[index]!, figure, 6);
    }
  });
}

Deno.test("in forced colours, the week shows its finished puzzles and its chosen day", async () => {
  await using visit = await arcade().visit("", {
    stoppedClock: true,
    storage: wonOn(friday),
  });
  const { page } = visit;
  await page.emulateMedia({ forcedColors: "active" });
  const looksOf = (selector: string): Promise<string[]> =>
    page.locator(selector).first().evaluate((it) => {
      const { backgroundColor, borderWidth, outlineStyle } = getComputedStyle(
        it,
      );
      return [backgroundColor, borderWidth, outlineStyle];
    });
  assertNotEquals(
    await looksOf("#days .done"),
    await looksOf("#days i:not(.done)"),
  );
  assertNotEquals(
    await looksOf("#days [aria-current]"),
    await looksOf("#days [href]:not([aria-current])"),
  );
});

Deno.test("every page follows a dark device, and has a title and description for previews", async () => {
  await using visit = await arcade().visit("", { dark: true });
  const { page } = visit;
  const titles = new Set();
  for (const path of ["", "maker/", ...PUZZLES.map(({ game }) => `${game}/`)]) {
    await visit.go(path);
    const text = await page.locator("body")
      .evaluate((it) => getComputedStyle(it).color);
    assert(text.match(/\d+/g)!.every((channel) => Number(channel) > 180), path);
    const preview = (part: string): Promise<string | null> =>
      page.getAttribute(`meta[property="og:${part}"]`, "content");
    assert((await preview("description"))!.length > 20, path);
    titles.add(await preview("title"));
  }
  assertEquals(titles.size, 6);
});
