// What every engine must do: win each game in a page of somebody else's, and in the arcade.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { GAMES } from "../../../mod.ts";
import { serveFolder } from "../../arcade/static_server.ts";
import { scratchFolder, writeFile } from "../../project.ts";
import { copyArcade, copyElementScripts } from "../_built.ts";
import { unreadable } from "../_contrast.ts";
import { lostOnPage } from "../_fit.ts";
import { linkTo, PUZZLES } from "../_games.ts";
import { reaches, until } from "../_reading.ts";
import type { MouseDriver } from "./_driver.ts";
import { passBy, playInAwkwardHost } from "./_guest.ts";
import { Player } from "./_player.ts";

const CHOICE = { seed: "fete", grade: 3 };

/** All four elements, each from its own script, under the strictest policy that they promise to suit. */
const HOST_PAGE = `<!doctype html>
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'">
  <script src="listen.js"></script>
  ${
  Object.keys(GAMES).map((id) =>
    `<script src="elements/${id}.js" defer></script>
     <${id} seed="${CHOICE.seed}" grade="${CHOICE.grade}" controls="hint review"></${id}>`
  ).join("")
}`;

const EMPTY_PAGE = `<!doctype html>${
  Object.keys(GAMES).map((id) => `<script src="elements/${id}.js"></script>`)
    .join("")
}`;

const CRAMPED = `<main style="width: 280px; --fete-height: 1px">
  <cheese-rolling day="2031-06-20"></cheese-rolling></main>`;

const LISTENER = `
  var heard = [];
  addEventListener("fete-finish", ({ detail }) => heard.push(detail.code));
  addEventListener("error", ({ message }) => heard.push(message));
  addEventListener("unhandledrejection", ({ reason }) => heard.push(String(reason)));`;

export async function tryEngine(
  test: Deno.TestContext,
  launch: (stack: AsyncDisposableStack) => Promise<MouseDriver>,
): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const site = stack.use(await scratchFolder()).path;
  await copyArcade(join(site, "fete"));
  await copyElementScripts(site, Object.keys(GAMES));
  await writeFile(join(site, "index.html"), HOST_PAGE);
  await writeFile(join(site, "empty.html"), EMPTY_PAGE);
  await writeFile(join(site, "listen.js"), LISTENER);
  const home = `http://127.0.0.1:${stack.use(serveFolder(site, 0)).addr.port}`;
  const driver = await launch(stack);

  await test.step("leaves the wheel and the keys to a passing reader", async () => {
    await driver.go(`${home}/empty.html`);
    await passBy(driver);
  });

  await test.step("plays by mouse in an awkward host", async () => {
    await driver.go(`${home}/empty.html`);
    await playInAwkwardHost(driver);
    await driver.evaluate("localStorage.clear()");
  });

  await test.step("grows for words that do not fit", async () => {
    await driver.go(`${home}/empty.html`);
    await driver.evaluate(`document.body.innerHTML = ${JSON.stringify(CRAMPED)},
      document.querySelector("[day]").words = { title: "A long title ".repeat(9) }`);
    await until(driver, `(${lostOnPage})()`, (it) => assertEquals(it, []));
  });

  for (const game of Object.values(GAMES)) {
    await test.step(`wins <${game.ID}>, and tells its page once`, async () => {
      await driver.go(`${home}/`);
      const player = new Player(driver, game.ID);
      const won = await player.win(game.create(CHOICE));
      assertEquals(await driver.evaluate("heard"), [GAMES[won.game].save(won)]);
      const faint = `(${unreadable})("${game.ID}", true)`;
      assertEquals(await driver.evaluate(faint), [], "in the result");
      await player.review();
      assertEquals(await driver.evaluate(faint), [], "in the review");
      // Dragging across the picture must not select its text.
      assertEquals(
        await player.styleOf("#stage", "-webkit-user-select"),
        "none",
      );

      await driver.reload();
      await player.see(won);
      assertEquals(await driver.evaluate("heard"), []);
    });
  }

  for (const puzzle of PUZZLES) {
    await test.step(`wins ${puzzle.game} in the arcade, and keeps the win`, async () => {
      await driver.go(`${home}/fete/${linkTo(puzzle)}`);
      const player = new Player(driver, puzzle.game);
      const won = await player.win(puzzle);
      await driver.reload();
      await reaches(driver, won);
    });
  }
}
