// Nothing is lost to a small screen, large text or long words, in any phase of any game.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import type { FeteElement } from "../../elements/types.ts";
import { cheeseRolling, millRace } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { ROOT } from "../project.ts";
import { arcadeForTests } from "./_arcade.ts";
import { DAYS, pathOf, puzzleOf, wonOn } from "./_fete.ts";
import { lostOnPage } from "./_fit.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { hostPagesForTests } from "./_host_pages.ts";
import { EVERY_CONTROL, phasesOf } from "./_phases.ts";
import { settled } from "./_reading.ts";
import { boxOf, middleOf } from "./_seeing.ts";

const arcade = arcadeForTests();
const host = hostPagesForTests();
const { friday } = DAYS;

async function fitsAtEverySize(page: Page, phase: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height] of [[360, 640], [640, 360]] as const) {
    await page.setViewportSize({ width, height });
    for (const standard of [32, 24, 16]) {
      await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
      const where = `${phase}, ${width} wide, with text of ${standard}`;
      assertEquals(await page.evaluate(lostOnPage), [], where);
    }
  }
}

/** Gives a game the French, or the English with each word half as long again. */
async function translate(game: FeteElement, language: string): Promise<void> {
  const file = `/french/${game.localName.replace("-", "_")}.js`;
  const longer = (it: unknown): unknown =>
    typeof it === "function"
      ? (facts: unknown) => longer(it(facts))
      : Array.isArray(it)
      ? it.map(longer)
      : String(it).replace(/(\p{L})\p{L}/gu, "$&$1");
  const english = Object.entries(Reflect.get(game.constructor, "defaultWords"))
    .map(([key, entry]) => [key, key === "lang" ? entry : longer(entry)]);
  game.words = language === "French"
    ? Object.values(await import(file))[0]
    : Object.fromEntries(english);
}

for (const { game } of PUZZLES) {
  const puzzle = puzzleOf(game, friday);

  Deno.test(`${game} fits a phone either way up, with text up to 200%`, async () => {
    await using page = await arcade().visit(pathOf(game, friday), {
      phone: true,
      at: `${friday.seed}T12:00Z`,
    });
    await page.clock.resume();
    for await (const phase of phasesOf(page, puzzle)) {
      await fitsAtEverySize(page, phase);
    }
  });

  Deno.test(`<${game}> fits 320 pixels in French, and in long words`, async () => {
    await using page = await host.visit(
      `<${game} day="${friday.seed}" ${EVERY_CONTROL}></${game}>`,
      { phone: true, screen: { width: 320, height: 640 }, scripts: [game] },
    );
    await page.route("**/french/*", (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: join(ROOT, "examples", pathname) });
    });
    for await (const phase of phasesOf(page, puzzle)) {
      for (const language of ["French", "long words"]) {
        await page.locator(game).evaluate(translate, language);
        const where = `${phase}, in ${language}`;
        assertEquals(await page.evaluate(lostOnPage), [], where);
      }
    }
  });
}

Deno.test("the front page and the maker fit too", async () => {
  await using page = await arcade().visit("", { storage: wonOn(friday) });
  await fitsAtEverySize(page, "the front page");
  await page.goto("maker/");
  await fitsAtEverySize(page, "the maker");
});

Deno.test("a ruler's number is in line with what it names, and the result keeps off the picture", async () => {
  const race = Array.from({ length: 12 }, (_, seed) => millRace.start(seed, 5))
    .find(({ board }) => board.wheel.side === "south")!;
  // The sluice stands in place of its own row's number, so this plays on to a hint in another row.
  const moves = winningMoves(race);
  const elsewhere = moves.findIndex(([, y]) => y !== race.board.sluice.y);
  await using page = await arcade().visit(
    linkTo(after(race, moves.slice(0, elsewhere))),
    { phone: true },
  );
  async function inLine(figure: string, ruler: string, number: unknown) {
    const { left, top, right, bottom } = await boxOf(page.locator(figure));
    const label = page.locator(`${ruler}:text-is("${number}")`);
    const { x, y } = await middleOf(label);
    assert(ruler === ".row" ? top < y && y < bottom : left < x && x < right);
  }
  await page.click("#hint");
  const hint = await page.getByText("Hint:").innerText();
  const [column, row] = hint.match(/\d+/g)!;
  await inLine(".hinted .turf", ".column", column);
  await inLine(".hinted .turf", ".row", row);

  const hill = cheeseRolling.start("fete");
  const caught = after(hill, winningMoves(hill));
  for (const won of [after(race, winningMoves(race)), caught]) {
    await page.goto(linkTo(won));
    await settled(page);
    assertEquals(await page.evaluate(lostOnPage), []);
  }
  await inLine("#runner > circle", ".row", caught.runner.row);
});
