// The front page, and the days and grades that it leads to. Streaks are tested beside `history/`.
import { assert, assertEquals } from "@std/assert";
import {
  cheeseRolling,
  coconutShy,
  GAMES,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { audit } from "./_audit.ts";
import {
  AHEAD,
  DAYS,
  flawed,
  pathOf,
  playedOn,
  puzzleOf,
  won,
  wonOn,
} from "./_fete.ts";
import { after, linkTo, movesBy, PUZZLES, winningMoves } from "./_games.ts";
import { playWell, press } from "./_hands.ts";
import { allStored, reaches, shows } from "./_reading.ts";
import { PHONE } from "./_site.ts";

const arcade = arcadeForTests();
const { monday, tuesday, thursday, friday, saturday, sunday } = DAYS;
const CHURNS = "milk-churns";

Deno.test("each card opens the puzzle of the player's own date, and offers a newcomer an easy one", async () => {
  await using page = await arcade().visit("", {
    stoppedClock: true,
    timeZone: AHEAD,
    storage: wonOn(monday),
  });
  for (const { game } of PUZZLES) {
    await shows(page, "#day", "Today, Sunday 22 June 2031");
    assertEquals(await page.isHidden(`#${game} .easier`), game === CHURNS);
    await page.click(`#${game} .play`);
    await reaches(page, puzzleOf(game, sunday));
    assert(await page.isVisible("#today-badge"));
    await page.goto("");
  }
  await page.clock.resume();
  await page.click("#mill-race .play");
  await page.getByRole("button", { name: "Try an easier one" }).click();
  await playWell(page, millRace.create({ ...sunday, grade: 1 }));
  await page.click("#onward");
  await shows(page, "#mill-race .easier", "Grade 1: perfect");
  await shows(page, "#streak", "1 day");
  await shows(page, "#done", "0 of 4");
});

Deno.test("the front page has the day's results, the streaks and the tallies, and turns over at midnight", async () => {
  const shy = puzzleOf("coconut-shy", saturday);
  const storage = {
    ...wonOn(monday, tuesday),
    ...playedOn(saturday, flawed(puzzleOf(CHURNS, saturday))),
    ...playedOn(saturday, after(shy, movesBy(shy, () => [0, 0]))),
    ...playedOn(monday, won(puzzleOf("mill-race", monday))),
  };
  await using page = await arcade().visit("", {
    stoppedClock: true,
    phone: true,
    dark: true,
    storage,
  });
  await shows(page, `#${CHURNS} .standing`, "Won:");
  await shows(page, "#done", "2 of 4");
  await shows(page, "#best-streak", "2 days");
  assertEquals(await page.locator("#tallies tr").allInnerTexts(), [
    "Milk Churns\t3\t3\t2",
    "Mill Race\t1\t1\t1",
    "Cheese Rolling\t0\t0\t0",
    "Coconut Shy\t1\t0\t0",
  ]);
  await page.clock.resume();
  await audit(page, PHONE.width);
  await page.clock.pauseAt("2031-06-21T23:15Z");
  await shows(page, "#next", /^45m$/);
  await page.clock.fastForward("45:00");
  await shows(page, "#day", "Today, Sunday");
  await shows(page, "#done", "0 of 4");
  await shows(page, "#streak", "1 day");
  assertEquals(await allStored(page), storage);
});

Deno.test("a day that a flight over the date line skips is offered, and leads on to today's", async () => {
  // Friday evening in Honolulu is followed by Sunday morning in Auckland.
  await using page = await arcade().visit("", {
    at: "2031-06-21T20:00Z",
    timeZone: AHEAD,
    storage: wonOn(thursday, friday),
  });
  await shows(page, "#rescue", "keep your streak of 2 days");
  await press("keyboard", page.locator("#rescue a"));
  await page.click(`#${CHURNS} .play`);
  await playWell(page, puzzleOf(CHURNS, saturday));
  await page.click("#new-day");
  await playWell(page, puzzleOf(CHURNS, sunday));
  await page.click("#onward");
  await shows(page, "#streak", "4 days");
  assert(await page.isHidden("#rescue"));
});

Deno.test("an open page says when its day is over, and when it can no longer count, even if its timer slept", async () => {
  await using page = await arcade().visit(`${CHURNS}/?day=today`, {
    at: "2031-06-20T23:58Z",
  });
  await page.locator("#today-badge").waitFor();
  await page.clock.fastForward("03:00");
  assert(await page.isHidden("#today-badge") && await page.isHidden("#late"));
  await page.clock.setSystemTime("2031-06-21T13:00Z");
  await page.keyboard.press("Shift");
  await shows(page, "#late", "too late to count for your streak");
});

Deno.test("today's puzzle is offered only until it is done", async () => {
  await using page = await arcade().visit(pathOf("mill-race", sunday), {
    stoppedClock: true,
    storage: wonOn(saturday),
  });
  await shows(page, "#late", "Today’s is still to play");
  assert(await page.isVisible("#new-day"));
  await page.goto(pathOf(CHURNS, sunday));
  await reaches(page, puzzleOf(CHURNS, sunday));
  assert(await page.isHidden("#late") && await page.isHidden("#new-day"));
  await page.goto(`${CHURNS}/?day=soon`);
  await page.getByRole("button", { name: "See today’s result" }).click();
  await reaches(page, won(puzzleOf(CHURNS, saturday)));
});

Deno.test("an earlier day is recorded, in another tab too, but restores no streak", async () => {
  await using page = await arcade().visit("", {
    stoppedClock: true,
    storage: wonOn(thursday),
  });
  await page.clock.resume();
  await page.getByRole("link", { name: "Friday 20 June" }).click();
  await shows(page, "#grade", "5 of 7");
  const tab = await page.context().newPage();
  await tab.goto(pathOf(CHURNS, friday));
  await playWell(tab, puzzleOf(CHURNS, friday));
  await shows(page, "#done", "1 of 4");
  await shows(page, "#streak", "0 days");
  await page.click("#earlier");
  await shows(page, "#day", "Sunday 15 June 2031");

  await tab.click("#onward");
  await tab.click("#mill-race .play");
  await tab.getByRole("link", { name: "Coconut Shy" }).click();
  await reaches(tab, puzzleOf("coconut-shy", friday));
});

Deno.test("practice and other boards leave the classic game its place", async () => {
  const classic = millRace.start("fete");
  await using page = await arcade().visit(linkTo(classic), {
    stoppedClock: true,
  });
  const begun = await playWell(page, classic, 1);
  await page.goto("");
  await page.getByRole("link", { name: "Mill Race, grade 3" }).click();
  await page.click("#another");
  await shows(page, "#caption", "Grade 3");
  await page.goto("mill-race/?seed=pal&level=2");
  await page.click(".home");
  await page.getByRole("link", { name: "Mill Race", exact: true }).click();
  await reaches(page, begun);
  assert(await page.isVisible("#classic-badge"));
});

Deno.test("the classics are reached by link and by menu, and a win leads on to the next level", async () => {
  await using page = await arcade().visit("", { stoppedClock: true });
  await page.getByRole("link", { name: "Today’s classic" }).first().click();
  await reaches(page, milkChurns.create({ seed: saturday.seed }));
  await page.selectOption("#level", { index: 14 });
  await reaches(page, milkChurns.create({ seed: saturday.seed, level: 3 }));
  await page.selectOption("#level", { index: 0 });
  await playWell(page, milkChurns.start(1));
  await page.getByRole("button", { name: "Next level" }).click();
  await reaches(page, milkChurns.start(2));

  await page.goto("cheese-rolling/?seed=fete");
  await page.selectOption("#level", { index: 4 });
  await reaches(page, cheeseRolling.start("fete", 5));

  await page.goto(pathOf("coconut-shy", monday));
  await playWell(page, puzzleOf("coconut-shy", monday), 1);
  await page.selectOption("#level", "The shy");
  await reaches(page, coconutShy.start(saturday.seed));
  await shows(page, '#counters dt:text-is("Best") + dd', /^0$/);
  assert(await page.isHidden("#level"));
});

Deno.test("the offer to keep a streak leads to the game that keeps it, and somebody else's game makes none", async () => {
  const easier = { ...friday, grade: 1 };
  const puzzle = puzzleOf(CHURNS, easier);
  const begun = after(puzzle, winningMoves(puzzle, 1));
  const at = "2031-06-21T13:00Z";
  await using page = await arcade().visit(`?day=${friday.seed}`, {
    at,
    storage: { ...wonOn(thursday), ...playedOn(easier, begun) },
  });
  await shows(page, `#${CHURNS} .easier`, "Grade 1: carry on");
  await page.click("#rescue a");
  await playWell(page, begun);
  await page.goto("");
  await shows(page, "#streak", "2 days");
  assert(await page.isHidden("#rescue"));

  const link = `${CHURNS}/?day=${friday.seed}&grade=1&code=${
    GAMES[CHURNS].save(begun)
  }`;
  await using friend = await arcade().visit(link, {
    at: "2031-06-20T13:00Z",
    storage: wonOn(thursday),
  });
  await playWell(friend, begun, 1);
  await friend.clock.setSystemTime(at);
  await friend.goto("");
  await shows(friend, "#streak", "0 days");
  assert(await friend.isHidden("#rescue"));
});
