// Opening the arcade with its host stopped, and meeting a new build.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { GAMES } from "../../mod.ts";
import { writeWorkers } from "../arcade/offline.ts";
import { digestOf, IDS } from "../arcade/pages.ts";
import { filesIn, writeFile } from "../project.ts";
import { copyArcade } from "./_built.ts";
import { DAYS } from "./_fete.ts";
import { linkTo, PUZZLES } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { type Habit, hostArcade, type Hosted } from "./_hosts.ts";
import { verdict } from "./_maker.ts";
import { reaches } from "./_reading.ts";

const PUZZLE = PUZZLES[0]!;

/** Waits until a folder's worker has taken the build that the host now has, or turned it down. */
function workerSettles(
  { page, origin }: Hosted,
  folder: string,
): Promise<void> {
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
  }, `${origin}/${folder}/`);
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
async function play(site: Hosted, arcade: string): Promise<string | null> {
  await site.page.evaluate(() => localStorage.clear());
  await site.go(`${arcade}/${linkTo(PUZZLE)}`);
  await playWell(site.page, PUZZLE, 1);
  return await site.page.getAttribute("body", "data-build");
}

Deno.test("after one visit to one page, every page opens offline, on a later day too", async () => {
  await using site = await hostArcade();
  const { page } = site;
  await site.go("fete/mill-race/");
  await workerSettles(site, "fete");
  await site.stop();
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(request.url()));

  const daily = DAYS.sunday;
  await page.clock.setFixedTime(`${daily.seed}T12:00Z`);
  for (const id of IDS) {
    await site.go(`fete/${id}/?day=today`);
    await reaches(page, GAMES[id].create(daily));
  }
  await play(site, "fete");
  for (const path of ["", "index.html?from=mail", "maker/"]) {
    await site.go(`fete/${path}`);
  }
  assertStringIncludes(await verdict(page), "Par");
  assertEquals(page.workers().length, 1);
  assertEquals(failed, []);
});

Deno.test("a new build leaves a game in play alone, and is there on the next visit", async () => {
  await using site = await hostArcade();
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
  await site.stop();
  assertEquals(await play(site, "fete"), "third");
});

Deno.test("a build that is half uploaded is not kept until it is whole", async () => {
  let isDown = false;
  await using site = await hostArcade(() =>
    isDown ? new Response("Down", { status: 503 }) : undefined
  );
  await site.go("fete/");
  await workerSettles(site, "fete");
  const folder = join(site.folder, "fete", PUZZLE.game);
  const read = (...path: string[]) => Deno.readTextFileSync(join(...path));
  const oldPage = read(folder, "index.html");
  await rebuild(join(site.folder, "fete"), "second");
  const script = filesIn(folder).find((it) => /^fete-[0-9a-f]+\.js$/.test(it))!;
  // In the order of fetching, since the worker does not fetch a good file twice.
  const faults: [file: string, text: string][] = [
    [script, read(site.folder, "fete", "index.html")],
    [script, read(folder, script).slice(0, -100)],
    ["index.html", oldPage],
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
  await site.stop();
  assertEquals(await play(site, "fete"), "second");
});

Deno.test("two arcades, and a game that is alone inside one and beside it, share an origin", async () => {
  await using site = await hostArcade();
  const { game } = PUZZLE;
  await copyArcade(join(site.folder, "fete/winter"));
  await rebuild(join(site.folder, "fete/winter"), "winter");
  for (const alone of [game, `fete/alone/${game}`]) {
    cpSync(join(site.folder, "fete", game), join(site.folder, alone), {
      recursive: true,
    });
  }
  for (const folder of ["fete", "fete/winter", `fete/alone/${game}`, game]) {
    await site.go(`${folder}/`);
    await workerSettles(site, folder);
  }
  await site.stop();
  for (const arcade of ["fete", "fete/alone", "."]) {
    assertEquals(await play(site, arcade), null);
  }
  assertEquals(await play(site, "fete/winter"), "winter");
});

Deno.test("it works, and opens offline, from a host that strips the last slash", async () => {
  await using site = await hostArcade((url) => {
    const pathname = url.pathname.replace(/\/(index\.html)?$/, "");
    if (pathname === url.pathname) return undefined;
    return Response.redirect(new URL(pathname + url.search, url));
  });
  await site.go("fete");
  await site.page.getByRole("link", { name: "Mill Race", exact: true }).click();
  await site.page.locator(".tile").first().waitFor();
  await workerSettles(site, "fete");
  await play(site, "fete");
  await site.stop();
  await play(site, "fete");
  for (const path of ["fete/", "fete/maker"]) await site.go(path);
});

Deno.test("a host that fails or hangs counts as offline, but only for the arcade's pages", async () => {
  let trouble: Habit | undefined;
  await using site = await hostArcade((url) => trouble?.(url));
  await writeFile(join(site.folder, "fete", "news", "index.html"), "News");
  await site.go("fete/");
  await workerSettles(site, "fete");
  const news = await site.page.goto(`${site.origin}/fete/news/`);
  assertEquals([news?.status(), news?.fromServiceWorker()], [200, false]);

  trouble = () => new Response("Down", { status: 503 });
  await play(site, "fete");
  const answer = Promise.withResolvers<void>();
  trouble = () => answer.promise.then(() => new Response("Late"));
  await play(site, "fete").finally(answer.resolve);
});
