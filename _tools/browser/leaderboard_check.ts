// The leaderboard recipe, run exactly as it is written, with a real element posting to it.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { rejects } from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { type AnyState, GAMES, milkChurns } from "../../mod.ts";
import { HEADLESS_SHELL, launchChromium } from "../chromium.ts";
import { scratchFolder } from "../project.ts";
import { won } from "./_fete.ts";
import { after } from "./_games.ts";
import { exampleIn } from "./_manual.ts";
import {
  BAD_STORAGE,
  DAY,
  INSECURE_SITE,
  openRecipe,
  serveRecipe,
} from "./_recipes.ts";
import { driverOf } from "./engines/_driver.ts";
import { Player } from "./engines/_player.ts";

const RECIPE = "docs/leaderboard.md";

/** What the page would post for a game of the day at grade 1. */
function postOf(state: AnyState, more: object = {}): string {
  const code = GAMES[state.game].save(state);
  const result = { game: state.game, code, day: DAY, grade: 1, hints: 0 };
  return JSON.stringify({ ...result, name: "first", ...more });
}

Deno.test("the leaderboard recipe", async (t) => {
  await using scratch = await scratchFolder();
  const puzzle = milkChurns.create({ seed: DAY, grade: 1 });
  const perfect = won(puzzle);
  const namesAt = async (url: string): Promise<string[]> => {
    const query = `game=milk-churns&day=${DAY}&grade=1`;
    const { ranking } = await (await fetch(`${url}scores?${query}`)).json();
    return ranking.map(({ name }: { name: string }) => name);
  };
  const RANKED = ["tied first", "tied later", "hinted", "slow"];

  await using stack = new AsyncDisposableStack();
  const { url } = stack.use(await serveRecipe(RECIPE, scratch.path));
  const post = async (body: string, type = "application/json") => {
    const init = { method: "POST", headers: { "content-type": type }, body };
    const response = await fetch(`${url}scores`, init);
    return { status: response.status, ...await response.json() };
  };

  await t.step(
    "ranks a game that is won in its page, though the name comes late and a post fails",
    async () => {
      await using browser = await launchChromium(HEADLESS_SHELL);
      const page = await openRecipe(browser, url, exampleIn(RECIPE, "html"));
      const { score } = await new Player(driverOf(page), "milk-churns")
        .win(milkChurns.create({ seed: DAY, grade: 2 }));
      await page.getByText("Give a name").waitFor();
      await page.fill("#player", "<b>reader</b>");
      await page.context().setOffline(true);
      await page.click("#retry");
      await page.getByText("cannot be reached").waitFor();
      await page.context().setOffline(false);
      await page.reload();
      assertEquals(
        await page.textContent("#ranking li"),
        `<b>reader</b>: ${score}`,
      );
    },
  );

  await t.step(
    "ranks a game over plain HTTP, with storage that is full or blocked",
    async () => {
      await using browser = await launchChromium(HEADLESS_SHELL);
      for (const [name, spoil] of Object.entries(BAD_STORAGE)) {
        const html = `<script>${spoil}</script>${exampleIn(RECIPE, "html")}`;
        const page = await openRecipe(browser, INSECURE_SITE, html);
        await page.route("**/scores", async (route) => {
          await route.fulfill({
            json: await post(route.request().postData()!),
          });
        });
        assertEquals(await page.evaluate("isSecureContext"), false);
        await rejects(page.evaluate("localStorage.probe = 1"));
        await page.fill("#player", name);
        const { score } = await new Player(driverOf(page), "milk-churns")
          .win(milkChurns.create({ seed: DAY, grade: 2 }));
        await page.getByText(`${name}: ${score}`).waitFor();
      }
    },
  );

  await t.step("takes every game, while another program reads", async () => {
    using reader = new DatabaseSync(join(scratch.path, "scores.db"));
    reader.exec("BEGIN; SELECT * FROM scores");
    for (const game of Object.values(GAMES)) {
      const state = won(game.create({ seed: DAY, grade: 3 }));
      const { ranking } = await post(postOf(state, { grade: 3 }));
      assertEquals(ranking, [
        { name: "first", score: state.score, hints: 0 },
      ]);
    }
  });

  await t.step(
    "ranks by the replayed score, hints and time",
    async () => {
      const slow = milkChurns.legalMoves(puzzle)
        .flatMap((first) => {
          const state = after(puzzle, [first]);
          return milkChurns.legalMoves(state).map((second) =>
            after(state, [second])
          );
        })
        .map(won).find(({ score }) => score < perfect.score);
      assert(slow);
      await post(postOf(slow, { name: "slow", score: 99 }));
      await post(postOf(perfect, { name: "hinted", hints: 1 }));
      await post(postOf(perfect, { name: "tied first" }));
      await post(postOf(perfect, { name: "tied later" }));
      // A later post does not move a name, up or down.
      await post(postOf(perfect, { name: "tied first" }));
      await post(postOf(perfect, { name: "slow" }));
      assertEquals(await namesAt(url), RANKED);
    },
  );

  await t.step(
    "refuses bad input with the cause, and stores none",
    async () => {
      const refusals: [body: string, cause: string, type?: string][] = [
        [postOf(perfect), "application/json", "text/plain; application/json"],
        ["{", "must be JSON"],
        ["null", "The game must be"],
        [postOf(perfect, { padding: " ".repeat(50_000) }), "too long"],
        [postOf(perfect, { game: "toString" }), "The game must be"],
        [postOf(perfect, { day: null }), "The day must be"],
        [postOf(perfect, { day: "2020-01-01" }), "not open"],
        [postOf(perfect, { day: "2999-01-01" }), "not open"],
        [postOf(perfect, { grade: 8 }), "The grade must be"],
        [postOf(perfect, { name: " \u200b\u3164" }), "Give a name"],
        [postOf(perfect, { name: "x".repeat(31) }), "Give a name"],
        [postOf(perfect, { hints: -1 }), "The hints must be"],
      ];
      const otherPuzzles = won(milkChurns.create({ seed: DAY, grade: 7 }));
      const codes = [5, "junk", ...[puzzle, otherPuzzles].map(milkChurns.save)];
      for (const code of codes) {
        const verified = milkChurns.verify(puzzle, code);
        assert(!verified.ok);
        refusals.push([postOf(perfect, { code }), verified.message]);
      }
      for (const [body, cause, type] of refusals) {
        const { status, error } = await post(body, type);
        assertEquals(status, 400, cause);
        assertStringIncludes(error, cause);
      }
      assertEquals(await namesAt(url), RANKED);
    },
  );

  await t.step("keeps its scores when it is restarted", async () => {
    await stack.disposeAsync();
    await using server = await serveRecipe(RECIPE, scratch.path);
    assertEquals(await namesAt(server.url), RANKED);
  });
});
