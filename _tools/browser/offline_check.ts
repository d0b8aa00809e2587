// Installing the arcade, opening it with its host stopped, and meeting a new build.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { dailyOf } from "../../elements/_shared/progress/graded.ts";
import { GAMES } from "../../mod.ts";
import { writeWorkers } from "../arcade/offline.ts";
import { digestOf, IDS } from "../arcade/pages.ts";
import type { Page } from "../chromium.ts";
import { assertCredited } from "../packaging/notices.ts";
import { filesIn, scratchFolder, writeFile } from "../project.ts";
import { copyArcade } from "./_built.ts";
import { linkTo, PUZZLES } from "./_games.ts";
import { playWell } from "./_hands.ts";
import {
  type Habit,
  hostFolder,
  isStyled,
  openPage,
  type StaticHost,
  stripsLastSlash,
} from "./_hosts.ts";
import { verdict } from "./_maker.ts";
import { reaches } from "./_reading.ts";

const PUZZLE = PUZZLES[0]!;

let built: Awaited<ReturnType<typeof scratchFolder>>;
Deno.test.beforeAll(async () => {
  built = await scratchFolder();
  await copyArcade(built.path);
});
Deno.test.afterAll(async () => await built[Symbol.asyncDispose]());

interface Site extends AsyncDisposable {
  readonly folder: string;
  readonly host: StaticHost;
  readonly page: Page;
  go(path: string): Promise<void>;
}

/** A host with a copy of the arcade in its `fete/`, and a visitor. */
async function openSite(habit?: Habit): Promise<Site> {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await scratchFolder()).path;
  cpSync(built.path, join(folder, "fete"), { recursive: true });
  const host = stack.use(hostFolder(folder, habit));
  const page = await openPage(stack);
  const running = stack.move();
  return {
    folder,
    host,
    page,
    go: async (path) => void await page.goto(`${host.origin}/${path}`),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** Waits until a folder's worker has taken the build that the host now has, or turned it down. */
function workerSettles({ page, host }: Site, folder: string): Promise<void> {
  return page.evaluate(async (scope) => {
    const pause = (): Promise<void> =>
      new Promise((resume) => setTimeout(resume, 50));
    const find = async (): Promise<ServiceWorkerRegistration | undefined> =>
      (await navigator.serviceWorker.getRegistrations())
        .find((it) => it.scope === scope && it.active);
    for (let tries = 0; !await find(); tries++) {
      if (tries === 1000) throw new Error(`No worker has ${scope}`);
      await pause();
    }
    const worker = (await find())!;
    // The browser checks after each visit, but at a time of its own choosing.
    await worker.update();
    while (
      worker.installing || worker.waiting ||
      worker.active?.state !== "activated"
    ) await pause();
  }, `${host.origin}/${folder}/`);
}

/** Makes a copy of the arcade into a later build, whose scripts sign the page. */
async function rebuild(arcade: string, signature: string): Promise<void> {
  const paths = filesIn(arcade).map((file) => join(arcade, file));
  const renamed = new Map<string, string>();
  for (const path of paths.filter((it) => /fete-[0-9a-f]+\.js$/.test(it))) {
    const script = `${await Deno.readTextFile(path)};
      globalThis.document?.body.setAttribute("data-build", "${signature}");`;
    const name = `fete-${digestOf(script)}.js`;
    renamed.set(basename(path), name);
    await Deno.remove(path);
    await writeFile(join(path, "..", name), script);
  }
  for (const path of paths.filter((it) => it.endsWith(".html"))) {
    let markup = await Deno.readTextFile(path);
    for (const [old, name] of renamed) markup = markup.replaceAll(old, name);
    await writeFile(path, markup);
  }
  await writeWorkers([arcade]);
}

/** Opens a game by its link and plays a move. Gives the signature of the build that did it. */
async function play(site: Site, arcade: string): Promise<string | null> {
  await site.page.evaluate(() => localStorage.clear());
  await site.go(`${arcade}/${linkTo(PUZZLE)}`);
  await playWell(site.page, PUZZLE, 1);
  assert(await isStyled(site.page));
  return await site.page.getAttribute("body", "data-build");
}

Deno.test("the arcade's scripts credit what they include", () => {
  assertCredited(built.path, ["@std/random", "Lit", "Workbox"]);
});

Deno.test("every page can be installed", async () => {
  await using site = await openSite();
  const devtools = await site.page.context().newCDPSession(site.page);
  async function obstaclesAt(path: string): Promise<string[]> {
    await site.go(path);
    const { installabilityErrors } = await devtools
      .send("Page.getInstallabilityErrors");
    // Playwright's windows are private, which is no fault of the site's.
    return installabilityErrors.map(({ errorId }) => errorId)
      .filter((id) => id !== "in-incognito");
  }
  for (const folder of [".", "maker", ...IDS]) {
    assertEquals(await obstaclesAt(`fete/${folder}/`), [], folder);
  }

  // The browser does look, even in a private window.
  for (const icon of ["icon.svg", "icon.png"]) {
    await Deno.remove(join(site.folder, "fete", icon));
  }
  await Deno.rename(join(site.folder, "fete"), join(site.folder, "iconless"));
  assertStringIncludes(String(await obstaclesAt("iconless/")), "icon");
});

Deno.test("after one visit to one page, every page opens offline, on a later day too", async () => {
  await using site = await openSite();
  const { page } = site;
  await site.go("fete/mill-race/");
  await workerSettles(site, "fete");
  await site.host.stop();
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(request.url()));

  const tomorrow = new Date(Date.now() + 86_400_000);
  await page.clock.setFixedTime(tomorrow);
  const daily = dailyOf(tomorrow.toISOString().slice(0, 10));
  for (const id of IDS) {
    await site.go(`fete/${id}/?day=today`);
    await reaches(page, GAMES[id].create(daily));
  }
  await play(site, "fete");
  for (const frontPage of ["fete/", "fete/index.html?from=mail"]) {
    await site.go(frontPage);
    assert(await isStyled(page));
  }
  await site.go("fete/maker/");
  assertStringIncludes(await verdict(page), "Par");
  assertEquals(page.workers().length, 1);
  assertEquals(failed, []);
});

Deno.test("a new build leaves a game in play alone, and is there on the next visit", async () => {
  await using site = await openSite();
  const { page } = site;
  await site.go("fete/");
  await workerSettles(site, "fete");
  await site.go(`fete/${linkTo(PUZZLE)}`);
  const begun = await playWell(page, PUZZLE, 1);

  await rebuild(join(site.folder, "fete"), "second");
  await workerSettles(site, "fete");
  await playWell(page, begun, 1);
  assertEquals(await page.getAttribute("body", "data-build"), null);

  // This visit goes through the worker of the second build.
  await rebuild(join(site.folder, "fete"), "third");
  assertEquals(await play(site, "fete"), "third");
  await workerSettles(site, "fete");
  await site.host.stop();
  assertEquals(await play(site, "fete"), "third");
});

Deno.test("a build that is half uploaded is not kept until it is whole", async () => {
  let isDown = false;
  await using site = await openSite(() =>
    isDown ? new Response("Down", { status: 503 }) : undefined
  );
  await site.go("fete/");
  await workerSettles(site, "fete");
  await rebuild(join(site.folder, "fete"), "second");
  const folder = join(site.folder, "fete", PUZZLE.game);
  const script = filesIn(folder).find((it) => /^fete-[0-9a-f]+\.js$/.test(it))!;
  const read = (...path: string[]) => Deno.readTextFileSync(join(...path));
  // In the order of fetching, since the worker does not fetch a good file twice.
  const faults: [file: string, text: string][] = [
    [script, read(site.folder, "fete", "index.html")],
    [script, read(folder, script).slice(0, -100)],
    ["index.html", read(built.path, PUZZLE.game, "index.html")],
    ["index.html", read(folder, "index.html").slice(0, -100)],
  ];
  for (const [file, text] of faults) {
    const whole = read(folder, file);
    await writeFile(join(folder, file), text);
    await workerSettles(site, "fete");
    await writeFile(join(folder, file), whole);
  }
  isDown = true;
  assertEquals(await play(site, "fete"), null);

  isDown = false;
  await workerSettles(site, "fete");
  await site.host.stop();
  assertEquals(await play(site, "fete"), "second");
});

Deno.test("two arcades and a game hosted alone share an origin", async () => {
  await using site = await openSite();
  const inner = join(site.folder, "fete", "winter");
  cpSync(built.path, inner, { recursive: true });
  await rebuild(inner, "winter");
  cpSync(join(built.path, PUZZLE.game), join(site.folder, "fete", "alone"), {
    recursive: true,
  });
  for (const folder of ["fete", "fete/winter", "fete/alone"]) {
    await site.go(`${folder}/`);
    await workerSettles(site, folder);
  }
  await site.host.stop();
  await site.go(`fete/alone/?code=${GAMES[PUZZLE.game].save(PUZZLE)}`);
  await reaches(site.page, PUZZLE);
  assertEquals(await play(site, "fete"), null);
  assertEquals(await play(site, "fete/winter"), "winter");
});

Deno.test("a game's folder opens offline with no arcade above it", async () => {
  await using site = await openSite();
  const { game } = PUZZLE;
  await Deno.rename(join(site.folder, "fete", game), join(site.folder, game));
  await site.go(`${game}/`);
  await workerSettles(site, game);
  await site.host.stop();
  await play(site, ".");
});

Deno.test("it opens offline from a host that strips the last slash", async () => {
  await using site = await openSite(stripsLastSlash);
  await site.go("fete");
  await workerSettles(site, "fete");
  await play(site, "fete");
  await site.host.stop();
  await play(site, "fete");
  for (const path of ["fete/", "fete/maker"]) {
    await site.go(path);
    assert(await isStyled(site.page));
  }
});

Deno.test("a host that fails or hangs counts as offline, but only for the arcade's pages", async () => {
  let trouble: Habit | undefined;
  await using site = await openSite((url) => trouble?.(url));
  await writeFile(join(site.folder, "fete", "news", "index.html"), "News");
  await site.go("fete/");
  await workerSettles(site, "fete");
  const news = await site.page.goto(`${site.host.origin}/fete/news/`);
  assertEquals([news?.status(), news?.fromServiceWorker()], [200, false]);

  trouble = () => new Response("Down", { status: 503 });
  await play(site, "fete");
  const answer = Promise.withResolvers<void>();
  trouble = () => answer.promise.then(() => new Response("Late"));
  await play(site, "fete").finally(answer.resolve);
});
