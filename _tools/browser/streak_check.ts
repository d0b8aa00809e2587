// A streak is not lost unawares.
import { assert, assertEquals } from "@std/assert";
import { milkChurns } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import {
  DAYS,
  flawed,
  pathOf,
  playedOn,
  puzzleOf,
  won,
  wonOn,
} from "./_fete.ts";
import { after, movesBy, winningMoves } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { allStored, reaches, savedGames, shows } from "./_reading.ts";

const arcade = arcadeForTests();
const { monday, tuesday, thursday, friday, saturday, sunday } = DAYS;
const CHURNS = "milk-churns";

Deno.test("a puzzle opened at 23:58 and begun at 00:01 counts, and the way home leads to today", async () => {
  await using visit = await arcade().visit(`${CHURNS}/?day=today`, {
    at: "2031-06-20T23:58Z",
    storage: wonOn(thursday),
  });
  const { page } = visit;
  await page.locator("#today-badge").waitFor();
  await page.clock.fastForward("03:00");
  assert(await page.isHidden("#today-badge"));
  await playWell(page, puzzleOf(CHURNS, friday));
  assert(await page.isHidden("#late"));
  await page.click("#onward");
  await shows(page, "#day", "Today, Saturday");
  await shows(page, "#streak", "2 days");
});

Deno.test("a day that a flight over the date line skips can still be played, and is offered", async () => {
  // Friday evening in Honolulu is followed by Sunday morning in Auckland.
  await using visit = await arcade().visit("", {
    at: "2031-06-21T20:00Z",
    timeZone: "Pacific/Auckland",
    storage: wonOn(thursday, friday),
  });
  const { page } = visit;
  await shows(page, "#rescue", "keep your streak of 2 days");
  await page.click("#rescue a");
  await page.click(`#${CHURNS} .play`);
  await playWell(page, puzzleOf(CHURNS, saturday));
  await page.click("#new-day");
  await playWell(page, puzzleOf(CHURNS, sunday));
  await page.click(".home");
  await shows(page, "#streak", "4 days");
  assert(await page.isHidden("#rescue"));
});

Deno.test("a page says so at the moment that its untouched puzzle can no longer count", async () => {
  await using visit = await arcade().visit(pathOf(CHURNS, friday), {
    at: "2031-06-21T11:59Z",
    storage: wonOn(thursday),
  });
  const { page } = visit;
  await reaches(page, puzzleOf(CHURNS, friday));
  assert(await page.isHidden("#late"));
  await page.clock.fastForward("01:00");
  await shows(page, "#late", "cannot count for your streak");
  await playWell(page, puzzleOf(CHURNS, friday));
  await page.click(".home");
  await shows(page, "#streak", "0 days");
});

Deno.test("a page whose timer slept through the day's end says so at the first key", async () => {
  await using visit = await arcade().visit(pathOf(CHURNS, friday), {
    at: "2031-06-20T22:00Z",
  });
  const { page } = visit;
  await page.locator("#today-badge").waitFor();
  await page.clock.setSystemTime("2031-06-21T13:00Z");
  await page.keyboard.press("1");
  await shows(page, "#late", "cannot count for your streak");
});

Deno.test("Remove and Bring it back keeps the day on which a game was begun", async () => {
  const puzzle = puzzleOf(CHURNS, friday);
  const begun = after(puzzle, winningMoves(puzzle, 1));
  await using visit = await arcade().visit(pathOf(CHURNS, saturday), {
    at: "2031-06-21T18:00Z",
    storage: { ...wonOn(thursday), ...playedOn(friday, begun) },
  });
  const { page } = visit;
  await savedGames(page, "#unfinished");
  await page.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("button", { name: "Bring it back" }).click();
  await playWell(page, begun);
  await page.click(".home");
  await shows(page, "#streak", "2 days");
});

Deno.test("an easy daily keeps the streak, and leaves the fete's own puzzle to play", async () => {
  await using visit = await arcade().visit(`${CHURNS}/?day=today&grade=1`, {
    stoppedClock: true,
  });
  const { page } = visit;
  await playWell(page, milkChurns.create({ ...saturday, grade: 1 }));
  await page.click("#onward");
  await shows(page, "#streak", "1 day");
  await shows(page, "#done", "0 of 4");
});

Deno.test("the front page has the best streak, and each game's days played, won and perfect", async () => {
  const shy = puzzleOf("coconut-shy", saturday);
  const storage = {
    ...wonOn(monday, tuesday),
    ...playedOn(saturday, flawed(puzzleOf(CHURNS, saturday))),
    ...playedOn(saturday, after(shy, movesBy(shy, () => [0, 0]))),
    ...playedOn(monday, won(puzzleOf("mill-race", monday))),
  };
  await using visit = await arcade().visit("", { stoppedClock: true, storage });
  const { page } = visit;
  await shows(page, "#streak", "1 day");
  await shows(page, "#best-streak", "2 days");
  assertEquals(await page.locator("#tallies tr").allInnerTexts(), [
    "Milk Churns\t3\t3\t2",
    "Mill Race\t1\t1\t1",
    "Cheese Rolling\t0\t0\t0",
    "Coconut Shy\t1\t0\t0",
  ]);
  assertEquals(await allStored(page), storage);
});
