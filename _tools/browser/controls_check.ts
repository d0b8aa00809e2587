// Keys, clicks and swipes do what they say, and nothing else.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { cheeseRolling, coconutShy, milkChurns, millRace } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { shyWords } from "./_english.ts";
import { after, linkTo, winningMoves } from "./_games.ts";
import { playWell, pointerFor, press, readAim } from "./_hands.ts";
import { stateOf } from "./_host_pages.ts";
import { holds, reaches, shows } from "./_reading.ts";
import { middleOf } from "./_seeing.ts";
import { ANIMATED } from "./_site.ts";

const arcade = arcadeForTests();

const CHURNS = milkChurns.start(5);
const RACE = millRace.start("fete");
const HILL = cheeseRolling.start("fete");
const SHY = coconutShy.start("fete");
const TICK_MS = cheeseRolling.LEVELS[0]!.tickMs;
const INWARD = HILL.runner.lane === 0 ? "right" : "left";

/** Presses the key in one place, on a layout where it types something else. */
async function pressAt(page: Page, code: string, key: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const) {
    await devtools.send("Input.dispatchKeyEvent", { type, code, key });
  }
}

Deno.test("after Hint or New puzzle, by mouse or by keys, Space goes to the game", async () => {
  await using page = await arcade().visit("");
  for (const [hand, puzzle] of [["mouse", RACE], ["keyboard", SHY]] as const) {
    await page.goto(linkTo(puzzle));
    await press(hand, page.locator("#hint"));
    await page.keyboard.press("Space");
    await reaches(page, after(puzzle, winningMoves(puzzle, 1)));
  }
  for (const hand of ["mouse", "keyboard"] as const) {
    await press(hand, page.locator("#another"));
    const next = (await stateOf(page.locator(SHY.game)))!;
    const aim = await readAim(page);
    await page.keyboard.press("Space");
    await reaches(page, after(next, [aim]));
  }
});

Deno.test("after the level menu, keys go to the game", async () => {
  await using page = await arcade().visit(linkTo(CHURNS));
  await page.focus("#level");
  await page.selectOption("#level", { index: 5 });
  await playWell(page, milkChurns.start(6), 1);

  // Stepped through while it is closed.
  await page.focus("#level");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  await playWell(page, milkChurns.start(8), 1);

  // Opened and closed again, with nothing chosen.
  await page.goto(linkTo(RACE));
  await page.click("#level");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowDown");
  await playWell(page, RACE, 1);

  // Opened with the mouse, and chosen from with keys.
  await page.click("#level");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await playWell(page, millRace.start("fete", 2), 1);
});

Deno.test("a held churn key acts once, and a French keyboard has the digits and W A S D in their places", async () => {
  await using page = await arcade().visit(linkTo(CHURNS));
  assertEquals(await page.locator(".key").allTextContents(), ["1", "2", "3"]);
  for (const key of ["1", "1", "2", "2"]) await page.keyboard.down(key);
  await pressAt(page, "Digit2", "é");
  await pressAt(page, "Digit1", "&");
  await reaches(page, after(CHURNS, [[0, 1], [1, 0]]));

  const hill = after(HILL, HILL.runner.lane === 0 ? ["right"] : []);
  await page.goto(linkTo(hill));
  await pressAt(page, "KeyA", "q");
  await pressAt(page, "KeyW", "z");
  await reaches(page, after(hill, ["left", "stay"]));
});

Deno.test("a double click or tap on Resume resumes, and steers nobody", async () => {
  for (
    const [phone, button] of [[false, "#go"], [false, "#pause"], [
      true,
      "#go",
    ]] as const
  ) {
    await using page = await arcade().visit(linkTo(HILL), {
      ...ANIMATED,
      phone,
    });
    const { x, y } = await middleOf(page.locator(button));
    if (phone) {
      await page.touchscreen.tap(x, y);
      await page.locator(button).waitFor({ state: "hidden" });
      await page.touchscreen.tap(x, y);
    } else await page.mouse.dblclick(x, y);
    await page.clock.runFor(TICK_MS);
    await holds(page, after(HILL, ["down"]));
  }
});

Deno.test("a double click on Play again turns no tile", async () => {
  const puzzle = millRace.start("fete", 5);
  await using page = await arcade().visit(linkTo(puzzle));
  await playWell(page, puzzle);
  await page.dblclick("#again");
  await reaches(page, puzzle);
  assertEquals(await page.locator('#message[data-tone="refusal"]').count(), 0);
});

Deno.test("a step pressed before a pause is played after it, and the level menu pauses too", async () => {
  await using page = await arcade().visit(linkTo(HILL), ANIMATED);
  await page.click(`#${INWARD}`);
  await page.keyboard.press("p");
  await page.clock.runFor(3 * TICK_MS);
  await page.keyboard.press("p");
  await page.clock.runFor(TICK_MS);
  await page.click("#level");
  await page.clock.runFor(3 * TICK_MS);
  await holds(page, after(HILL, [INWARD]));
});

Deno.test("a swipe up from the ball throws it, and does not scroll", async () => {
  await using page = await arcade().visit(linkTo(SHY), { phone: true });
  const { x, y } = await middleOf(page.locator("#ball"));
  const finger = await pointerFor(page, "touch");
  await finger("down", x, y);
  for (const lift of [8, 40, 80, 120]) await finger("move", x, y - lift);
  await finger("up", x, y - 120);
  const aim = await readAim(page);
  assert(aim[0] > 0);
  await reaches(page, after(SHY, [aim]));
  assertEquals(await page.evaluate(() => scrollY), 0);
});

Deno.test("Escape cancels a drag, a click throws nothing, and each arrow keeps its job on a slider", async () => {
  await using page = await arcade().visit(linkTo(SHY));
  const aim = await readAim(page);
  const { x, y } = await middleOf(page.locator("#green"));
  const mouse = await pointerFor(page, "mouse");
  await mouse("down", x, y);
  await mouse("move", x + 60, y - 60);
  assertNotEquals(await readAim(page), aim);
  await page.keyboard.press("Escape");
  await mouse("up", x + 70, y - 70);
  assertEquals(await readAim(page), aim);

  await mouse("down", x, y);
  await mouse("up", x + 5, y);
  await shows(page, "#message", shyWords.dragTooShortNotice);
  await reaches(page, SHY);

  await page.click("#angle");
  const [power, angle] = await readAim(page);
  await page.keyboard.press("ArrowUp");
  assertEquals(await readAim(page), [power + 1, angle]);
});
