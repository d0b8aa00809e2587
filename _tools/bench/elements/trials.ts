/// <reference lib="dom" />
// What is measured of one contender, each time in a new page of Chromium's.
import { addDays } from "../../../elements/_shared/progress/days.ts";
import { watchTimers } from "../../browser/_timers.ts";
import type { Browser, Page } from "../../chromium.ts";
import type { Contender } from "./contenders.ts";

const IDLE_MS = 2000;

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

/** Runs the script, and gives the milliseconds to the end of the first playable frame. */
function start(page: Page, { script, whenReady }: Contender): Promise<number> {
  return page.evaluate(async ({ script, whenReady }) => {
    const game = document.body.firstElementChild!;
    const tag = document.createElement("script");
    tag.text = script;
    const began = performance.now();
    document.head.append(tag);
    do await new Promise(requestAnimationFrame); while (
      !game.shadowRoot?.querySelector(whenReady)
    );
    // A task that is posted within a frame runs once that frame is painted.
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    return performance.now() - began;
  }, { script, whenReady });
}

/** From the script's arrival to a playable game, with the processor slowed four times. */
export async function startMs(
  browser: Browser,
  contender: Contender,
  round: number,
): Promise<number> {
  await using page = await openPage(browser, contender.markup(dayOf(round)));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return await start(page, contender);
}

/** Adds to a list each press's time in its handlers and in its first frame, without the wait between them. */
function timePresses(types: readonly string[]): number[] {
  const times: number[] = [];
  const afterThisTask = (): Promise<number> =>
    scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  async function onPress(): Promise<void> {
    const pressed = performance.now();
    const handled = afterThisTask();
    await new Promise(requestAnimationFrame);
    const frameBegan = performance.now();
    const painted = await afterThisTask();
    const waited = Math.max(0, frameBegan - await handled);
    times.push(painted - pressed - waited);
  }
  for (const type of types) addEventListener(type, onPress, { capture: true });
  return times;
}

/** The time of each press in a whole game, with animations on. */
export async function pressesMs(
  browser: Browser,
  contender: Contender,
  round: number,
): Promise<number[]> {
  await using page = await openPage(browser, contender.markup(dayOf(round)));
  await start(page, contender);
  const times = await page.evaluateHandle(timePresses, contender.presses);
  await contender.play(page, dayOf(round));
  return await times.jsonValue();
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

/** What is still there after 1,000 elements are made and removed, once as many have warmed the engine up. */
export async function leftBehind(
  browser: Browser,
  contender: Contender,
): Promise<{ bytes: number; nodes: number }> {
  const markup = contender.markup(dayOf(0));
  await using page = await openPage(browser, markup);
  await start(page, contender);
  const devtools = await page.context().newCDPSession(page);

  async function weighAfterThousand(): Promise<[number, number]> {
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
    return [usedSize, nodes];
  }

  const [bytesBefore, nodesBefore] = await weighAfterThousand();
  const [bytes, nodes] = await weighAfterThousand();
  return { bytes: bytes - bytesBefore, nodes: nodes - nodesBefore };
}
