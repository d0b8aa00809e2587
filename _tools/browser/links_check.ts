// Links: sharing them, following them, and bad ones.
import { assert, assertEquals } from "@std/assert";
import {
  cheeseRolling,
  coconutShy,
  GAMES,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { playMoves, playWell } from "./_hands.ts";
import { allStored, counter, reaches, savedGames, shows } from "./_reading.ts";

const arcade = arcadeForTests();
const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

for (const puzzle of PUZZLES) {
  const { game } = puzzle;
  const rules = GAMES[game];
  const opening = winningMoves(puzzle, 2);
  const begun = after(puzzle, opening);
  const cutShort = rules.save(begun).slice(0, -3);

  Deno.test(`${game} shares its puzzle, or its moves too`, async () => {
    await using sender = await arcade().visit(linkTo(begun));
    await sender.page.context().grantPermissions([
      "clipboard-read",
      "clipboard-write",
    ]);
    await sender.page.click("#share");
    await shows(sender.page, "#message", "copied");
    const copied = await sender.page.evaluate(() =>
      navigator.clipboard.readText()
    );
    await sender.page.check("#share-moves");
    const withMoves = await sender.page.inputValue("#share-link");

    await using friend = await arcade().visit(copied);
    await reaches(friend.page, puzzle);
    await friend.go(withMoves);
    await reaches(friend.page, begun);
  });

  Deno.test(`${game} sets its game aside for a stranger's link`, async () => {
    const shared = rules.create({ seed: "a stranger" });
    await using visit = await arcade().visit(linkTo(puzzle));
    const { page } = visit;
    await playMoves(page, "keyboard", puzzle, opening);
    await visit.go(linkTo(shared));
    await shows(page, "#notice", "Yours is kept");
    const played = await playMoves(
      page,
      "keyboard",
      shared,
      winningMoves(shared, 1),
    );
    await page.locator("#notice").getByText("Back to my game").click();
    await reaches(page, begun);

    await page.reload();
    await (await savedGames(page, "#unfinished")).click();
    await reaches(page, played);
  });

  Deno.test(`${game} explains a damaged link, and the save outlives it`, async () => {
    await using visit = await arcade().visit(linkTo(puzzle));
    const { page } = visit;
    await playMoves(page, "keyboard", puzzle, opening);
    const before = await allStored(page);
    await visit.go(`${game}/?code=${cutShort}`);
    await shows(page, "#notice", "Part of it is missing");
    await reaches(page, begun);
    assertEquals(await allStored(page), before);

    await page.getByRole("button", { name: "Start a fresh game" }).click();
    await (await savedGames(page, "#unfinished")).click();
    await reaches(page, begun);
  });

  Deno.test(`${game} does not pass a friend's win off as the player's`, async () => {
    const won = after(puzzle, winningMoves(puzzle));
    await using visit = await arcade().visit(linkTo(won));
    const { page } = visit;
    await page.reload();
    await shows(page, "#performer", "Shared game");
    await shows(page, "#outcome", "The shared game was won");
    assert(!(await page.textContent("main"))!.includes(won.outcome!));

    await page.locator("#outcome").getByText("Play it yourself").click();
    await reaches(page, puzzle);
    assert(await page.isHidden("#performer") && await page.isHidden("#result"));
  });

  Deno.test(`${game} shows a link's markup as text`, async () => {
    const named = game === "milk-churns"
      ? milkChurns.start({ ...milkChurns.LEVELS[4]!, name: MARKUP })
      : rules.create({ seed: MARKUP });
    await using visit = await arcade().visit(linkTo(named));
    const { page } = visit;
    await playWell(page, named, 1);
    await shows(page, "#caption", MARKUP);
    assertEquals(await page.locator("img, b").count(), 0);

    await visit.go(`${game}/?code=${encodeURIComponent("<b>bold</b>")}`);
    await shows(page, "#notice", "cannot be opened");
    assertEquals(await page.locator("img, b").count(), 0);

    await page.click("#another");
    await page.click("#unfinished summary");
    await shows(page, "#unfinished", MARKUP);
    assertEquals(await page.locator("img, b").count(), 0);
  });
}

Deno.test("a link can name a seed and a level", async () => {
  await using visit = await arcade().visit(
    "mill-race/?seed=Big+Marrow&level=3",
  );
  await reaches(visit.page, millRace.start("big marrow", 3));
  await visit.go("milk-churns/?level=9");
  await reaches(visit.page, milkChurns.start(9));
  await visit.go("milk-churns/?seed=7&level=2");
  await reaches(visit.page, milkChurns.create({ seed: 7, level: 2 }));
});

Deno.test("every kind of bad link says why in plain words, and stores nothing", async () => {
  const otherGame = cheeseRolling.save(cheeseRolling.start("fete"));
  await using visit = await arcade().visit("");
  for (
    const [query, why] of [
      [`code=${otherGame}`, "It is for Cheese Rolling."],
      ["code=", "It does not hold a game that can be played."],
      ["code=%E0%A4%A", "It does not hold a game that can be played."],
      ["seed=", "The puzzle’s name, its seed, is missing."],
      [`seed=${"x".repeat(300)}`, "The puzzle’s name, its seed, is too long."],
      ["seed=fete&level=6", "There is no level 6, only 1 to 5."],
      ["level=0", "There is no level 0, only 1 to 5."],
      ["level=1.5", "Its level is not a whole number."],
    ] as const
  ) {
    await visit.go(`mill-race/?${query}`);
    assertEquals(
      await visit.page.textContent("#notice p"),
      `This link cannot be opened. ${why}`,
    );
    assertEquals(await allStored(visit.page), {});
  }
});

Deno.test("playing on from a friend's shy changes neither the player's best nor their game", async () => {
  const puzzle = coconutShy.start("fete");
  const theirs = coconutShy.playAll(
    after(puzzle, [[0, 0]]),
    coconutShy.solve(after(puzzle, [[0, 0]]))!.slice(0, 15),
  ).state;
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  const mine = await playWell(page, puzzle, 2);
  await visit.go(linkTo(theirs));
  await playWell(page, theirs, 1);
  await page.reload();
  await shows(page, "#performer", "Shared game");
  assertEquals(await counter(page, "Down"), String(theirs.down + 1));
  assertEquals(await counter(page, "Best"), "2");
  await visit.go(linkTo(puzzle));
  await reaches(page, mine);
});

Deno.test("without a clipboard, the link is selected to copy by hand", async () => {
  await using visit = await arcade().visit("mill-race/", {
    before: () => Object.defineProperty(navigator, "clipboard", {}),
  });
  const { page } = visit;
  await page.click("#share");
  await shows(page, "#message", "Copy the link");
  assertEquals(
    await page.evaluate(() => String(getSelection())),
    await page.inputValue("#share-link"),
  );
});
