/// <reference lib="dom" />
// What is measured of one contender, each time in a new page of Chromium's.
import { addDays } from "../../../elements/_shared/progress/days.ts";
import { watchTimers } from "../../browser/_timers.ts";
import type { Browser, Page } from "../../chromium.ts";
import { percentile } from "../measure.ts";
import type { Contender } from "./contenders.ts";
import { cpuMs, cpuStamps } from "./cpu.ts";

const IDLE_MS = 2000;
const WEIGHINGS = 5;

/** A different day, and so a different puzzle, for each number. */
function dayOf(index: number): string {
  return addDays("2027-01-01", index);
}

/** A page with an article's column, and with an origin so that it has storage. */
async function openPage(browser: Browser, markup: string): Promise<Page> {
  const url = "http://127.0.0.1/";
  const page = await browser.newPage({ viewport: { width: 800, height: 800 } });
  const body = `<!doctype html><body style="width: 640px">${markup}`;
  await page.route(
    "**",
    (route) => route.fulfill({ body, contentType: "text/html" }),
  );
  await page.goto(url);
  return page;
}

/** Readies the script, and gives a way to run it until the end of the first playable frame. */
async function prepare(
  page: Page,
  { script, whenReady }: Contender,
): Promise<() => Promise<void>> {
  await page.route(
    "**/game.js",
    (route) => route.fulfill({ body: script, contentType: "text/javascript" }),
  );
  const run = await page.evaluateHandle((whenReady) => {
    const game = document.body.firstElementChild!;
    const tag = document.createElement("script");
    tag.src = "game.js";
    return async () => {
      await new Promise((loaded) =>
        document.head.appendChild(tag).onload = loaded
      );
      do await new Promise(requestAnimationFrame); while (
        !game.shadowRoot?.querySelector(whenReady)
      );
      // A task that is posted within a frame runs once that frame is painted.
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
    };
  }, whenReady);
  return () => run.evaluate((run) => run());
}

async function start(page: Page, contender: Contender): Promise<void> {
  await (await prepare(page, contender))();
}

/** From the script's arrival to a playable game. */
export async function startMs(
  browser: Browser,
  contender: Contender,
  round: number,
): Promise<number> {
  await using page = await openPage(browser, contender.markup(dayOf(round)));
  return await cpuMs(page, await prepare(page, contender));
}

/** Stamps the trace as each press begins and is handled, and as its first frame begins and is painted. */
function stampPresses(types: readonly string[]): void {
  let presses = 0;
  async function onPress(): Promise<void> {
    const press = presses++;
    const stamp = (step: string) => console.timeStamp(`${step} ${press}`);
    const stampAfterThisTask = (step: string) =>
      scheduler.postTask(() => stamp(step), { priority: "user-blocking" });
    stamp("pressed");
    stampAfterThisTask("handled");
    await new Promise(requestAnimationFrame);
    stamp("frame");
    stampAfterThisTask("painted");
  }
  for (const type of types) addEventListener(type, onPress, { capture: true });
}

/** Each press's handlers and first frame, in a whole game with animations on. */
export async function pressesMs(
  browser: Browser,
  contender: Contender,
  round: number,
): Promise<number[]> {
  await using page = await openPage(browser, contender.markup(dayOf(round)));
  await start(page, contender);
  await page.evaluate(stampPresses, contender.presses);
  const stamps = await cpuStamps(
    browser,
    page,
    () => contender.play(page, dayOf(round)),
  );
  const times: number[] = [];
  for (let press = 0; stamps.has(`painted ${press}`); press++) {
    const at = (step: string): number => stamps.get(`${step} ${press}`)!;
    // What runs between the two is the benchmark's own watching.
    const between = Math.max(0, at("frame") - at("handled"));
    times.push(at("painted") - at("pressed") - between);
  }
  return times;
}

/** What 20 elements do while nobody plays. The last has the focus, and is out of sight. */
export async function idling(
  browser: Browser,
  contender: Contender,
): Promise<{ timers: number; animations: number }> {
  const days = Array.from({ length: 20 }, (_, index) => dayOf(index));
  await using page = await openPage(
    browser,
    days.map(contender.markup).join(""),
  );
  const timers = await page.evaluateHandle(watchTimers);
  await start(page, contender);
  await page.locator("body > :last-child")
    .evaluate((game) => game.focus({ preventScroll: true }));
  await page.waitForTimeout(IDLE_MS);
  return await timers.evaluate((waiting) => ({
    timers: waiting.size,
    animations: [...document.body.children]
      .flatMap((game) => game.shadowRoot!.getAnimations())
      .filter(({ playState }) => playState === "running").length,
  }));
}

interface Weight {
  readonly bytes: number;
  readonly nodes: number;
}

/**
 * How much the page grows each time that 1,000 elements are made and removed. A leak shows
 * every time, but the engine's own caches and compiled code come and go in single steps.
 * So this is the median growth.
 */
export async function leftBehind(
  browser: Browser,
  contender: Contender,
): Promise<Weight> {
  const markup = contender.markup(dayOf(0));
  await using page = await openPage(browser, markup);
  await start(page, contender);
  // In one pile, so that all are near enough to be drawn.
  await page.addStyleTag({
    content: "body > * { position: absolute; width: 640px }",
  });
  const devtools = await page.context().newCDPSession(page);

  async function weighAfterThousand(): Promise<Weight> {
    await page.evaluate(async (markup) => {
      for (let made = 0; made < 1000; made += 10) {
        document.body.innerHTML = markup.repeat(10);
        await new Promise(requestAnimationFrame);
      }
      document.body.replaceChildren();
    }, markup);
    // Nodes go only in a collection after the one that frees their scripts' objects.
    for (let pass = 0; pass < 3; pass++) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await devtools.send("HeapProfiler.collectGarbage");
    }
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    return { bytes: usedSize, nodes };
  }

  const bytes: number[] = [];
  const nodes: number[] = [];
  let before = await weighAfterThousand();
  while (bytes.length < WEIGHINGS) {
    const after = await weighAfterThousand();
    bytes.push(after.bytes - before.bytes);
    nodes.push(after.nodes - before.nodes);
    before = after;
  }
  return { bytes: percentile(bytes, 0.5), nodes: percentile(nodes, 0.5) };
}
