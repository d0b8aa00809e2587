// The level maker on small screens, with large text, in the dark and in forced colours.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import type { Locator, Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { audit } from "./_audit.ts";
import { resize, verdict } from "./_maker.ts";
import { shows } from "./_reading.ts";
import { assertInView, middleOf } from "./_seeing.ts";
import { DESK, PHONE } from "./_site.ts";

const arcade = arcadeForTests();

const ON_ITS_SIDE = { width: PHONE.height, height: PHONE.width };

/** In pixels, between one name and the next. */
const LEAST_GAP = 4;

/** Fails if an element is off the screen, or is covered. */
async function assertSeen(element: Locator): Promise<void> {
  await assertInView(element);
  const isOnTop = await element.evaluate(
    (it, { x, y }) => it.contains(document.elementFromPoint(x, y)),
    await middleOf(element),
  );
  assert(isOnTop, `${element} is covered`);
}

/** The texts in a part of the page that run into another, or out of the part. */
function crowdedTexts(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluate((part, gap) => {
    const texts: { text: string; box: DOMRect }[] = [];
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const range = new Range();
      range.selectNode(walker.currentNode);
      texts.push({ text: String(range), box: range.getBoundingClientRect() });
    }
    const { left, right } = part.getBoundingClientRect();
    const areClose = (one: DOMRect, other: DOMRect): boolean =>
      one !== other && Math.abs(one.top - other.top) < gap &&
      one.left < other.right + gap && other.left < one.right + gap;
    return texts.filter(({ box }) =>
      box.left < left || box.right > right ||
      texts.some((other) => areClose(box, other.box))
    ).map(({ text }) => text);
  }, LEAST_GAP);
}

function backgroundOf(element: Locator): Promise<string> {
  return element.evaluate((it) => getComputedStyle(it).backgroundColor);
}

Deno.test("the level maker passes axe: its board on a desk, and both games on a dark phone", async () => {
  for (const [phone, { width }] of [[false, DESK], [true, PHONE]] as const) {
    await using page = await arcade().visit("maker/?code=none", {
      phone,
      dark: phone,
    });
    const auditFromTop = async (): Promise<void> => {
      await verdict(page);
      await page.evaluate(() => scrollTo(0, 0));
      await audit(page, width);
    };
    if (phone) {
      await resize(page, 24, 4);
      await page.click("#zoom-in");
      await auditFromTop();
      await page.click("#make-milk-churns");
      await page.selectOption("#churn-count", "5");
      await page.fill("#target", "w".repeat(200));
    } else await page.click("#share");
    await auditFromTop();
  }
});

for (const screen of [PHONE, ON_ITS_SIDE]) {
  Deno.test(`messages stay in view and names apart at ${screen.width} by ${screen.height}, with large text`, async () => {
    await using page = await arcade().visit("maker/", {
      phone: true,
      screen,
      textSize: 24,
    });
    async function assertSays(line: string, text: string): Promise<void> {
      await shows(page, line, text);
      await assertSeen(page.locator(`${line} span`));
      assertEquals(
        await page.evaluate(() => document.documentElement.scrollWidth),
        screen.width,
      );
    }

    assertEquals(await crowdedTexts(page, "#toolbox"), []);
    await page.getByLabel("Straight", { exact: true }).tap();
    await assertSays("#message", "lay a straight");
    await page.tap("#share");
    await assertSays("#message", "link");
    await page.tap("#clear");
    await page.locator(".help p").last().scrollIntoViewIfNeeded();
    await assertSays("#message", "Cleared");
    await assertSays("#verdict", "No turns");

    await page.tap("#make-milk-churns");
    await page.selectOption("#churn-count", "5");
    assertEquals(await crowdedTexts(page, "#churn-boxes"), []);
    await page.tap("#capacity-1");
    await page.keyboard.type("x");
    await assertSays("#verdict", "Capacity of churn 1");
    await assertSeen(page.locator("#capacity-1"));
  });
}

Deno.test("the maker follows the device into the dark, and marks its choices in forced colours", async () => {
  await using page = await arcade().visit("maker/");
  const parts = ["body", "#stage", "#allowed"].map((it) => page.locator(it));
  const byDay = await Promise.all(parts.map(backgroundOf));
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [index, part] of parts.entries()) {
    assertNotEquals(await backgroundOf(part), byDay[index]);
  }

  await page.emulateMedia({ forcedColors: "active" });
  // Forcing keeps a background's transparency, which is not a difference to the eye.
  const hueOf = async (element: Locator): Promise<string> =>
    String((await backgroundOf(element)).match(/\d+/g)!.slice(0, 3));
  for (const choices of ["#games button", "#toolbox label"]) {
    const [chosen, other] = await page.locator(choices).all();
    assertNotEquals(await hueOf(chosen!), await hueOf(other!), choices);
  }
});
