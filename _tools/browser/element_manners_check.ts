// An element is a good guest: it leaves the page's focus, keys, scrolling and time alone.
import { assert, assertEquals } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { cheeseRolling, milkChurns } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { hillWords } from "./_english.ts";
import { won } from "./_fete.ts";
import { after, PUZZLES, winningMoves } from "./_games.ts";
import { makeMove, playWell, pointerFor, press } from "./_hands.ts";
import {
  heard,
  hostPagesForTests,
  putIn,
  stateOf,
  tagFor,
} from "./_host_pages.ts";
import { holds, reaches, settled, shows } from "./_reading.ts";
import { middleOf } from "./_seeing.ts";
import { ANIMATED } from "./_site.ts";
import { watchTimers } from "./_timers.ts";

const host = hostPagesForTests();
const CHURNS = milkChurns.start(5);
const HILL = cheeseRolling.start("fete");
const TICK_MS = cheeseRolling.LEVELS[0]!.tickMs;
const GAP = '<div style="height: 2000px"></div>';
const TALL = { width: 400, height: 6000 };
const DAILIES = PUZZLES.map(({ game }) => `<${game}></${game}>`).join("");

/** Gives the set of observers that are running, and keeps it up to date. */
function watchObservers(): Set<unknown> {
  const running = new Set<unknown>();
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (target: Element): void {
      running.add(this);
      observe.call(this, target);
    };
    prototype.disconnect = function (): void {
      running.delete(this);
      disconnect.call(this);
    };
  }
  return running;
}

/** The types of the listeners on the window and the document, as the browser's tools list them. */
async function pageListeners(page: Page): Promise<string[]> {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", {
    expression:
      "[window, document].flatMap((it) => Object.values(getEventListeners(it)).flat()).map((it) => it.type)",
    includeCommandLineAPI: true,
    returnByValue: true,
  });
  return result.value;
}

Deno.test("scripts can be loaded twice, and no game takes the focus, scrolls or starts", async () => {
  await using page = await host.visit(DAILIES + GAP + DAILIES, {
    ...ANIMATED,
    scripts: ["mill-race", "village-fete", "mill-race"],
  });
  await page.clock.runFor(5000);
  await page.locator("mill-race").first()
    .evaluate((it: FeteElement) => it.play([0, 0]));
  await page.clock.runFor(5000);
  assertEquals(
    await page.evaluate(() => [document.activeElement!.localName, scrollY]),
    ["body", 0],
  );
  assertEquals((await heard(page, "fete-move")).length, 1);
});

Deno.test("a press on a game that is partly out of view does not scroll the page", async () => {
  await using page = await host.visit(GAP + tagFor(won(CHURNS)) + GAP);
  await page.evaluate(() => scrollTo(0, 1850));
  for (const selector of ["#title", "#review-open"]) {
    const { x, y } = await middleOf(page.locator(selector));
    await page.mouse.click(x, y);
  }
  await page.locator("#review").waitFor();
  await page.keyboard.press("ArrowRight");
  await settled(page);
  assertEquals(await page.evaluate(() => scrollY), 1850);
});

Deno.test("keys go only to the game that has the focus", async () => {
  const other = milkChurns.start(6);
  await using page = await host.visit(
    `<input aria-label="Name">${tagFor(CHURNS)}${tagFor(other)}`,
  );
  await makeMove(page, "keyboard", CHURNS, [0, 1]);
  await page.focus("input");
  await makeMove(page, "keyboard", CHURNS, [0, 1]);
  assertEquals(await page.inputValue("main > input"), "12");
  await page.locator(CHURNS.game).last().evaluate((it) => it.focus());
  await makeMove(page, "keyboard", other, [0, 1]);
  const moves = await heard(page, "fete-move");
  assertEquals(moves.map(({ state }) => state), [after(other, [[0, 1]])]);
});

Deno.test("a reader gets past each game by wheel, by finger and by Tab", async () => {
  await using page = await host.visit("", { phone: true });
  const finger = await pointerFor(page, "touch");
  for (const { game } of PUZZLES) {
    await putIn(page, `<${game} seed="fete" grade="7"></${game}><input>${GAP}`);
    const { x, y } = await middleOf(page.locator("#stage"));
    await finger("down", x, y);
    // It ends at rest, or it would fling the page.
    for (const lift of [8, 30, 60, 60]) await finger("move", x, y - lift);
    await finger("up", x, y - 60);
    await page.waitForFunction(() => scrollY > 0);
    await page.mouse.move(x, y - 60);
    await page.mouse.wheel(0, 200);
    await page.waitForFunction(() => scrollY > 150);
    await press("keyboard", page.locator("main > input"));
  }
  assertEquals(await heard(page, "fete-move"), []);
});

Deno.test("a chase pauses when it loses the focus, and when it is out of sight", async () => {
  await using page = await host.visit(
    `<input>${tagFor(HILL)}${GAP}`,
    ANIMATED,
  );
  const leavings = [
    () => page.focus("main > input"),
    () => page.evaluate(() => scrollTo(0, 1500)),
  ];
  for (const [index, leave] of leavings.entries()) {
    await page.click("#go");
    await page.clock.runFor(TICK_MS);
    await leave();
    await shows(page, "#prompt", hillWords.resumePrompt);
    await page.clock.runFor(4 * TICK_MS);
    await holds(page, after(HILL, Array(index + 1).fill("down")));
  }
});

Deno.test("a moved element keeps its game, even with no storage", async () => {
  await using page = await host.visit(tagFor(CHURNS, 'storage="off"'));
  const element = page.locator(CHURNS.game);
  await element.focus();
  const begun = await playWell(page, CHURNS, 2);
  await element.evaluate(async (it) => {
    it.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(it);
    document.body.prepend(it);
  });
  await element.focus();
  await playWell(page, begun);
  assertEquals((await heard(page, "fete-finish")).length, 1);
});

Deno.test("idle games have one timer and no animation, and removed ones leave nothing", async () => {
  await using page = await host.visit("", { motion: true, screen: TALL });
  const main = page.locator("main");
  // Playwright adds listeners of its own when it first acts.
  await main.evaluate(() => {});
  const listeners = await pageListeners(page);
  const timers = await page.evaluateHandle(watchTimers);
  const observers = await page.evaluateHandle(watchObservers);
  await main.evaluate((it, tags) => it.innerHTML = tags, DAILIES.repeat(2));
  await page.locator("#stage").nth(7).waitFor();
  await page.locator('[aria-busy="true"]').first().waitFor({ state: "hidden" });
  const shy = await stateOf(page.locator("coconut-shy").first());
  assert(shy?.game === "coconut-shy" && shy.breeze !== 0, "It needs a breeze.");
  assertEquals(await timers.evaluate((it) => it.size), 1);
  const moving = await page.locator("#frame").evaluateAll((frames) =>
    frames.flatMap((it) => it.getAnimations({ subtree: true }))
      .filter(({ playState }) => playState === "running")
      .map(({ effect }) => (effect as KeyframeEffect).target?.outerHTML)
  );
  assertEquals(moving, []);

  // Each is removed in the middle of a move, and the chase with its clock running.
  await page.locator("#go").first().click();
  for (const { game } of PUZZLES) {
    const element = page.locator(game).first();
    const [move] = winningMoves((await stateOf(element))!);
    await element.scrollIntoViewIfNeeded();
    await element.evaluate((it: FeteElement, move) => {
      it.play(move!);
      return Promise.resolve().then(() => it.remove());
    }, move);
  }
  await main.evaluate((it) => it.replaceChildren());
  assertEquals(await timers.evaluate((it) => [...it]), []);
  assertEquals(await observers.evaluate((it) => it.size), 0);
  assertEquals(await pageListeners(page), listeners);
});

Deno.test("Escape puts a churn down before it closes a dialog", async () => {
  await using page = await host.visit(`<dialog>${tagFor(CHURNS)}</dialog>`);
  await page.locator("dialog").evaluate((it: HTMLDialogElement) =>
    it.showModal()
  );
  await page.locator(".place").first().click();
  await page.keyboard.press("Escape");
  await reaches(page, CHURNS);
  assert(await page.isVisible("dialog"));
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "hidden" });
});
