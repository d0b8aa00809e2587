/// <reference lib="dom" />
// Builds and serves a site for a file of checks, and opens its pages.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { serveFolder } from "../arcade/static_server.ts";
import {
  type Browser,
  HEADLESS_SHELL,
  launchChromium,
  type Page,
} from "../chromium.ts";
import { CHECKS_BEGIN_AT, MOVE_CLOCK } from "../fixed_date.ts";
import { scratchFolder, writeFile } from "../project.ts";

const BLANK_PAGE = "blank.html";

export const DESK = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };

export interface VisitOptions {
  /** A phone is 360 pixels wide and has a touch screen. */
  readonly phone?: boolean;
  /** The size of the window, in place of a phone's or a desk's. */
  readonly screen?: { width: number; height: number };
  readonly dark?: boolean;
  /** The size of text that the visitor has set in their browser, in pixels. */
  readonly textSize?: number;
  /** Animations play in full. Without this the visitor prefers reduced motion. */
  readonly motion?: boolean;
  /** Time passes only by `page.clock`. */
  readonly stoppedClock?: boolean;
  /** Stops the clock at this time, and not at `CHECKS_BEGIN_AT`. */
  readonly at?: string;
  /** The visitor's own, by default UTC. */
  readonly timeZone?: string;
  /** The language of the visitor's browser. */
  readonly locale?: string;
  /** What is in local storage already, by its whole key. */
  readonly storage?: Readonly<Record<string, string>>;
  /** A script to run before each page's own. */
  readonly before?: () => void;
}

/** Animations and chases run in full, as a check steps the clock. */
export const ANIMATED = { motion: true, stoppedClock: true };

/** Writes a site into an empty folder. */
type Build = (folder: string) => Promise<unknown>;

export interface Site extends AsyncDisposable {
  /** The folder that is served. The site is in its `fete/`. */
  readonly folder: string;
  /** A visitor with storage of their own, for whom paths start at the site. Disposing of the page fails on anything that went wrong. */
  visit(path: string, options?: VisitOptions): Promise<Page>;
}

/** Serves from a sub-folder, so that any link from the root would break. */
export async function openSite(build: Build): Promise<Site> {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await scratchFolder()).path;
  await build(join(folder, "fete"));
  await writeFile(join(folder, BLANK_PAGE), '<link rel="icon" href="data:,">');
  const { addr } = stack.use(serveFolder(folder, 0));
  const browser = stack.use(await launchChromium(HEADLESS_SHELL));
  const home = new URL(`http://${addr.hostname}:${addr.port}/fete/`);
  const running = stack.move();
  return {
    folder,
    visit: (path, options = {}) => visit(browser, home, path, options),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** Keeps one site open for all of the calling file's tests. */
export function siteForTests(build: Build): () => Site {
  let site: Site;
  Deno.test.beforeAll(async () => void (site = await openSite(build)));
  Deno.test.afterAll(async () => await site?.[Symbol.asyncDispose]());
  return () => site;
}

async function visit(
  browser: Browser,
  home: URL,
  path: string,
  options: VisitOptions,
): Promise<Page> {
  const { phone = false, motion, stoppedClock, storage, before } = options;
  const context = await browser.newContext({
    baseURL: home.href,
    viewport: options.screen ?? (phone ? PHONE : DESK),
    timezoneId: options.timeZone ?? "UTC",
    locale: options.locale ?? "en-US",
    serviceWorkers: "block",
    colorScheme: options.dark ? "dark" : "light",
    hasTouch: phone,
    isMobile: phone,
    reducedMotion: motion ? "no-preference" : "reduce",
  });
  const faults: string[] = [];
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (new URL(url).origin !== home.origin) faults.push(`Fetched ${url}`);
  });
  const page = await context.newPage();
  if (storage) {
    // Playwright's own way opens a second tab, which takes as long as a short check.
    await page.goto(`/${BLANK_PAGE}`);
    await page.evaluate(
      (all) => void Object.assign(localStorage, all),
      storage,
    );
  }
  if (before) await context.addInitScript(before);
  if (stoppedClock || options.at) {
    const time = new Date(options.at ?? CHECKS_BEGIN_AT);
    await context.clock.install({ time: time.getTime() - 3_600_000 });
    await context.clock.pauseAt(time);
  } else await context.addInitScript(MOVE_CLOCK);
  if (options.textSize) {
    const devtools = await context.newCDPSession(page);
    const fontSizes = { standard: options.textSize };
    await devtools.send("Page.setFontSizes", { fontSizes });
  }
  await page.goto(path);
  return Object.assign(page, {
    async [Symbol.asyncDispose](): Promise<void> {
      await context.close();
      assertEquals(faults, [], `The browser reported: ${faults.join("\n")}`);
    },
  });
}
