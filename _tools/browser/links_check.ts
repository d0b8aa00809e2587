// Following links, and the address bar. What each query means is tested beside `shell/links.ts`.
import { assert, assertEquals } from "@std/assert";
import { coconutShy, GAMES, milkChurns, millRace } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { shyWords } from "./_english.ts";
import { DAYS, pathOf, puzzleOf, won } from "./_fete.ts";
import { after, linkTo, PUZZLES } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { stateOf } from "./_host_pages.ts";
import { allStored, counter, reaches, shows } from "./_reading.ts";

const arcade = arcadeForTests();
const { friday, saturday } = DAYS;
const STOPPED = { stoppedClock: true };
const CHURNS = milkChurns.start(5);
const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

Deno.test("the address follows the menus, and gives a friend the puzzle tomorrow, without the moves", async () => {
  await using page = await arcade().visit("mill-race/", STOPPED);
  await using friend = await arcade().visit("", { at: "2031-06-22T12:00Z" });
  const addresses = new Set([page.url()]);
  for (
    const choose of [
      () => page.selectOption("#grade", "Grade 2"),
      () => page.click("#another"),
      () => page.selectOption("#level", { index: 2 }),
    ]
  ) {
    await choose();
    const puzzle = (await stateOf(page.locator("mill-race")))!;
    await playWell(page, puzzle, 1);
    addresses.add(page.url());
    await friend.goto(page.url());
    await reaches(friend, puzzle);
    assert(await friend.isHidden("#notice"));
  }
  assertEquals(addresses.size, 4);
  await page.click("#today");
  assert(page.url().endsWith(pathOf("mill-race", saturday)));
});

Deno.test("a stranger's link sets the player's game aside, and a bare address goes back to it", async () => {
  const theirs = after(milkChurns.start(6), [[0, 1]]);
  await using page = await arcade().visit(linkTo(CHURNS));
  const mine = await playWell(page, CHURNS, 2);
  await page.goto(linkTo(theirs));
  const playedOn = await playWell(page, theirs, 1);
  await page.reload();
  await reaches(page, playedOn);
  await page.locator("#notice").getByText("Back to my game").click();
  await reaches(page, mine);

  await page.goto(linkTo(theirs));
  await page.goto("milk-churns/");
  await reaches(page, mine);
  // The player's own moves, sent back to them.
  await page.goto(linkTo(mine));
  await reaches(page, mine);
  assert(await page.isHidden("#played-by") && await page.isHidden("#notice"));
});

Deno.test("two tabs on two puzzles each reload their own", async () => {
  const other = milkChurns.start(6);
  await using page = await arcade().visit(linkTo(CHURNS));
  const tab = await page.context().newPage();
  await tab.goto(linkTo(other));
  const inTab = await playWell(tab, other, 1);
  await playWell(page, CHURNS, 2);
  await tab.reload();
  await reaches(tab, inTab);
  assert(await tab.isHidden("#notice"));
});

Deno.test("a friend's win is not passed off as the player's, nor as their best", async () => {
  const puzzle = coconutShy.start("fete");
  await using page = await arcade().visit(linkTo(won(puzzle)));
  await shows(page, "#played-by", shyWords.sharedBadge);
  assert(!(await page.innerText("#frame")).includes(won(puzzle).outcome!));
  await page.locator("#outcome").getByText(shyWords.playYourselfButton).click();
  await reaches(page, puzzle);
  assert(await page.isHidden("#played-by") && await page.isHidden("#result"));
  assertEquals(await counter(page, "Best"), "0");
});

Deno.test("a link that is bad, cut or partly unused says so, stores nothing and offers a way on", async () => {
  const race = millRace.start("fete");
  await using page = await arcade().visit(linkTo(race), STOPPED);
  const mine = await playWell(page, race, 1);
  const before = await allStored(page);
  await page.goto(linkTo(mine).slice(0, -3));
  await shows(page, "#notice", "Part of it is missing");
  await page.getByRole("button", { name: "Carry on with my game" }).click();
  await reaches(page, mine);
  await page.goto(`${pathOf(race.game, friday)}).`);
  await page.getByRole("button", { name: "puzzle of Friday" }).click();
  await reaches(page, puzzleOf(race.game, friday));
  for (
    const [path, selector, text] of [
      ["mill-race/?day=today&level=3", "#notice", "“level”"],
      ["mill-race/?grade=3&se", "#notice", "cut short"],
      ["mill-race/?day=today&result", "#notice", "no result"],
      ["?day=soon", "#fault", "not a date"],
    ] as const
  ) {
    await page.goto(path);
    await shows(page, selector, text);
  }
  assertEquals(await allStored(page), before);
});

Deno.test("a link's markup is shown as text", async () => {
  await using page = await arcade().visit("");
  for (const { game } of PUZZLES) {
    const named = game === "milk-churns"
      ? milkChurns.start({ ...milkChurns.LEVELS[4]!, name: MARKUP })
      : GAMES[game].create({ seed: MARKUP });
    await page.goto(linkTo(named));
    await playWell(page, named, 1);
    await shows(page, "#caption", MARKUP);
  }
  await page.click("#another");
  await page.click("#unfinished summary");
  await shows(page, "#unfinished", MARKUP);
});

Deno.test("nothing hides the warning about a record that cannot be read", async () => {
  const day = "2026-12-26";
  await using page = await arcade().visit(`milk-churns/?day=${day}&result`, {
    at: `${day}T12:00Z`,
    storage: { [`village-fete:milk-churns:record:day:${day}`]: "{" },
  });
  await shows(page, "#message", "cannot be opened");
  assertEquals(await page.isHidden("#notice"), true);
});
