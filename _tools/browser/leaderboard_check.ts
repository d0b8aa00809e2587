// The leaderboard recipe, run exactly as it is written, with a real element posting to it.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { type AnyState, dailySeed, GAMES, milkChurns } from "../../mod.ts";
import { bundleWithElements } from "../build.ts";
import { launchChromium } from "../chromium.ts";
import { ROOT, scratchFolder, writeFile } from "../project.ts";
import { won } from "./_fete.ts";
import { after } from "./_games.ts";
import { exampleIn } from "./_manual.ts";
import { driverOf } from "./engines/_driver.ts";
import { Player } from "./engines/_player.ts";

/** The server reads the real clock. This date stays open for at least twelve hours. */
const NOW = new Date();
const DAY = dailySeed(NOW);

const RECIPE = "docs/leaderboard.md";

/** Type-checks and starts the recipe's server, with its database in a folder. */
async function serve(cwd: string): Promise<{ url: string } & AsyncDisposable> {
  await writeFile(join(cwd, "leaderboard.ts"), exampleIn(RECIPE, "ts"));
  const server = new Deno.Command(Deno.execPath(), {
    args: [
      ...["serve", "--allow-read", "--allow-write", "--check"],
      ...["--host=127.0.0.1", "--port=0", `--config=${ROOT}deno.json`],
      "leaderboard.ts",
    ],
    cwd,
    env: { NO_COLOR: "1" },
    stderr: "piped",
  }).spawn();
  let printed = "";
  for await (const text of server.stderr.pipeThrough(new TextDecoderStream())) {
    const url = /(?<=Listening on )\S+(?=\s)/.exec(printed += text)?.[0];
    if (!url) continue;
    return { url, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
  }
  throw new Error(`The server did not start:\n${printed}`);
}

/** What the page would post for a game of the day at grade 1. */
function postOf(state: AnyState, more: object = {}): string {
  const code = GAMES[state.game].save(state);
  const detail = { state, code, day: DAY, grade: 1, hints: 0, attempt: 1 };
  return JSON.stringify({ ...detail, name: "first", ...more });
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
  const RANKED = ["tied first", "tied later", "retried", "hinted", "slow"];

  await using stack = new AsyncDisposableStack();
  const { url } = stack.use(await serve(scratch.path));
  const post = async (body: string) => {
    const response = await fetch(`${url}scores`, { method: "POST", body });
    return { status: response.status, ...await response.json() };
  };

  await t.step(
    "ranks a game that is won in its page, even if the name comes late",
    async () => {
      const script = await bundleWithElements("elements/milk_churns/mod.ts");
      await using browser = await launchChromium();
      const page = await browser.newPage({
        timezoneId: "UTC",
        reducedMotion: "reduce",
      });
      await page.clock.setFixedTime(NOW);
      // These two stand for the rest of the site.
      await page.route(
        url,
        (route) =>
          route.fulfill({
            body: exampleIn(RECIPE, "html"),
            contentType: "text/html",
          }),
      );
      await page.route(
        `${url}elements/milk-churns.js`,
        (route) =>
          route.fulfill({ body: script, contentType: "text/javascript" }),
      );
      await page.goto(url);
      const { score } = await new Player(driverOf(page), "milk-churns")
        .win(milkChurns.create({ seed: DAY, grade: 2 }));
      await page.getByText("Give a name").waitFor();
      await page.fill("#player", "<b>reader</b>");
      await page.click("#retry");
      assertEquals(
        await page.textContent("#ranking li"),
        `<b>reader</b>: ${score}`,
      );
    },
  );

  await t.step("takes every game", async () => {
    for (const game of Object.values(GAMES)) {
      const state = won(game.create({ seed: DAY, grade: 3 }));
      const { ranking } = await post(postOf(state, { grade: 3 }));
      assertEquals(ranking, [
        { name: "first", score: state.score, hints: 0, attempt: 1 },
      ]);
    }
  });

  await t.step(
    "ranks by the replayed score, hints, attempt and time",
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
      await post(postOf(slow, { name: "slow", state: { ...slow, score: 99 } }));
      await post(postOf(slow, { name: "retried" }));
      await post(postOf(perfect, { name: "hinted", hints: 1 }));
      await post(postOf(perfect, { name: "retried", attempt: 2 }));
      await post(postOf(perfect, { name: "tied first" }));
      await post(postOf(perfect, { name: "tied later" }));
      // Neither a repeat nor a worse game costs a name its place.
      await post(postOf(perfect, { name: "tied first" }));
      await post(postOf(slow, { name: "tied first" }));
      assertEquals(await namesAt(url), RANKED);
    },
  );

  await t.step(
    "refuses bad input with the cause, and stores none",
    async () => {
      const refusals: [body: string, cause: string][] = [
        ["{", "must be JSON"],
        ["null", "The game must be"],
        [postOf(perfect, { padding: " ".repeat(50_000) }), "too long"],
        [postOf(perfect, { state: { game: "toString" } }), "The game must be"],
        [postOf(perfect, { day: null }), "The day must be"],
        [postOf(perfect, { day: "2020-01-01" }), "not open"],
        [postOf(perfect, { day: "2999-01-01" }), "not open"],
        [postOf(perfect, { grade: 8 }), "The grade must be"],
        [postOf(perfect, { name: " " }), "Give a name"],
        [postOf(perfect, { name: "x".repeat(31) }), "Give a name"],
        [postOf(perfect, { hints: -1 }), "The hints must be"],
        [postOf(perfect, { attempt: "1" }), "The attempt must be"],
      ];
      const otherPuzzles = won(milkChurns.create({ seed: DAY, grade: 7 }));
      const codes = [5, "junk", ...[puzzle, otherPuzzles].map(milkChurns.save)];
      for (const code of codes) {
        const verified = milkChurns.verify(puzzle, code);
        assert(!verified.ok);
        refusals.push([postOf(perfect, { code }), verified.message]);
      }
      for (const [body, cause] of refusals) {
        const { status, error } = await post(body);
        assertEquals(status, 400, cause);
        assertStringIncludes(error, cause);
      }
      assertEquals(await namesAt(url), RANKED);
    },
  );

  await t.step("keeps its scores when it is restarted", async () => {
    await stack.disposeAsync();
    await using server = await serve(scratch.path);
    assertEquals(await namesAt(server.url), RANKED);
  });
});
