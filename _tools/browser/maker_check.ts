// Making, playing and sharing a level.
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { milkChurns, millRace, type RaceState } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { playWell, press } from "./_hands.ts";
import {
  middleOf,
  resize,
  sharedGame,
  stroke,
  tileLabels,
  verdict,
} from "./_maker.ts";
import { shows } from "./_reading.ts";

const arcade = arcadeForTests();

// Other checks dig with a finger.
for (const hand of ["mouse", "keyboard"] as const) {
  Deno.test(`a channel is dug, scrambled and played by ${hand}`, async () => {
    await using page = await arcade().visit("maker/");
    assertStringIncludes(await verdict(page), "Par");
    await press(hand, page.locator("#clear"));
    assertStringIncludes(await verdict(page), "No turns");

    await stroke(page, hand, [[0, 1], [2, 1], [2, 4], [5, 4], [5, 3]]);
    await page.locator("#meadow.milling").waitFor();
    assertStringIncludes(await verdict(page), "Scramble");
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
}

Deno.test("the number keys choose the tools", async () => {
  await using page = await arcade().visit("maker/");
  const take = (key: string) => page.locator(".tile[tabindex='0']").press(key);
  await page.click("#clear");
  await take("2");
  await stroke(page, "keyboard", [[2, 0], [2, 4]]);
  await stroke(page, "keyboard", [[2, 2]]);
  await take("6");
  await stroke(page, "keyboard", [[2, 4]]);
  await take("7");
  await stroke(page, "keyboard", [[2, 0]]);
  assertEquals(millRace.solve(await sharedGame(page) as RaceState), [[2, 2]]);
});

Deno.test("a stroke, a cleared board and a smaller size can each be taken back", async () => {
  await using page = await arcade().visit("maker/");
  const example = await tileLabels(page);

  await stroke(page, "mouse", [[0, 0], [5, 0], [5, 4]]);
  const dug = await tileLabels(page);
  await page.keyboard.press("Control+z");
  assertEquals(await tileLabels(page), example);
  await page.click("#redo-edit");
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
  await page.click("#undo-edit");
  assertEquals(await tileLabels(page), dug);
});

Deno.test("churns are typed or drawn at random, a fault marks its box, and the level is played", async () => {
  await using page = await arcade().visit("maker/", { phone: true });
  assertEquals((await page.innerText("main")).match(/\bmoves\b/i), null);
  await page.tap("#make-milk-churns");
  await page.selectOption("#churn-count", "5");
  const box = page.getByRole("textbox", { name: "Capacity of churn 4" });
  await box.fill("<b>x");
  assertMatch(await verdict(page), /^Capacity of churn 4 must be/);
  assertEquals(await page.locator('[aria-invalid="true"]').count(), 1);
  assertEquals(await box.getAttribute("aria-invalid"), "true");
  await page.dispatchEvent("#play", "click");
  await shows(page, "#message", "cannot be played");

  await box.fill("2");
  await page.fill("#name", "<i>Mine");
  const options = { capacities: [8, 5, 3, 2, 1], target: 4, shares: 2 };
  const level = milkChurns.createLevel({ ...options, name: "<i>Mine" })!;
  await page.tap("#random-churns");
  assertEquals(await page.inputValue("#name"), "");
  await page.tap("#undo-edit");
  assertEquals(await sharedGame(page), milkChurns.start(level));
  await page.tap("#play");
  await shows(page, "#caption", "<i>Mine");
});

Deno.test("typing never waits for a search, and the last change is the one checked", async () => {
  await using page = await arcade().visit("maker/");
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
  assertStringIncludes(await verdict(page), "1 pint in 2 churns");
});

Deno.test("a level is checked without a worker, and goes to the share sheet", async () => {
  await using page = await arcade().visit("maker/", {
    phone: true,
    before: () => {
      Reflect.deleteProperty(globalThis, "Worker");
      navigator.share = (data) => {
        document.body.dataset.shared = data?.url;
        return Promise.resolve();
      };
    },
  });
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
