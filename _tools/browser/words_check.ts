// With every entry of its words replaced, a game has no English left to see or hear.
// The tour must reach every entry, so a new sentence needs a step here that shows it.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import type { FeteElement } from "../../elements/types.ts";
import {
  type AnyState,
  cheeseRolling,
  coconutShy,
  type GameId,
  getGame,
  type ShyState,
} from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { ROOT } from "../project.ts";
import { hillWords } from "./_english.ts";
import { after, PUZZLES, winningMoves } from "./_games.ts";
import { hostPagesForTests, stateOf, tagFor } from "./_host_pages.ts";
import { exampleIn } from "./_manual.ts";
import { settled, shows } from "./_reading.ts";
import { respell, type Respelled, strays } from "./_respelling.ts";

const host = hostPagesForTests();

type Step = () => Promise<unknown>;

async function dragBall(page: Page, down: number, key?: string): Promise<void> {
  const { x, y, width, height } = (await page.locator("#ball").boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2 + down);
  if (key) await page.keyboard.press(key);
  await page.mouse.up();
}

/** Throws for an outcome. A bonus ball holds the picture, so that one more throw comes too soon. */
async function throwFor(page: Page, outcome: string): Promise<void> {
  const shy = page.locator("coconut-shy");
  const state = await stateOf(shy) as ShyState;
  const move = coconutShy.legalMoves(state).find((move) => {
    const result = coconutShy.play(state, move);
    return result.ok && result.events.some(({ type }) => type === outcome);
  })!;
  await shy.evaluate(async (it: FeteElement, { move, outcome }) => {
    it.play(move);
    await new Promise((resolve) => setTimeout(resolve));
    if (outcome === "bonus-ball") {
      it.shadowRoot!.getElementById("throw")!.click();
    }
  }, { move, outcome });
}

/** What only one game's controls can bring up, after a hint. */
const OWN_STEPS: Record<GameId, (page: Page) => Step[]> = {
  "milk-churns": (page) => [() => page.press("#stage", "1")],
  "mill-race": () => [],
  "cheese-rolling": (page) => [
    () => page.click("#turn-by-turn"),
    () =>
      page.locator("#go").evaluate((
        go: HTMLElement,
      ) => [go.click(), go.click()]),
    () => page.click("#turn-by-turn"),
  ],
  "coconut-shy": (page) => [
    () => page.press("#stage", "ArrowUp"),
    () => dragBall(page, 0),
    () => dragBall(page, 30),
    () => dragBall(page, -60, "Escape"),
    ...[
      "wobbled",
      ...Array(3).fill("knocked-off"),
      "bonus-ball",
      "round-started",
    ].map((outcome) => () => throwFor(page, outcome)),
  ],
};

for (const puzzle of PUZZLES) {
  const { game } = puzzle;
  const rules = getGame(game);
  Deno.test(`<${game}> has no word but the page's, and keeps its game and focus as they change`, async () => {
    const tag = tagFor(puzzle, 'controls="hint solver restart review share"');
    await using page = await host.visit(tag, { scripts: [game] });
    const element = page.locator(game);
    const play = (moves: unknown[]) => () =>
      element.evaluate((it: FeteElement<unknown, unknown>, moves) => {
        for (const move of moves) it.play(move);
      }, moves);
    const press = (button: string) => () => page.dispatchEvent(button, "click");
    const give = (properties: Partial<FeteElement>) => () =>
      element.evaluate((it, all) => void Object.assign(it, all), properties);
    const open = (state: AnyState) =>
      give({ day: null, code: rules.save(state) });
    async function tour(...steps: Step[]): Promise<void> {
      for (const step of steps) {
        await step();
        await settled(page);
        assertEquals(await element.evaluate(strays), []);
      }
    }
    await page.route("**/french/*", (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: join(ROOT, "examples", pathname) });
    });

    const mistake = rules.legalMoves(puzzle).find((move) =>
      rules.bestScore(after(puzzle, [move]))! < rules.bestScore(puzzle)! &&
      rules.hint(after(puzzle, [move]))
    )!;
    const moves = winningMoves(after(puzzle, [mistake]));
    await tour(() => element.evaluate(respell), play(["no move"]));
    await tour(press("#hint"), ...OWN_STEPS[game](page), press("#restart"));
    await tour(play([mistake]), play(moves.slice(0, -1)));
    await press("#solver")();
    await page.locator("#outcome").waitFor();
    await tour(() => Promise.resolve(), press("#solver"));
    await tour(play(moves.slice(-1)), press("#hint"));
    await tour(
      press("#share-result"),
      press("#review-open"),
      press("#review-forward"),
    );
    await tour(() => page.fill("#review-step", String(moves.length + 1)));
    await tour(press("#review-close"), press("#again"), play([mistake]));

    // Somebody else's game, in which the first legal move has been made over and over.
    let shared = puzzle;
    for (let turn = 0; turn < 14 && !shared.over; turn++) {
      shared = after(shared, rules.legalMoves(shared).slice(0, 1));
    }
    await tour(open(shared), open(puzzle));

    // A day's puzzle, and all that can befall its record.
    const daily = give({ code: null, day: "2026-12-21" });
    await tour(daily);
    const win = winningMoves((await stateOf(element))!);
    const begin = play(win.slice(0, 1));
    await tour(play(win), open(puzzle), daily);
    const { progress } = await element.evaluate((it: FeteElement) =>
      it.status!
    );
    await tour(press("#again"), give({ profile: "ann" }), begin, open(puzzle));
    await tour(daily, press("#restart"));
    await tour(give({ profile: "bob" }), begin, give({ progress }));
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage)) {
        localStorage[key] = "damaged";
      }
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await tour(give({ profile: null, progress: null }));
    await tour(give({ profile: "cat" }), begin, press("#restart"));
    await tour(give({ progress: progress!.slice(0, -1) }));

    assertEquals(await element.evaluate((it: Respelled) => [...it.unused]), []);
  });
}

Deno.test("the manual's words show, from two scripts under Trusted Types", async () => {
  const recipe = exampleIn("docs/elements.md", "html", "Words");
  await using page = await host.visit(`${recipe}<mill-race></mill-race>`, {
    head: `<meta http-equiv="Content-Security-Policy"
      content="require-trusted-types-for 'script'; trusted-types village-fete">`,
    scripts: ["milk-churns", "mill-race"],
  });
  await page.getByText(/^\d+ pintes?$/).waitFor();
  await page.locator(".tile").first().waitFor();
});

Deno.test("a date in a language that the browser lacks is English, and not the reader's own", async () => {
  await using page = await host.visit(
    '<milk-churns day="2026-12-25"></milk-churns>',
    { scripts: ["milk-churns"], locale: "de-DE" },
  );
  await page.locator("milk-churns").evaluate((it: FeteElement) =>
    it.words = { lang: "tlh" }
  );
  await shows(page, "#caption", "25 December 2026");
});

Deno.test("Hint advises a restart only if a button would restart this game", async () => {
  const puzzle = cheeseRolling.create({ seed: "2026-12-26", grade: 6 });
  const state = after(puzzle, ["right", "right"]);
  await using page = await host.visit(tagFor(puzzle), {
    scripts: [puzzle.game],
  });
  const hill = page.locator(puzzle.game);
  await hill.evaluate((
    it: FeteElement,
  ) => [it.play("right"), it.play("right")]);
  for (
    const [properties, canRestart] of [
      [{ controls: "hint" }, false],
      [{ controls: "hint restart" }, true],
      [{ code: cheeseRolling.save(state) }, false],
    ] as const
  ) {
    await hill.evaluate((it, all) => void Object.assign(it, all), properties);
    await page.click("#hint");
    const advice = hillWords.noHint({ state, undos: null, canRestart });
    await page.getByText(advice, { exact: true }).waitFor();
  }
});
