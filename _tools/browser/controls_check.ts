// Keys, clicks and swipes do what they say, and nothing else.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import {
  cheeseRolling,
  coconutShy,
  type HillMove,
  milkChurns,
  millRace,
} from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { hillWords, shyWords } from "./_english.ts";
import { after, linkTo, winningMoves } from "./_games.ts";
import {
  ARROWS,
  playMoves,
  playWell,
  pointerFor,
  press,
  readAim,
} from "./_hands.ts";
import { stateOf } from "./_host_pages.ts";
import { holds, reaches, shows, until } from "./_reading.ts";
import { middleOf } from "./_seeing.ts";
import { ANIMATED } from "./_site.ts";

const arcade = arcadeForTests();

type Point = { x: number; y: number };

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

Deno.test("a tap that is on its way as a chase ends presses nothing, and the card then works", async () => {
  const moves = winningMoves(HILL);
  const last = moves.pop()!;
  await using page = await arcade().visit(linkTo(HILL), { phone: true });
  await playMoves(page, "keyboard", HILL, moves);
  // Held, so that a slow machine's taps come as soon as a player's would.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.tap(`#${last}`);
  const won = after(HILL, [...moves, last]);
  await reaches(page, won);
  const pressed = await page.locator("#frame").evaluateHandle((frame) => {
    const buttons: string[] = [];
    frame.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof HTMLButtonElement) buttons.push(target.id);
    });
    return buttons;
  });
  for (const button of await page.locator("#frame .buttons :visible").all()) {
    const { x, y } = await middleOf(button);
    await page.touchscreen.tap(x, y);
  }
  assertEquals(await pressed.jsonValue(), []);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await page.tap("#again");
  await reaches(page, HILL);
});

Deno.test("once a game is over, Space and the arrows scroll the page, unless one is still held", async () => {
  await using page = await arcade().visit("", { phone: true });
  for (const puzzle of [CHURNS, millRace.start("fete", 5), HILL, SHY]) {
    const moves = winningMoves(puzzle);
    await page.goto(linkTo(after(puzzle, moves.slice(0, -1))));
    await playMoves(page, "keyboard", after(puzzle, moves.slice(0, -1)), [
      moves.at(-1)!,
    ]);
    for (const key of ["Space", "ArrowDown"]) {
      await page.evaluate(() => scrollTo(0, 0));
      await page.keyboard.press(key);
      await until(page, "scrollY", (y: number) => assert(y > 0, key));
    }
    assertEquals(await page.locator('[data-tone="refusal"]').count(), 0);
  }

  const hill = cheeseRolling.start("held");
  const moves = winningMoves(hill) as HillMove[];
  const key = ARROWS[moves.at(-1)!];
  await page.goto(linkTo(after(hill, moves.slice(0, -1))));
  await page.keyboard.down(key);
  await reaches(page, after(hill, moves));
  await page.evaluate(
    `addEventListener("keydown", (it) => self.left = it.key)`,
  );
  await page.keyboard.down(key);
  assertEquals(await page.evaluate("self.left"), undefined);
});

Deno.test("Resume says that it has taken a hint, and a press of that step adds no second one", async () => {
  const moves = winningMoves(HILL);
  const turn = moves.findIndex((move) => move !== "down");
  const hill = after(HILL, moves.slice(0, turn));
  await using page = await arcade().visit(linkTo(hill), ANIMATED);
  await page.click("#hint");
  await page.click("#go");
  await shows(page, "#message", hillWords.hintTakenNotice!);
  await page.click(`#${moves[turn]}`);
  await page.clock.runFor(2 * TICK_MS);
  await holds(page, after(hill, [moves[turn]!, "down"]));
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

Deno.test("a tap that slips throws nothing, and a swipe from a spare ball throws as one from the hand does", async () => {
  await using page = await arcade().visit(linkTo(SHY), { phone: true });
  const finger = await pointerFor(page, "touch");
  async function swipe(from: Point, ...path: Point[]): Promise<void> {
    await finger("down", from.x, from.y);
    for (const { x, y } of path) await finger("move", x, y);
    await finger("up", 0, 0);
  }
  const [ball, spare, coconut] = await Promise.all(
    ["#ball", "#spare-balls > *", ".coconut"]
      .map((part) => middleOf(page.locator(part).first())),
  ) as [Point, Point, Point];
  for (const slip of [6, 20]) {
    await swipe(coconut, { x: coconut.x + slip, y: coconut.y });
    await swipe(ball, { x: ball.x, y: ball.y - slip });
  }
  await reaches(page, SHY);

  await swipe(ball, coconut);
  const aim = await readAim(page);
  await reaches(page, after(SHY, [aim]));
  // Sideways first, as a swipe across the picture begins.
  await swipe(spare, { x: spare.x + 30, y: spare.y - 10 }, coconut);
  await reaches(page, after(SHY, [aim, aim]));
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
