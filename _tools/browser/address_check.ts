// The address names the puzzle in play, and "today" is the fete's puzzle on the player's own date.
import { assert, assertEquals } from "@std/assert";
import { coconutShy, milkChurns, millRace } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { FIVE_CHURNS } from "./_extremes.ts";
import { DAYS, pathOf, playedOn, puzzleOf } from "./_fete.ts";
import { after, linkTo, winningMoves } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { reaches, shows } from "./_reading.ts";

const arcade = arcadeForTests();
const { friday, saturday } = DAYS;
const STOPPED = { stoppedClock: true };
const RACE = "mill-race";

const PUZZLE_AT = {
  [`${RACE}/?day=today`]: puzzleOf(RACE, saturday),
  [`${RACE}/?day=today&grade=2`]: millRace.create({ ...saturday, grade: 2 }),
  [`${RACE}/?today&grade=2`]: millRace.create({ ...saturday, grade: 2 }),
  [`${RACE}/?grade=3&seed=marrow`]: millRace.create({
    seed: "marrow",
    grade: 3,
  }),
  "coconut-shy/?today": coconutShy.start(saturday.seed),
  [linkTo(FIVE_CHURNS)]: FIVE_CHURNS,
};

for (const [path, puzzle] of Object.entries(PUZZLE_AT)) {
  Deno.test(`the address of ${path.slice(0, 40)} opens that puzzle tomorrow, without the moves`, async () => {
    await using visit = await arcade().visit(path, STOPPED);
    const begun = await playWell(visit.page, puzzle, 1);
    const address = visit.page.url();
    const tab = await visit.page.context().newPage();
    await visit.go(address, tab);
    await reaches(tab, begun);
    assert(await tab.isHidden("#notice"));

    await using friend = await arcade().visit(address, {
      at: "2031-06-22T12:00Z",
    });
    await reaches(friend.page, puzzle);
    assert(await friend.page.isHidden("#notice"));
    assert(await friend.page.isHidden("#today-badge"));
  });
}

Deno.test("the address follows the menus and New puzzle", async () => {
  await using visit = await arcade().visit(`${RACE}/`, STOPPED);
  const { page } = visit;
  await using friend = await arcade().visit("", STOPPED);
  for (
    const choose of [
      () => page.selectOption("#grade", "Grade 2"),
      () => page.click("#another"),
      () => page.selectOption("#level", { index: 2 }),
      () => page.click("#today"),
    ]
  ) {
    const before = page.url();
    await choose();
    assert(page.url() !== before);
    await friend.go(page.url());
    await shows(friend.page, "#narration", await page.innerText("#narration"));
  }
});

Deno.test("a bare address resumes the player's own game or opens today's, and never a friend's", async () => {
  const theirs = after(milkChurns.start(6), [[0, 1]]);
  const todays = puzzleOf("milk-churns", saturday);
  await using visit = await arcade().visit(linkTo(theirs), STOPPED);
  const { page } = visit;
  await playWell(page, theirs, 1);
  await visit.go("milk-churns/");
  await reaches(page, todays);
  assert(page.url().endsWith(pathOf("milk-churns", saturday)));

  await visit.go(linkTo(FIVE_CHURNS));
  const mine = await playWell(page, FIVE_CHURNS, 1);
  await page.clock.runFor(1000);
  await visit.go(linkTo(theirs));
  await playWell(page, after(theirs, winningMoves(theirs, 1)), 1);
  await visit.go("milk-churns/");
  await reaches(page, mine);
  await visit.go(linkTo(theirs));
  await visit.go("milk-churns/?code=damaged");
  await page.getByRole("button", { name: "Carry on with my game" }).click();
  await reaches(page, mine);
});

Deno.test("on a Friday evening in Los Angeles, Today's puzzle is Friday's of the fete", async () => {
  await using visit = await arcade().visit(`${RACE}/?today`, {
    at: "2031-06-21T00:30Z",
    timeZone: "America/Los_Angeles",
  });
  const { page } = visit;
  await reaches(page, millRace.start(saturday.seed));
  assertEquals(await page.locator(".badges :visible").allInnerTexts(), [
    "Classic",
  ]);
  await page.click("#today");
  await reaches(page, puzzleOf(RACE, friday));
  assertEquals(await page.locator(".badges :visible").allInnerTexts(), [
    "Today",
  ]);
});

Deno.test("a part of a link that is left out is named", async () => {
  await using visit = await arcade().visit("", STOPPED);
  const code = millRace.puzzleCode(millRace.start("fete"));
  const unused = {
    "day=today&level=3": "level",
    "day=today&seed=marrow": "seed",
    "today&seed=marrow": "seed",
    "grade=2&level=3": "level",
    "day=today&day=2031-06-20": "day",
    "result": "result",
    [`code=${code}&grade=2`]: "grade",
  };
  for (const [query, part] of Object.entries(unused)) {
    await visit.go(`${RACE}/?${query}`);
    await shows(visit.page, "#notice", `“${part}”`);
  }
  await visit.go(`${RACE}/?day=today&result`);
  await shows(visit.page, "#message", "no result for this puzzle yet");
});

Deno.test("a damaged daily link offers that day's puzzle", async () => {
  const puzzle = puzzleOf(RACE, friday);
  await using visit = await arcade().visit("", {
    ...STOPPED,
    storage: playedOn(DAYS.monday, puzzleOf(RACE, DAYS.monday)),
  });
  for (const damage of [").", "&code=mill-race-v2-6", "&grade=easy"]) {
    await visit.go(pathOf(RACE, friday) + damage);
    await visit.page.getByRole("button", { name: "puzzle of Friday" }).click();
    await reaches(visit.page, puzzle);
  }
});
