// What an element tells its page, and what the page can ask of it.
import { assertEquals } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { getGame, milkChurns } from "../../mod.ts";
import { DAYS, puzzleOf, won } from "./_fete.ts";
import { after, PUZZLES, winningMoves } from "./_games.ts";
import { makeMove, playMoves, playWell, pointerFor } from "./_hands.ts";
import {
  heard,
  hostPagesForTests,
  putIn,
  stateOf,
  tagFor,
} from "./_host_pages.ts";
import { reaches, runUntil } from "./_reading.ts";
import { boxOf, middleOf } from "./_seeing.ts";
import { ANIMATED } from "./_site.ts";

const host = hostPagesForTests();
const { monday } = DAYS;
const CHURNS = milkChurns.start(5);

for (const { game } of PUZZLES) {
  const puzzle = puzzleOf(game, monday);
  const moves = winningMoves(puzzle);
  const tag = `<${game} day="${monday.seed}"></${game}>`;

  Deno.test(`<${game}> from its own script is won by touch at 360 pixels, at one height`, async () => {
    await using page = await host.visit(tag, { phone: true, scripts: [game] });
    const element = page.locator(game);
    await element.scrollIntoViewIfNeeded();
    const { height } = await boxOf(element);
    const state = await playMoves(page, "touch", puzzle, moves);
    assertEquals((await heard(page, "fete-move")).length, moves.length);
    assertEquals(await heard(page, "fete-finish"), [{
      state,
      code: getGame(game).save(state),
      day: monday.seed,
      grade: 1,
      hints: 0,
      attempt: 1,
    }]);
    assertEquals((await boxOf(element)).height, height);
    await page.tap("#review-open");
    assertEquals((await boxOf(element)).height, height);

    await page.reload();
    await reaches(page, state);
    assertEquals(await heard(page, "fete-finish"), []);
  });
}

Deno.test("each game takes a whole game by play(), faster than it can be shown", async () => {
  await using page = await host.visit("", ANIMATED);
  for (const { game } of PUZZLES) {
    const puzzle = puzzleOf(game, monday);
    const moves = winningMoves(puzzle);
    await putIn(page, tagFor(puzzle));
    const results = await page.locator(game).evaluate(
      (it: FeteElement, moves) => moves.map((move) => it.play(move)),
      moves,
    );
    assertEquals(results[0], getGame(game).play(puzzle, moves[0]!));
    await runUntil(page, "#outcome");
    await reaches(page, won(puzzle));
  }
  assertEquals((await heard(page, "fete-finish")).length, PUZZLES.length);
});

Deno.test("fete-move follows a move, an undo and a restart, and not a refusal or a write to state", async () => {
  await using page = await host.visit(tagFor(CHURNS));
  await page.locator(CHURNS.game).evaluate(
    (it: FeteElement<milkChurns.ChurnsState>) => {
      Reflect.set(it.state!.fill, 0, 1);
      Reflect.set(it, "state", null);
      it.focus();
    },
  );
  await makeMove(page, "keyboard", CHURNS, [1, 0]);
  await makeMove(page, "keyboard", CHURNS, [0, 1]);
  await page.click("#undo");
  await makeMove(page, "keyboard", CHURNS, [0, 1]);
  await page.click("#restart");
  const poured = milkChurns.play(CHURNS, [0, 1]);
  const results = [
    poured,
    milkChurns.undo(poured.state),
    poured,
    milkChurns.restart(poured.state),
  ];
  assertEquals(
    await heard(page, "fete-move"),
    results.map((it) => ({ state: it.state, events: it.ok && it.events })),
  );
});

Deno.test("fete-finish counts hints and attempts over a reload", async () => {
  await using page = await host.visit(
    tagFor(CHURNS, 'controls="hint restart"'),
  );
  await page.dblclick("#hint");
  await playWell(page, CHURNS, 1);
  await page.click("#hint");
  await page.click("#restart");
  await page.reload();
  await page.focus(CHURNS.game);
  await playWell(page, CHURNS);
  const { day, grade, hints, attempt } = (await heard(page, "fete-finish"))[0]!;
  assertEquals([day, grade, hints, attempt], [null, null, 2, 2]);
});

Deno.test("moves that a listener plays arrive in order, and a second element follows in silence", async () => {
  await using page = await host.visit(tagFor(CHURNS).repeat(2));
  const moves = winningMoves(CHURNS);
  await page.locator(CHURNS.game).first().evaluate((it: FeteElement, moves) => {
    it.addEventListener("fete-move", () => moves[0] && it.play(moves.shift()!));
    it.play(moves.shift()!);
  }, moves);
  assertEquals(
    (await heard(page, "fete-move")).map(({ state }) => state),
    moves.map((_, index) => after(CHURNS, moves.slice(0, index + 1))),
  );
  assertEquals(await stateOf(page.locator(CHURNS.game).last()), won(CHURNS));
  assertEquals((await heard(page, "fete-finish")).length, 1);
});

Deno.test("a drag that is begun in one shy throws nothing in the next", async () => {
  await using page = await host.visit("<coconut-shy></coconut-shy>");
  const { x, y } = await middleOf(page.locator("#green"));
  const mouse = await pointerFor(page, "mouse");
  await mouse("down", x, y);
  await mouse("move", x + 60, y);
  await page.locator("coconut-shy").evaluate((it: FeteElement) =>
    it.seed = "next"
  );
  await mouse("up", x + 60, y);
  assertEquals(await heard(page, "fete-move"), []);
});
