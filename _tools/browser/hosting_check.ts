// The built pages, on hosts that are not the arcade's own server.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { IDS } from "../arcade/pages.ts";
import { serveFolder } from "../arcade/static_server.ts";
import { assertCredited } from "../packaging/notices.ts";
import { linkTo, PUZZLES } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { hostArcade } from "./_hosts.ts";
import { verdict } from "./_maker.ts";

Deno.test("each game's folder opens today's puzzle alone, at the root of a site", async () => {
  await using stack = new AsyncDisposableStack();
  const servers = stack.use(new AsyncDisposableStack());
  const { folder, page, go } = stack.use(await hostArcade());
  assertCredited(join(folder, "fete"), ["@std/random", "Workbox"]);
  const missing: string[] = [];
  page.on("response", (it) => it.ok() || missing.push(it.url()));
  for (const id of IDS) {
    const { addr } = servers.use(serveFolder(join(folder, "fete", id), 0));
    await go(`http://127.0.0.1:${addr.port}/`);
    await page.locator("#today-badge").waitFor();
  }
  assertEquals(missing, []);
});

Deno.test("the pages work where the service worker cannot run", async () => {
  await using site = await hostArcade(({ pathname }) =>
    pathname.endsWith("fete-worker.js")
      ? new Response("Forbidden", { status: 403 })
      : undefined
  );
  const errors: Error[] = [];
  site.page.on("pageerror", (error) => errors.push(error));
  const puzzle = PUZZLES[0]!;
  for (const root of [site.origin, pathToFileURL(site.folder).href]) {
    await site.go(`${root}/fete/${linkTo(puzzle).replace("?", "index.html?")}`);
    await playWell(site.page, puzzle, 1);
    await site.go(`${root}/fete/maker/index.html`);
    assertStringIncludes(await verdict(site.page), "Par");
  }
  assertEquals(errors, []);
});

Deno.test("every page can be installed, and has a title of its own and a description for previews", async () => {
  // The headless shell has no notion of installing.
  await using site = await hostArcade(undefined, "chromium");
  const devtools = await site.page.context().newCDPSession(site.page);
  async function obstaclesAt(path: string): Promise<string[]> {
    await site.go(path);
    const { installabilityErrors } = await devtools
      .send("Page.getInstallabilityErrors");
    // Playwright's windows are private, which is no fault of the site's.
    return installabilityErrors.map(({ errorId }) => errorId)
      .filter((id) => id !== "in-incognito");
  }
  const titles = new Set<unknown>();
  const preview = (name: string) =>
    site.page.getAttribute(`[property="og:${name}"]`, "content");
  for (const folder of [".", "maker", ...IDS]) {
    assertEquals(await obstaclesAt(`fete/${folder}/`), [], folder);
    assertMatch((await preview("description"))!, /.{20}/);
    titles.add(await preview("title"));
  }
  assertEquals(titles.size, IDS.length + 2);

  // The browser does look, even in a private window.
  for (const icon of ["icon.svg", "icon.png"]) {
    await Deno.remove(join(site.folder, "fete", icon));
  }
  await Deno.rename(join(site.folder, "fete"), join(site.folder, "iconless"));
  assertStringIncludes(String(await obstaclesAt("iconless/")), "icon");
});
