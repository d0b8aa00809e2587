/// <reference lib="dom" />
// A game stays readable when the reader's browser darkens a light page.
import { assert, assertEquals } from "@std/assert";
import darkReader from "npm:darkreader@4.9.133/darkreader.js" with {
  type: "text",
};
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { PUZZLES } from "./_games.ts";
import { hostPagesForTests, putIn, tagFor } from "./_host_pages.ts";
import { EVERY_CONTROL } from "./_phases.ts";
import { settled } from "./_reading.ts";
import { boxOf } from "./_seeing.ts";

const arcade = arcadeForTests();
const host = hostPagesForTests();
const SCREEN = { width: 400, height: 800 };

/** Chromium smooths an edge a little differently from one drawing of a page to the next. */
const EDGE_NOISE = 8;

const DARKENERS = {
  "Chromium's automatic dark theme": async (page: Page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  },
  "Dark Reader": async (page: Page) => {
    await page.evaluate(darkReader);
    await page.evaluate("DarkReader.enable({})");
    await page.locator("[data-darkreader-inline-fill]").first()
      .waitFor({ state: "attached" });
  },
};

/** The top of the picture, clear of its border and of the hill's prompt. */
async function pictureOn(page: Page): Promise<string> {
  const { x, y, width, height } = await boxOf(page.locator("#stage"));
  const clip = { x: x + 12, y: y + 12, width: width - 24, height: height - 72 };
  return (await page.screenshot({ clip })).toString("base64");
}

/** Runs in the page. Gives the most, of 255, by which a pixel's red, green or blue differs between two pictures. */
async function greatestDifference(pngs: string[]): Promise<number> {
  const [one, other] = await Promise.all(pngs.map(async (png) => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d")!;
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, width, height).data;
  }));
  if (one!.length !== other!.length) return 255;
  return one!.reduce(
    (most, it, at) => Math.max(most, Math.abs(it - other![at]!)),
    0,
  );
}

/** Runs in the page. Only pixels can tell, since automatic darkening changes no style. */
async function faintWords([tag, png]: string[]): Promise<string[]> {
  const image = Object.assign(new Image(), {
    src: `data:image/png;base64,${png}`,
  });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
  pen.drawImage(image, 0, 0);
  const linear = (it: number) =>
    it < 11 ? it / 3294.6 : ((it + 14.025) / 269.025) ** 2.4;
  const words = [...document.querySelector(tag!)!.shadowRoot!
    .querySelectorAll("#frame [dir]:not(.unseen)")]
    .filter((it) => it.checkVisibility() && it.textContent);
  if (words.length === 0) return ["There are no words"];
  return words.filter((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    const { x, y, width, height } = range.getClientRects()[0]!;
    const { data } = pen.getImageData(x, y + height / 4, width, height / 2);
    const luminances = Array.from({ length: data.length / 4 }, (_, at) => {
      const [r, g, b] = [...data.subarray(4 * at, 4 * at + 3)].map(linear);
      return 0.2126 * r! + 0.7152 * g! + 0.0722 * b! + 0.05;
    });
    return Math.max(...luminances) / Math.min(...luminances) < 4.5;
  }).map(({ textContent }) => textContent!);
}

async function assertReadable(page: Page, game: string): Promise<void> {
  const png = (await page.screenshot()).toString("base64");
  assertEquals(await page.evaluate(faintWords, [game, png]), []);
}

for (const [name, darken] of Object.entries(DARKENERS)) {
  Deno.test(`under ${name}, pictures keep their colours and words have 4.5:1`, async () => {
    await using plain = await host.visit("", { screen: SCREEN });
    await using darkened = await host.visit(tagFor(PUZZLES[0]!), {
      screen: SCREEN,
      dark: true,
    });
    await darken(darkened);
    for (const puzzle of PUZZLES) {
      const { game } = puzzle;
      for (const page of [plain, darkened]) {
        await putIn(page, tagFor(puzzle, EVERY_CONTROL));
        // This brings up the hill's Start button.
        if (game === "cheese-rolling") {
          await page.uncheck("#turn-by-turn");
        }
        await page.click("#hint");
        await settled(page);
      }
      const pictures = [await pictureOn(plain), await pictureOn(darkened)];
      const difference = await plain.evaluate(greatestDifference, pictures);
      assert(difference <= EDGE_NOISE, `${game} differs by ${difference}`);
      await assertReadable(darkened, game);
      // Some web views darken pages on a light device, and then heed no `color-scheme`.
      await darkened.emulateMedia({ colorScheme: "light" });
      await assertReadable(darkened, game);
      await darkened.emulateMedia({ colorScheme: "dark" });
      await darkened.locator(game).evaluate((it) =>
        it.style.setProperty("--fete-accent", "#7fd0f0")
      );
      await assertReadable(darkened, game);
    }
  });
}

Deno.test("Dark Reader leaves the arcade, which has night colours of its own", async () => {
  await using page = await arcade().visit("maker/");
  await page.locator(".tile").first().waitFor();
  await page.evaluate(`${darkReader}; DarkReader.enable({})`);
  assertEquals(await page.locator("style.darkreader").count(), 0);
});
