// The level maker's drafts: from a link, in two tabs, and when storage fails.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { coconutShy, millRace } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { stroke, tileLabels } from "./_maker.ts";
import { allStored, blockStorage, shows } from "./_reading.ts";
import released from "./fixtures/storage_v2.json" with { type: "json" };

const arcade = arcadeForTests();

Deno.test("a link opens its level once, Undo brings back the draft, and a bad link changes nothing", async () => {
  await using page = await arcade().visit("maker/", { storage: released });
  assert(await page.isHidden("#unreadable"));
  const mine = await tileLabels(page);
  await page.click("#make-milk-churns");
  await page.fill("#target", "four");

  const puzzle = millRace.start("fete", 2);
  await page.goto(`maker/?code=${millRace.puzzleCode(puzzle)}`);
  await shows(page, "#message", "first board. Undo brings back your draft");
  await shows(page, "#verdict", `Par: ${puzzle.par} turns`);
  await page.click("#undo-edit");
  await page.reload();
  assertEquals(await tileLabels(page), mine);

  const storage = await allStored(page);
  for (
    const [code, cause] of [
      [millRace.puzzleCode(puzzle).slice(0, -2), "Part of it is missing"],
      [coconutShy.puzzleCode(coconutShy.start("fete")), "only Mill Race and"],
    ] as const
  ) {
    await page.goto(`maker/?code=${code}`);
    await shows(page, "#notice", cause);
    assertEquals(await allStored(page), storage);
  }
  await page.click("#make-milk-churns");
  assertEquals(await page.inputValue("#target:visible"), "four");
});

Deno.test("a second tab follows the first, and can undo what it did", async () => {
  await using page = await arcade().visit("maker/");
  const other = await page.context().newPage();
  await other.goto("maker/");
  await stroke(other, "mouse", [[0, 4], [1, 4]]);
  const dug = await tileLabels(other);
  await shows(page, "#message", "another tab");
  assertEquals(await tileLabels(page), dug);

  await page.click("#play");
  await page.waitForURL(/mill-race/);
  await other.click("#clear");
  await page.goBack({ waitUntil: "commit" });
  await shows(page, "#verdict", "No turns");
  await page.click("#undo-edit");
  assertEquals(await tileLabels(page), dug);
});

Deno.test("with storage blocked, the page says so and the tab keeps the draft", async () => {
  await using page = await arcade().visit("maker/", { before: blockStorage });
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
  await page.click("#undo-edit");
  assertEquals(await tileLabels(page), example);
});

Deno.test("a draft that cannot be read is left alone, and work goes on beside it", async () => {
  const [key, newer] = ["village-fete:maker:mill-race", '{"version":2}'];
  await using page = await arcade().visit("maker/", {
    storage: { [key]: newer },
  });
  await shows(page, "#unreadable", "newer version");
  await page.click("#random-board");
  const tiles = await tileLabels(page);
  await page.reload();
  assertEquals(await tileLabels(page), tiles);
  assertEquals((await allStored(page))[key], newer);
});
