// The front page, and the days and grades that it leads to.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { coconutShy, GAMES, millRace } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { audit } from "./_audit.ts";
import {
  AHEAD,
  DAYS,
  flawed,
  pathOf,
  playedOn,
  puzzleOf,
  wonOn,
} from "./_fete.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { HANDS, playMoves, playWell, press } from "./_hands.ts";
import { allStored, counter, reaches, shows, stored } from "./_reading.ts";
import { DESK, PHONE } from "./_site.ts";

const arcade = arcadeForTests();
const { monday, thursday, friday, saturday, sunday } = DAYS;
const CHURNS = "milk-churns";

Deno.test("each card opens the puzzle of the player's own date, at its grade", async () => {
  await using visit = await arcade().visit("", {
    stoppedClock: true,
    timeZone: AHEAD,
  });
  const { page } = visit;
  for (const { game } of PUZZLES) {
    await shows(page, "#day", "Today, Sunday 22 June 2031");
    await page.click(`#${game} .play`);
    await reaches(page, puzzleOf(game, sunday));
    await page.reload();
    await shows(page, "#caption", "Sunday 22 June 2031, grade 7");
    assert(await page.isVisible("#today-badge"));
    await page.click(".home");
  }
});

for (const hand of HANDS) {
  Deno.test(`a win by ${hand} shows on the front page, and adds to the streak`, async () => {
    await using visit = await arcade().visit("", {
      phone: hand === "touch",
      stoppedClock: true,
      storage: wonOn(monday, thursday, friday),
    });
    const { page } = visit;
    await shows(page, "#streak", "2 days");
    await press(hand, page.locator(`#${CHURNS} .play`));
    const puzzle = puzzleOf(CHURNS, saturday);
    await playMoves(page, hand, puzzle, winningMoves(puzzle));
    await press(hand, page.getByRole("button", { name: "Back to the fete" }));
    await shows(page, `#${CHURNS}`, "Perfect");
    await shows(page, "#done", "1 of 4");
    await shows(page, "#streak", "3 days");
    await page.clock.resume();
    await audit(page, hand === "touch" ? PHONE.width : DESK.width);
  });
}

Deno.test("an earlier day is recorded, in another tab too, but restores no streak", async () => {
  await using visit = await arcade().visit("", {
    stoppedClock: true,
    storage: wonOn(thursday),
  });
  const { page } = visit;
  await page.getByRole("link", { name: "Friday 20 June" }).click();
  await shows(page, "#grade", "5 of 7");
  const tab = await page.context().newPage();
  await visit.go((await page.getAttribute(`#${CHURNS} .play`, "href"))!, tab);
  await playWell(tab, puzzleOf(CHURNS, friday));
  assert(await tab.isHidden("#today-badge"));
  await shows(page, "#done", "1 of 4");
  await shows(page, "#streak", "0 days");

  await tab.getByRole("link", { name: "Mill Race" }).click();
  await reaches(tab, puzzleOf("mill-race", friday));
  await page.click("#earlier");
  await shows(page, "#day", "Sunday 15 June 2031");
});

Deno.test("a better second try leaves the day's result as it was", async () => {
  const puzzle = puzzleOf(CHURNS, saturday);
  await using visit = await arcade().visit("", {
    stoppedClock: true,
    storage: playedOn(saturday, flawed(puzzle)),
  });
  const { page } = visit;
  const standing = await page.textContent(`#${CHURNS} .standing`);
  assert(standing?.startsWith("Won"));
  await page.click(`#${CHURNS} .play`);
  await page.click("#again");
  await playWell(page, puzzle);
  await shows(page, "#result", "Your result for the day");
  await page.click("#onward");
  await shows(page, `#${CHURNS} .standing`, standing!);
});

Deno.test("the next fete is counted down to, and arrives at midnight", async () => {
  await using visit = await arcade().visit("", {
    stoppedClock: true,
    storage: wonOn(saturday),
  });
  const { page } = visit;
  await shows(page, "#next", "12h 0m");
  await page.clock.fastForward("11:15:00");
  assertEquals(await page.textContent("#next"), "45m");
  await page.clock.fastForward("45:00");
  await shows(page, "#day", "Today, Sunday");
  await shows(page, "#done", "0 of 4");
  await shows(page, "#streak", "1 day");
  await page.clock.fastForward("24:00:00");
  await shows(page, "#streak", "0 days");
});

Deno.test("only a newcomer on a hard day is offered an easy daily", async () => {
  await using visit = await arcade().visit("", {
    stoppedClock: true,
    storage: wonOn(monday),
  });
  const { page } = visit;
  assert(await page.isHidden(`#${CHURNS} .easier`));
  await page.click("#mill-race .easier");
  await shows(page, "#caption", "Saturday 21 June 2031, grade 1");
  await visit.go(pathOf("mill-race", sunday));
  await page.getByRole("button", { name: "Try an easier one" }).click();
  await shows(page, "#caption", "Sunday 22 June 2031, grade 1");
  await visit.go(`?day=${monday.seed}`);
  assert(await page.isHidden("#mill-race .easier"));
});

Deno.test("any grade can be practised, and the classic game keeps its place", async () => {
  const classic = millRace.start("fete");
  await using visit = await arcade().visit(linkTo(classic));
  const { page } = visit;
  const begun = await playWell(page, classic, 1);
  await visit.go("");
  await page.getByRole("link", { name: "Mill Race, grade 3" }).click();
  await shows(page, "#caption", "Grade 3");
  await page.selectOption("#grade", "Grade 5");
  await page.click("#share");
  const link = new URL(await page.inputValue("#share-link"));
  await reaches(
    page,
    millRace.create({ seed: link.searchParams.get("seed")!, grade: 5 }),
  );
  await page.click("#another");
  await shows(page, "#caption", "Grade 5");
  assertNotEquals(await page.inputValue("#share-link"), link.href);
  await page.click(".home");
  await page.getByRole("link", { name: "Mill Race", exact: true }).click();
  await reaches(page, begun);
});

Deno.test("a graded shy leaves the classic Best alone, and has a way back to it", async () => {
  const puzzle = puzzleOf("coconut-shy", monday);
  await using visit = await arcade().visit(pathOf("coconut-shy", monday), {
    stoppedClock: true,
  });
  const { page } = visit;
  await playWell(page, puzzle, 1);
  assertEquals(await stored(page, "coconut-shy:best"), null);
  await page.selectOption("#level", "The shy");
  await reaches(page, coconutShy.start(saturday.seed));
  assertEquals(await counter(page, "Best"), "0");
});

Deno.test("a bad day or grade says what is wrong, and stores nothing", async () => {
  await using visit = await arcade().visit("", { stoppedClock: true });
  const { page } = visit;
  const faults = {
    "day=2031-02-30": "not a date",
    "day=2031-06-23": "has not opened yet",
    "day=0001-01-01": "The first fete",
    "grade=8": "from 1 to 7",
    "grade=2&seed=": "seed, is missing",
  };
  for (const [query, fault] of Object.entries(faults)) {
    await visit.go(`mill-race/?${query}`);
    await shows(page, "#notice", fault);
  }
  await visit.go("?day=soon");
  await shows(page, "#fault", "not a date");
  await shows(page, "#day", "Today");
  assertEquals(await allStored(page), {});
});

Deno.test("a day is not put on the moves of another puzzle", async () => {
  const other = puzzleOf(CHURNS, monday);
  const begun = after(other, winningMoves(other, 1));
  const path = `${pathOf(CHURNS, friday)}&code=${GAMES[CHURNS].save(begun)}`;
  await using visit = await arcade().visit(path, { stoppedClock: true });
  await reaches(visit.page, begun);
  assert(!(await visit.page.textContent("#caption"))!.includes("Friday"));
});
