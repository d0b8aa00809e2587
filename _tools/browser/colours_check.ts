// A game can be read in any page's colours, and on paper.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { millRace } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { unreadable } from "./_contrast.ts";
import { DAYS, wonOn } from "./_fete.ts";
import { after, PUZZLES, winningMoves } from "./_games.ts";
import { hostPagesForTests, putIn, tagFor } from "./_host_pages.ts";
import { EVERY_CONTROL, phasesOf } from "./_phases.ts";
import { assertApart, assertInPicture, boxOf } from "./_seeing.ts";

const arcade = arcadeForTests();
const host = hostPagesForTests();
const RACE = millRace.create({ seed: "fete", grade: 7 });
const CREAM = "rgb(248, 237, 208)";

function styleOf(page: Page, selector: string, name: string): Promise<string> {
  return page.locator(selector).first()
    .evaluate((it, name) => getComputedStyle(it).getPropertyValue(name), name);
}

for (const puzzle of PUZZLES) {
  const { game } = puzzle;
  Deno.test(`<${game}> is readable in any readable colours`, async () => {
    const tag = tagFor(puzzle, EVERY_CONTROL);
    await using page = await host.visit(tag, { scripts: [game] });
    // Hidden words are measured too, so these two phases have them all.
    for await (const phase of phasesOf(page, puzzle)) {
      if (phase !== "hint" && phase !== "review") continue;
      assertEquals(await page.evaluate(unreadable, game), [], phase);
      if (phase === "review") break;
    }
  });
}

Deno.test("a game is dark if its page is, unless the browser lacks light-dark()", async () => {
  await using page = await host.visit(tagFor(RACE), { dark: true });
  const ground = () => styleOf(page, "#frame", "background-color");
  const darken = () =>
    page.addStyleTag({ content: "* { color-scheme: dark }" });
  assertEquals(await ground(), CREAM);
  await darken();
  assertNotEquals(await ground(), CREAM);

  await page.route("**/*.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ body: script.replaceAll("light-dark(", "unknown(") });
  });
  await page.reload();
  await darken();
  assertEquals(await ground(), CREAM);
});

Deno.test("paper has dark counters and the whole board, with nothing over it", async () => {
  const tag = tagFor(after(RACE, winningMoves(RACE)));
  const head = "<style>* { color-scheme: dark }</style>";
  await using page = await host.visit(tag, { phone: true, head });
  await page.click("#zoom-in", { clickCount: 3 });
  await page.locator("#rulers .pinned").first().waitFor();
  await page.emulateMedia({ media: "print" });
  assertEquals(await styleOf(page, "#counters dd", "color"), "rgb(0, 0, 0)");
  await assertInPicture(page.locator("#tiles, #rulers"));
  const box = (selector: string) => boxOf(page.locator(selector));
  assert((await box("#outcome")).top >= (await box("#stage")).bottom);
  await assertApart(page.locator("[data-axis=x]"), page.locator("#tiles"));
});

Deno.test("paper says nothing of clicks and keys", async () => {
  await using page = await host.visit("");
  for (const puzzle of PUZZLES) {
    await page.emulateMedia({ media: "screen" });
    await putIn(page, tagFor(puzzle, EVERY_CONTROL));
    for (const asksForHint of [false, true]) {
      if (asksForHint) await page.dispatchEvent("#hint", "click");
      await page.emulateMedia({ media: "print" });
      const printed = await page.innerText("#frame");
      assertEquals(printed.match(/\b(click|press|keys|space|tap)\b/gi), null);
    }
  }
});

Deno.test("the arcade follows a dark device, and its week shows in forced colours", async () => {
  const storage = wonOn(DAYS.friday);
  await using page = await arcade()
    .visit("", { dark: true, stoppedClock: true, storage });
  assertEquals(await styleOf(page, "body", "color"), "rgb(245, 234, 210)");
  await page.emulateMedia({ forcedColors: "active" });
  assertNotEquals(
    await styleOf(page, "#days .done", "background-color"),
    await styleOf(page, "#days i:not(.done)", "background-color"),
  );
  assertEquals(
    await styleOf(page, "#days [aria-current]", "outline-style"),
    "solid",
  );
});
