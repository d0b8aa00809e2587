// Reviewing a finished game, and practising from it.
import { assert, assertEquals } from "@std/assert";
import { getGame, millRace, type RaceState } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { DAYS, flawed, pathOf, playedOn, puzzleOf } from "./_fete.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { HANDS, playWell, press, tileAt } from "./_hands.ts";
import {
  allStored,
  pictures,
  reaches,
  savedGames,
  settled,
  shows,
} from "./_reading.ts";
import { assertInView } from "./_seeing.ts";

const arcade = arcadeForTests();
const { tuesday, saturday } = DAYS;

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
    await using page = await arcade().visit(pathOf(game, tuesday), {
      phone: hand === "touch",
      stoppedClock: true,
      storage,
    });
    await page.clock.resume();

    await press(hand, page.locator("#review-open"));
    await pictures(page, before);
    await shows(page, "#review-heading", `cost ${mistake.cost} `);
    await shows(page, "#review-played", /\w/);
    await shows(page, "#review-better", /\w/);

    await press(hand, page.locator("#review-forward"));
    await pictures(page, after(before, [mistake.move]));
    await page.locator("#review-better").waitFor({ state: "hidden" });
    await press(hand, page.locator("#review-mistake"));
    await pictures(page, before);

    await press(hand, page.locator("#review-practise"));
    const practised = await playWell(page, before, 1);
    await page.reload();
    await reaches(page, practised);
    await shows(page, "#played-by", "Practice");
    await press(hand, page.getByRole("button", { name: "Back to my game" }));
    await reaches(page, finished);
    const [key] = Object.keys(storage);
    assertEquals((await allStored(page))[key!], storage[key!]);
  });
}

Deno.test("a large board shows the better move and can be zoomed in a review, but not played", async () => {
  const puzzle = puzzleOf("mill-race", saturday);
  const finished = flawed(puzzle);
  const storage = playedOn(saturday, finished);
  await using page = await arcade().visit(pathOf(puzzle.game, saturday), {
    phone: true,
    stoppedClock: true,
    storage,
  });
  await page.clock.resume();
  await page.tap("#review-open");
  await page.tap("#whole-board");
  await page.tap("#zoom-in");
  await page.locator("#field.zoomed").waitFor();
  const { better } = millRace.review(finished as RaceState).mistakes[0]!;
  await page.tap(`.hinted${tileAt(better)}`);
  await pictures(page, after(puzzle, winningMoves(puzzle, 1)));
  await page.keyboard.press("ArrowLeft");
  await pictures(page, puzzle);
  assertEquals(await allStored(page), storage);
});

Deno.test("keys step through a review, and closing it mid-animation leaves no trace", async () => {
  const puzzle = puzzleOf("milk-churns", PAST);
  const finished = flawed(puzzle);
  await using page = await arcade().visit(pathOf(puzzle.game, PAST), {
    motion: true,
    storage: playedOn(PAST, finished),
  });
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

Deno.test("messages are seen during a review", async () => {
  const other = puzzleOf("milk-churns", DAYS.friday);
  const puzzle = puzzleOf("milk-churns", saturday);
  await using page = await arcade().visit(pathOf(puzzle.game, saturday), {
    phone: true,
    stoppedClock: true,
    storage: {
      ...playedOn(saturday, flawed(puzzle)),
      ...playedOn(DAYS.friday, after(other, winningMoves(other, 1))),
    },
  });
  await page.context().grantPermissions(["clipboard-write"]);
  await page.tap("#review-open");
  await settled(page);
  await page.tap("#share");
  await assertInView(page.getByText("The result is copied"));
  await savedGames(page, "#unfinished");
  await page.getByRole("button", { name: "Remove" }).tap();
  await assertInView(page.getByRole("button", { name: "Bring it back" }));
  assert(await page.isVisible("#review"));
});

Deno.test("with large text, a review opens with its words on the screen", async () => {
  const finished = flawed(puzzleOf("mill-race", tuesday));
  await using page = await arcade().visit(linkTo(finished), {
    phone: true,
    textSize: 32,
  });
  await page.locator("#review-open")
    .evaluate((it) => it.scrollIntoView({ block: "start" }));
  await page.tap("#review-open");
  await settled(page);
  await assertInView(page.locator("#review-heading, #review-played"));
});
