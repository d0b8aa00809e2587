// The built pages, on hosts that are not the arcade's own server.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES } from "../../mod.ts";
import { serveFolder } from "../arcade/static_server.ts";
import { arcadeForTests } from "./_arcade.ts";
import { linkTo, PUZZLES } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { hostFolder, isStyled, openPage, stripsLastSlash } from "./_hosts.ts";
import { verdict } from "./_maker.ts";
import { reaches } from "./_reading.ts";

const arcade = arcadeForTests();

Deno.test("each game's folder plays alone at the root of a site, where it opens today's puzzle or resumes", async () => {
  await using stack = new AsyncDisposableStack();
  const servers = PUZZLES.map(({ game }) =>
    stack.use(serveFolder(join(arcade().folder, "fete", game), 0))
  );
  const page = await openPage(stack);
  const missing: string[] = [];
  page.on("response", (response) => {
    if (!response.ok()) missing.push(response.url());
  });
  for (const [index, puzzle] of PUZZLES.entries()) {
    const home = `http://127.0.0.1:${servers[index]!.addr.port}/`;
    await page.goto(home);
    await page.locator("#today-badge").waitFor();
    await page.goto(`${home}?code=${GAMES[puzzle.game].save(puzzle)}`);
    const begun = await playWell(page, puzzle, 1);
    await page.goto(home);
    await playWell(page, begun, 1);
    assert(await isStyled(page));
  }
  assertEquals(missing, []);
});

Deno.test("the pages work on a host that takes the last slash off every address", async () => {
  await using stack = new AsyncDisposableStack();
  const host = stack.use(hostFolder(arcade().folder, stripsLastSlash));
  const home = `${host.origin}/fete`;
  const page = await openPage(stack);
  await page.goto(home);
  assert(await isStyled(page));
  await page.getByRole("link", { name: "Mill Race", exact: true }).click();
  await page.locator(".tile").first().waitFor();

  const puzzle = PUZZLES[0]!;
  await page.goto(`${home}/${linkTo(puzzle)}`);
  const begun = await playWell(page, puzzle, 1);
  await page.reload();
  await reaches(page, begun);
  assert(await isStyled(page));
});

Deno.test("the pages work where the service worker cannot run", async () => {
  await using stack = new AsyncDisposableStack();
  const { folder } = arcade();
  const host = stack.use(hostFolder(
    folder,
    ({ pathname }) =>
      pathname.endsWith("fete-worker.js")
        ? new Response("Forbidden", { status: 403 })
        : undefined,
  ));
  const page = await openPage(stack);
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const puzzle = PUZZLES[0]!;
  for (const root of [host.origin, pathToFileURL(folder).href]) {
    await page.goto(
      `${root}/fete/${linkTo(puzzle).replace("?", "index.html?")}`,
    );
    await playWell(page, puzzle, 1);
    assert(await isStyled(page));
    await page.goto(`${root}/fete/maker/index.html`);
    assert((await verdict(page)).includes("Par"));
  }
  assertEquals(errors, []);
});

Deno.test("every page has a title of its own and a description, for previews", () => {
  const titles = ["", "maker", ...Object.keys(GAMES)].map((page) => {
    const file = join(arcade().folder, "fete", page, "index.html");
    const markup = Deno.readTextFileSync(file);
    assert(/og:description[^>]+content="[^"]{20}/.test(markup), page);
    return markup.match(/og:title[^>]+content="([^"]+)/)![1];
  });
  assertEquals(new Set(titles).size, titles.length);
});
