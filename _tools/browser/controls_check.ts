// Keys, clicks and swipes do what they say, and nothing else.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { cheeseRolling, coconutShy, milkChurns, millRace } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { after, linkTo, winningMoves } from "./_games.ts";
import { playWell, pointerFor, press, readAim } from "./_hands.ts";
import { counter, reaches, savedCode, shows } from "./_reading.ts";
import { middleOf } from "./_seeing.ts";

const arcade = arcadeForTests();
const ANIMATED = { motion: true, stoppedClock: true };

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

for (const hand of ["mouse", "keyboard"] as const) {
  Deno.test(`after Hint by ${hand}, Space plays the hint`, async () => {
    await using visit = await arcade().visit("");
    const { page } = visit;
    for (const puzzle of [RACE, SHY]) {
      await visit.go(linkTo(puzzle));
      await press(hand, page.locator("#hint"));
      await shows(page, "#message", "Hint:");
      await page.keyboard.press("Space");
      await reaches(page, after(puzzle, winningMoves(puzzle, 1)));
    }
  });

  Deno.test(`after New puzzle by ${hand}, Space throws a ball`, async () => {
    await using visit = await arcade().visit(linkTo(SHY));
    const { page } = visit;
    await press(hand, page.locator("#another"));
    const caption = await page.textContent("#caption");
    await page.keyboard.press("Space");
    await shows(page, '#counters dt:text-is("Balls") + dd', "4");
    assertEquals(await page.textContent("#caption"), caption);
  });
}

Deno.test("after the level menu, keys go to the game", async () => {
  await using visit = await arcade().visit(linkTo(CHURNS));
  const { page } = visit;
  await page.focus("#level");
  await page.selectOption("#level", { index: 5 });
  await playWell(page, milkChurns.start(6), 1);

  // Opened and closed again, with nothing chosen.
  await visit.go(linkTo(RACE));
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

Deno.test("the arrows step through the level menu until Enter", async () => {
  await using visit = await arcade().visit(linkTo(RACE));
  const { page } = visit;
  await page.focus("#level");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  await playWell(page, millRace.start("fete", 3), 1);
});

Deno.test("after a slider is clicked, each arrow still does its own job", async () => {
  await using visit = await arcade().visit(linkTo(SHY));
  const { page } = visit;
  await page.click("#angle");
  const [power, angle] = await readAim(page);
  await page.keyboard.press("ArrowUp");
  assertEquals(await readAim(page), [power + 1, angle]);
});

Deno.test("a French keyboard has the digits, and W A S D in their places", async () => {
  await using visit = await arcade().visit(linkTo(CHURNS));
  const { page } = visit;
  await pressAt(page, "Digit1", "&");
  await pressAt(page, "Digit2", "é");
  await reaches(page, after(CHURNS, [[0, 1]]));

  const hill = after(HILL, HILL.runner.lane === 0 ? ["right"] : []);
  await visit.go(linkTo(hill));
  await pressAt(page, "KeyA", "q");
  await pressAt(page, "KeyW", "z");
  await reaches(page, after(hill, ["left", "stay"]));
});

Deno.test("a held churn key acts once", async () => {
  await using visit = await arcade().visit(linkTo(CHURNS));
  const { page } = visit;
  for (const key of ["1", "1", "2", "2"]) await page.keyboard.down(key);
  await reaches(page, after(CHURNS, [[0, 1]]));
  assertEquals(await page.locator(".lifted").count(), 0);
});

Deno.test("a double click on Resume resumes, and steers nobody", async () => {
  for (const button of ["#go", "#pause"]) {
    await using visit = await arcade().visit(linkTo(HILL), ANIMATED);
    const { page } = visit;
    await page.dblclick(button);
    await page.clock.runFor(TICK_MS);
    assertEquals(
      await savedCode(page, HILL),
      cheeseRolling.save(after(HILL, ["down"])),
    );
  }
});

Deno.test("a double tap on Resume steers nobody", async () => {
  await using visit = await arcade().visit(linkTo(HILL), {
    ...ANIMATED,
    phone: true,
  });
  const { page } = visit;
  const { x, y } = await middleOf(page.locator("#go"));
  await page.touchscreen.tap(x, y);
  await page.locator("#go").waitFor({ state: "hidden" });
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(TICK_MS);
  assertEquals(
    await savedCode(page, HILL),
    cheeseRolling.save(after(HILL, ["down"])),
  );
});

Deno.test("a double click on Play again turns no tile", async () => {
  const puzzle = millRace.start("fete", 5);
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  await playWell(page, puzzle);
  await page.dblclick("#again");
  await reaches(page, puzzle);
  await shows(page, "#message", "Your result is kept.");
});

Deno.test("a step pressed before a pause is played after it", async () => {
  await using visit = await arcade().visit(linkTo(HILL), ANIMATED);
  const { page } = visit;
  await page.click(`#${INWARD}`);
  await page.keyboard.press("p");
  await page.clock.runFor(3 * TICK_MS);
  await page.keyboard.press("p");
  await page.clock.runFor(TICK_MS);
  assertEquals(
    await savedCode(page, HILL),
    cheeseRolling.save(after(HILL, [INWARD])),
  );
});

Deno.test("the chase stops for the level menu", async () => {
  await using visit = await arcade().visit(linkTo(HILL), ANIMATED);
  const { page } = visit;
  await page.click("#go");
  await page.click("#level");
  await page.clock.runFor(3 * TICK_MS);
  assertEquals(await counter(page, "Tick"), "0");
});

Deno.test("a swipe up from the ball throws it, and does not scroll", async () => {
  await using visit = await arcade().visit(linkTo(SHY), { phone: true });
  const { page } = visit;
  const { x, y } = await middleOf(page.locator("#ball"));
  const finger = await pointerFor(page, "touch");
  await finger("down", x, y);
  for (const lift of [8, 40, 80, 120]) await finger("move", x, y - lift);
  await finger("up", x, y - 120);
  const aim = await readAim(page);
  assert(aim[0] > 40);
  await reaches(page, after(SHY, [aim]));
  assertEquals(await page.evaluate(() => scrollY), 0);
});

Deno.test("a swipe up from elsewhere in the shy scrolls the page, and throws nothing", async () => {
  await using visit = await arcade().visit(linkTo(SHY), { phone: true });
  const { page } = visit;
  const aim = await readAim(page);
  const { x, y } = await middleOf(page.locator("#green"));
  const finger = await pointerFor(page, "touch");
  await finger("down", x, y);
  for (const lift of [8, 40, 80, 120]) await finger("move", x, y - lift);
  await finger("up", x, y - 120);
  await page.waitForFunction(() => scrollY > 0);
  assertEquals(await readAim(page), aim);
  assertEquals(await savedCode(page, SHY), undefined);
});

Deno.test("Escape cancels a drag, and a small drag says that it threw nothing", async () => {
  await using visit = await arcade().visit(linkTo(SHY));
  const { page } = visit;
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
  await shows(page, "#message", "Drag further");
  assertEquals(await savedCode(page, SHY), undefined);
});
