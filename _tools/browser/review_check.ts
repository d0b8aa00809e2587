// Reviewing a finished game, practising from it, and what is spoken.
import { assert, assertEquals } from "@std/assert";
import { getGame, millRace, type RaceState } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { audit } from "./_audit.ts";
import { DAYS, flawed, pathOf, playedOn, puzzleOf } from "./_fete.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { HANDS, makeMove, playWell, press } from "./_hands.ts";
import { allStored, pictures, reaches, shows } from "./_reading.ts";
import { DESK, PHONE } from "./_site.ts";

const arcade = arcadeForTests();
const { tuesday } = DAYS;

/** For a visit on the real clock. */
const PAST = { seed: "2024-01-02", grade: 2 };

for (const [index, { game }] of PUZZLES.entries()) {
  const rules = getGame(game);
  const hand = HANDS[index % HANDS.length]!;

  Deno.test(`${game} is reviewed and practised by ${hand}, and keeps its result`, async () => {
    const puzzle = puzzleOf(game, tuesday);
    const finished = flawed(puzzle);
    const moves = rules.history(finished);
    const mistake = rules.review(finished).mistakes[0]!;
    const before = after(puzzle, moves.slice(0, mistake.index));
    const storage = playedOn(tuesday, finished);
    const phone = hand === "touch";
    await using visit = await arcade().visit(pathOf(game, tuesday), {
      phone,
      stoppedClock: true,
      storage,
    });
    const { page } = visit;
    await page.clock.resume();

    await press(hand, page.locator("#review-open"));
    await pictures(page, before);
    await shows(page, "#review-heading", `cost ${mistake.cost} `);
    await shows(page, "#review-played", rules.narrate(before, mistake.move));
    await shows(page, "#review-better", "Better");
    await audit(page, phone ? PHONE.width : DESK.width);

    await press(hand, page.locator("#review-forward"));
    await pictures(page, after(before, [mistake.move]));
    await page.locator("#review-better").waitFor({ state: "hidden" });
    await press(hand, page.locator("#review-mistake"));
    await pictures(page, before);

    await press(hand, page.locator("#review-practise"));
    const practised = await playWell(page, before, 1);
    await page.reload();
    await reaches(page, practised);
    await shows(page, "#performer", "Practice");
    await press(hand, page.getByRole("button", { name: "Back to my game" }));
    await reaches(page, finished);
    const [key] = Object.keys(storage);
    assertEquals((await allStored(page))[key!], storage[key!]);
  });

  Deno.test(`${game} speaks what a move did, and then the position`, async () => {
    const puzzle = PUZZLES[index]!;
    await using visit = await arcade().visit(linkTo(puzzle));
    await playWell(visit.page, puzzle, 1);
    assertEquals(
      await visit.page.textContent('#commentary[aria-live="polite"]'),
      rules.narrate(puzzle, winningMoves(puzzle, 1)[0]!),
    );
  });
}

Deno.test("the better move is on the board, and a win in practice is no result", async () => {
  const puzzle = puzzleOf("mill-race", tuesday);
  const finished = flawed(puzzle) as RaceState;
  await using visit = await arcade().visit(pathOf(puzzle.game, tuesday), {
    stoppedClock: true,
    storage: playedOn(tuesday, finished),
  });
  const { page } = visit;
  await page.clock.resume();
  await page.click("#review-open");
  const [x, y] = millRace.review(finished).mistakes[0]!.better;
  await page.locator(`.hinted[aria-label^="Column ${x}, row ${y}:"]`).waitFor();
  await page.click("#review-practise");
  const begun = after(puzzle, winningMoves(puzzle, 1));
  const nearly = await playWell(page, begun, winningMoves(begun).length - 1);
  await makeMove(page, "keyboard", nearly, winningMoves(nearly)[0]!);
  await shows(page, "#outcome", "In practice");
  await visit.go(`?day=${tuesday.seed}`);
  await shows(page, "#mill-race .standing", `Won: ${finished.moves} turns`);
});

Deno.test("a large board can be zoomed in a review, but not played", async () => {
  const { saturday } = DAYS;
  const puzzle = puzzleOf("mill-race", saturday);
  const storage = playedOn(saturday, flawed(puzzle));
  await using visit = await arcade().visit(pathOf(puzzle.game, saturday), {
    phone: true,
    stoppedClock: true,
    storage,
  });
  const { page } = visit;
  await page.clock.resume();
  await page.tap("#review-open");
  await page.tap("#whole-board");
  await page.tap("#zoom-in");
  await page.locator("#field.zoomed").waitFor();
  await page.tap(".hinted");
  await pictures(page, after(puzzle, winningMoves(puzzle, 1)));
  await page.keyboard.press("ArrowLeft");
  await pictures(page, puzzle);
  assertEquals(await allStored(page), storage);
});

Deno.test("keys step through a review, and closing it mid-animation leaves no trace", async () => {
  const puzzle = puzzleOf("milk-churns", PAST);
  const finished = flawed(puzzle);
  await using visit = await arcade().visit(pathOf(puzzle.game, PAST), {
    motion: true,
    storage: playedOn(PAST, finished),
  });
  const { page } = visit;
  await page.click("#review-open");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await pictures(page, puzzle);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await reaches(page, finished);
  assert(await page.isHidden("#review"));
  assert(await page.isVisible("#outcome"));
  assertEquals(await page.getAttribute("#pointer", "d"), null);
});
