// The level maker's drafts: after a reload, in two tabs, and when storage fails.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { arcadeForTests } from "./_arcade.ts";
import { stroke, tileLabels, verdict } from "./_maker.ts";
import { shows, stored } from "./_reading.ts";
import released from "./fixtures/storage_v2.json" with { type: "json" };

const arcade = arcadeForTests();

Deno.test("drafts that will not do are there on the next visit", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  await page.click("#clear");
  await stroke(page, "mouse", [[0, 1], [3, 1]]);
  const tiles = await tileLabels(page);
  await page.click("#make-milk-churns");
  await page.fill("#target", "four");
  const complaint = await verdict(page);

  const next = await page.context().newPage();
  await visit.go("maker/", next);
  assertEquals(await next.inputValue("#target:visible"), "four");
  assertEquals(await verdict(next), complaint);
  await next.click("#make-mill-race");
  assertEquals(await tileLabels(next), tiles);
});

Deno.test("a released version's draft opens, and is stored again in the same form", async () => {
  await using visit = await arcade().visit("maker/", { storage: released });
  const { page } = visit;
  const timeline = JSON.parse(released["village-fete:maker:mill-race"]);
  assert((await verdict(page)).includes("Par"));
  assert(await page.isHidden("#unreadable"));
  const tiles = await tileLabels(page);
  await page.click("#step-back");
  assertNotEquals(await tileLabels(page), tiles);
  await page.click("#step-on");
  const again = JSON.parse((await stored(page, "maker:mill-race"))!);
  assertEquals({ ...again, editedAt: timeline.editedAt }, timeline);
});

Deno.test("a second tab follows the first, and can undo what it did", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  const other = await page.context().newPage();
  await visit.go("maker/", other);
  await stroke(other, "mouse", [[0, 4], [1, 4]]);
  const dug = await tileLabels(other);
  await shows(page, "#message", "another tab");
  assertEquals(await tileLabels(page), dug);

  await page.click("#play");
  await page.waitForURL(/mill-race/);
  await other.click("#clear");
  await page.goBack({ waitUntil: "commit" });
  await shows(page, "#verdict", "No turns");
  await page.click("#step-back");
  assertEquals(await tileLabels(page), dug);
});

const FAILURES: Record<string, () => void> = {
  blocked: () => {
    Object.defineProperty(globalThis, "localStorage", {
      get(): never {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [failure, before] of Object.entries(FAILURES)) {
  Deno.test(`with storage ${failure}, the page says so and the tab keeps the draft`, async () => {
    await using visit = await arcade().visit("maker/", { before });
    const { page } = visit;
    const example = await tileLabels(page);
    await page.click("#random-board");
    const tiles = await tileLabels(page);
    assertNotEquals(tiles, example);
    await page.reload();
    assertEquals(await tileLabels(page), tiles);
    assert(await page.isVisible("#unsaved-badge"));
    await shows(page, "#unsaved", "full or blocked");

    await page.click("#play");
    await page.waitForURL(/mill-race/);
    await page.goBack({ waitUntil: "commit" });
    await page.click("#step-back");
    assertEquals(await tileLabels(page), example);
  });
}

Deno.test("a draft that cannot be read is left alone, and work goes on beside it", async () => {
  const newer = '{"version":2}';
  await using visit = await arcade().visit("maker/", {
    storage: { "village-fete:maker:mill-race": newer },
  });
  const { page } = visit;
  await shows(page, "#unreadable", "newer version");
  await page.click("#random-board");
  const tiles = await tileLabels(page);
  await page.reload();
  assertEquals(await tileLabels(page), tiles);
  assertEquals(await stored(page, "maker:mill-race"), newer);
});
