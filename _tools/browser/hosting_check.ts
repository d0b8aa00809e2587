// The built pages, on hosts that are not the arcade's own server.
import { assertEquals, assertNotEquals } from "@std/assert";
import { join } from "node:path";
import { GAMES } from "../../mod.ts";
import { serveFolder } from "../arcade/static_server.ts";
import { launchChromium, type Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { linkTo, PUZZLES } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { reaches } from "./_reading.ts";

const arcade = arcadeForTests();

/** A page that is not tied to the arcade's origin, as a visit is. */
async function openPage(stack: AsyncDisposableStack): Promise<Page> {
  const browser = stack.adopt(await launchChromium(), (it) => it.close());
  return await browser.newPage({ reducedMotion: "reduce" });
}

async function assertStyled(page: Page): Promise<void> {
  const colour = await page.locator("body")
    .evaluate((body) => getComputedStyle(body).backgroundColor);
  assertNotEquals(colour, "rgba(0, 0, 0, 0)");
}

Deno.test("each game's folder plays alone, at the root of a site", async () => {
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
    const code = GAMES[puzzle.game].save(puzzle);
    await page.goto(
      `http://127.0.0.1:${servers[index]!.addr.port}/?code=${code}`,
    );
    await playWell(page, puzzle, 1);
    await assertStyled(page);
  }
  assertEquals(missing, []);
});

Deno.test("the pages work on a host that takes the last slash off every address", async () => {
  await using stack = new AsyncDisposableStack();
  const files = stack.use(serveFolder(arcade().folder, 0));
  const host = stack.use(
    Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen(): void {} },
      (request) => {
        const url = new URL(request.url);
        if (url.pathname.endsWith("/")) {
          url.pathname = url.pathname.slice(0, -1);
          return Response.redirect(url);
        }
        // This follows the file server's own redirect, out of the browser's sight.
        return fetch(`http://127.0.0.1:${files.addr.port}${url.pathname}`);
      },
    ),
  );
  const home = `http://127.0.0.1:${host.addr.port}/fete`;
  const page = await openPage(stack);
  await page.goto(home);
  await assertStyled(page);
  await page.getByRole("link", { name: "Mill Race", exact: true }).click();
  await page.locator(".tile").first().waitFor();

  const puzzle = PUZZLES[0]!;
  await page.goto(`${home}/${linkTo(puzzle)}`);
  const begun = await playWell(page, puzzle, 1);
  await page.reload();
  await reaches(page, begun);
  await assertStyled(page);
});
