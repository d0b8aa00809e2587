// Making, playing and sharing a level.
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { milkChurns, millRace } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { HANDS, playWell, press } from "./_hands.ts";
import {
  middleOf,
  resize,
  sharedGame,
  stroke,
  tileLabels,
  touch,
  verdict,
} from "./_maker.ts";
import { shows } from "./_reading.ts";

const arcade = arcadeForTests();

for (const hand of HANDS) {
  Deno.test(`a channel is dug, scrambled and played by ${hand}`, async () => {
    await using visit = await arcade().visit("maker/", {
      phone: hand === "touch",
    });
    const { page } = visit;
    assertStringIncludes(await verdict(page), "Par");
    await press(hand, page.locator("#clear"));
    assertStringIncludes(await verdict(page), "No turns");

    await stroke(page, hand, [[0, 1], [2, 1], [2, 4], [5, 4], [5, 3]]);
    await page.locator("#meadow.milling").waitFor();
    assertEquals(
      await verdict(page),
      "The water flows! Now press Add decoys, then Scramble.",
    );
    await press(hand, page.locator("#scramble"));
    const puzzle = await sharedGame(page);
    assert(puzzle.game === "mill-race");
    assertStringIncludes(await verdict(page), `Par: ${puzzle.par} turn`);
    const { board } = millRace.playAll(puzzle, millRace.solve(puzzle)!).state;
    assertEquals(board.tiles.filter(({ kind }) => kind !== "blank").length, 10);

    await press(hand, page.locator("#play"));
    await page.waitForURL(/mill-race/);
    await playWell(page, puzzle, 1);
  });

  Deno.test(`tiles are laid and gates put on any edge by ${hand}`, async () => {
    await using visit = await arcade().visit("maker/", {
      phone: hand === "touch",
    });
    const { page } = visit;
    async function take(name: string, key: string): Promise<void> {
      if (hand !== "keyboard") await press(hand, page.getByLabel(name));
      else await page.locator(".tile[tabindex='0']").press(key);
    }
    await page.click("#clear");
    await take("Straight", "2");
    await stroke(page, hand, [[2, 0], [2, 4]]);
    await stroke(page, hand, [[2, 2]]);
    await take("Sluice", "6");
    await stroke(page, hand, [[2, 4]]);
    await take("Wheel", "7");
    await stroke(page, hand, [[2, 0]]);

    const puzzle = await sharedGame(page);
    assert(puzzle.game === "mill-race");
    assertEquals(puzzle.board.sluice, { x: 2, y: 4, side: "south" });
    assertEquals(puzzle.board.wheel, { x: 2, y: 0, side: "north" });
    assertEquals(millRace.solve(puzzle), [[2, 2]]);
  });
}

Deno.test("a stroke, a cleared board and a smaller size can each be taken back", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  const example = await tileLabels(page);

  await stroke(page, "mouse", [[0, 0], [5, 0], [5, 4]]);
  const dug = await tileLabels(page);
  await page.keyboard.press("Control+z");
  assertEquals(await tileLabels(page), example);
  await page.click("#step-on");
  assertEquals(await tileLabels(page), dug);

  const { x, y } = await middleOf(page, [0, 4]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 300, y);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  assertEquals(await tileLabels(page), dug);

  await resize(page, 2, 2);
  await page.reload();
  assertEquals((await tileLabels(page)).length, 4);
  await resize(page, 6, 5);
  assertEquals(await tileLabels(page), dug);

  await page.click("#clear");
  await page.reload();
  await page.click("#step-back");
  assertEquals(await tileLabels(page), dug);
});

Deno.test("five churns are judged, and played", async () => {
  await using visit = await arcade().visit("maker/", { phone: true });
  const { page } = visit;
  await page.tap("#make-milk-churns");
  await page.selectOption("#churn-count", "5");
  const options = { capacities: [8, 5, 3, 2, 1], target: 4, shares: 2 };
  for (const typed of ["", "<b>x", "0", "2.5", "10001"]) {
    await page.fill("#capacity-4", typed);
    assertEquals(
      await verdict(page),
      "Capacity of churn 4 must be a whole number from 1 to 10000.",
    );
  }
  await page.dispatchEvent("#play", "click");
  await shows(page, "#message", "cannot be played");

  await page.fill("#capacity-4", "2");
  await page.fill("#target", "7");
  assertStringIncludes(await verdict(page), "No pours");
  await page.fill("#target", "4");
  await page.fill("#name", "<i>Mine");
  const level = milkChurns.createLevel({ ...options, name: "<i>Mine" })!;
  assertStringIncludes(await verdict(page), `${level.solution.length} pours`);
  assertEquals(await sharedGame(page), milkChurns.start(level));
  await page.tap("#play");
  await shows(page, "#caption", "<i>Mine");
});

Deno.test("a fault names its box, as the page labels it, and marks it", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  async function assertBlamed(label: string, typed: string): Promise<void> {
    const box = page.getByRole("textbox", { name: label, exact: true });
    const sound = await box.inputValue();
    await box.fill(typed);
    assertMatch(await verdict(page), new RegExp(`^${label} must be .+\\.$`));
    assertEquals(await page.locator('[aria-invalid="true"]').count(), 1);
    assertEquals(await box.getAttribute("aria-invalid"), "true");
    await box.fill(sound);
    assertStringIncludes(await verdict(page), "Par");
  }
  await assertBlamed("Spare turns", "-1");
  await page.click("#make-milk-churns");
  await assertBlamed("Capacity of churn 1", "");
  await assertBlamed("Fill of churn 3", "4");
  await assertBlamed("Target", "x as the name: it must be y");
  await assertBlamed("Shares", "4");
  await assertBlamed("Name", "n".repeat(257));
  assertEquals(
    await page.locator("legend:visible").allTextContents(),
    ["Churn 1", "Churn 2", "Churn 3"],
  );
});

Deno.test("a board's faults are in the maker's words, and it counts in turns", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  assertEquals((await page.innerText("main")).match(/\bmoves\b/i), null);
  await page.getByLabel("Wheel").click();
  await stroke(page, "mouse", [[0, 1]]);
  assertMatch(await verdict(page), /^The sluice and the wheel are in the same/);
});

Deno.test("random churns drop the name, until Undo", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  await page.click("#make-milk-churns");
  const name = await page.inputValue("#name");
  await page.click("#random-churns");
  const puzzle = await sharedGame(page);
  assert(puzzle.game === "milk-churns" && puzzle.level.name !== name);
  assertEquals(await page.inputValue("#name"), "");
  await page.click("#step-back");
  assertEquals(await page.inputValue("#name"), name);
});

Deno.test("typing never waits for a search, and the last change is the one judged", async () => {
  await using visit = await arcade().visit("maker/");
  const { page } = visit;
  await page.click("#make-milk-churns");
  await verdict(page);
  const searchedHere = await page.evaluate(() => {
    const target = document.querySelector<HTMLInputElement>("#target")!;
    for (target.value of ["7", "x", "1"]) {
      target.dispatchEvent(new Event("input"));
    }
    return document.querySelector("#verdict")!.ariaBusy === "false";
  });
  assertEquals([searchedHere, page.workers().length], [false, 1]);
  const level = { capacities: [8, 5, 3], target: 1, shares: 2 };
  assertEquals(milkChurns.createLevel(level), null);
  assertStringIncludes(await verdict(page), "1 pint in 2 churns");
});

Deno.test("a level is judged without a worker, and goes to the share sheet", async () => {
  await using visit = await arcade().visit("maker/", {
    before: () => {
      Reflect.deleteProperty(globalThis, "Worker");
      navigator.share = (data) => {
        document.body.dataset.shared = data?.url;
        return Promise.resolve();
      };
    },
  });
  const { page } = visit;
  assertStringIncludes(await verdict(page), "Par");
  await page.click("#random-board");
  const puzzle = await sharedGame(page);
  assert(puzzle.game === "mill-race");
  assertStringIncludes(await verdict(page), `Par: ${puzzle.par} turn`);
  assertEquals(
    await page.getAttribute("body", "data-shared"),
    new URL(`../mill-race/?code=${millRace.puzzleCode(puzzle)}`, page.url())
      .href,
  );
  await page.click("#clear");
  assert(await page.isHidden("#sharing"));
});

Deno.test("on a phone, looking around the largest board changes no tile", async () => {
  await using visit = await arcade().visit("maker/", { phone: true });
  const { page } = visit;
  await resize(page, 32, 32);
  const before = await tileLabels(page);
  const scrolled = (): Promise<number> =>
    page.locator("#field").evaluate((field) => field.scrollLeft);

  await stroke(page, "touch", [[3, 2]]);
  await page.locator("#field.zoomed").waitFor();
  const { x, y } = await middleOf(page, [3, 2]);
  const start = await scrolled();
  await touch(
    page,
    [100, 60, 20].map((by) => [{ x: x + by, y }, { x: x + by + 60, y }]),
  );
  const byTwoFingers = await scrolled();
  assert(byTwoFingers > start);
  await page.getByLabel("Pan").tap();
  await touch(page, [250, 200, 150].map((x) => [{ x, y }]));
  await page.waitForFunction(
    (from) => document.querySelector("#field")!.scrollLeft > from,
    byTwoFingers,
  );
  assertEquals(await tileLabels(page), before);
});
