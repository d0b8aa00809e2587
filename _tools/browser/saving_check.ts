// Reloads, links and storage, good and bad.
import { assert, assertEquals } from "@std/assert";
import { cheeseRolling, GAMES, milkChurns, millRace } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { playMoves } from "./_hands.ts";
import { reaches, shows, store, stored } from "./_reading.ts";

const arcade = arcadeForTests();
const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

for (const puzzle of PUZZLES) {
  const { game } = puzzle;
  const rules = GAMES[game];
  const opening = winningMoves(puzzle, 2);
  const begun = after(puzzle, opening);
  const cutShort = rules.save(begun).slice(0, -3);
  const damaged = rules.load(cutShort);
  assert(!damaged.ok);

  Deno.test(`${game} resumes after a reload, and plays on`, async () => {
    await using visit = await arcade().visit(linkTo(puzzle));
    await playMoves(visit.page, "keyboard", puzzle, opening);
    await visit.page.reload();
    await playMoves(visit.page, "keyboard", begun, winningMoves(begun, 1));
  });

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
    await using visit = await arcade().visit(linkTo(begun));
    const { page } = visit;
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
    await page.click("#unfinished summary");
    await page.click("#unfinished button");
    await reaches(page, played);
  });

  Deno.test(`${game} explains a damaged link, and the save outlives it`, async () => {
    await using visit = await arcade().visit(linkTo(begun));
    const { page } = visit;
    await visit.go(`${game}/?code=${cutShort}`);
    await shows(page, "#notice", damaged.message);
    await reaches(page, begun);
    assertEquals(await stored(page, game), rules.save(begun));

    await page.getByRole("button", { name: "Start a fresh game" }).click();
    const fresh = rules.load(await stored(page, game));
    assert(fresh.ok && rules.history(fresh.state).length === 0);
    await reaches(page, fresh.state);
    await page.click("#unfinished summary");
    await page.click("#unfinished button");
    await reaches(page, begun);
  });

  Deno.test(`${game} explains a damaged save, and leaves it until asked`, async () => {
    await using visit = await arcade().visit(`${game}/`);
    const { page } = visit;
    await store(page, game, cutShort);
    await store(page, `${game}:aside`, "not codes at all");
    await page.reload();
    await shows(page, "#notice", damaged.message);
    assertEquals(await stored(page, game), cutShort);
    await page.getByRole("button", { name: "Start a fresh game" }).click();
    assert(rules.load(await stored(page, game)).ok);
    assert(await page.isHidden("#notice"));
  });

  Deno.test(`${game} plays with storage blocked`, async () => {
    await using visit = await arcade().visit(linkTo(puzzle), {
      before: () =>
        Object.defineProperty(globalThis, "localStorage", {
          get(): never {
            throw new DOMException("Blocked", "SecurityError");
          },
        }),
    });
    await playMoves(visit.page, "keyboard", puzzle, opening);
    assert(await visit.page.isVisible("#unsaved"));
    await visit.page.reload();
    await reaches(visit.page, puzzle);
  });

  Deno.test(`${game} shows a link's markup as text`, async () => {
    const named = game === "milk-churns"
      ? milkChurns.start({ ...milkChurns.LEVELS[4]!, name: MARKUP })
      : rules.create({ seed: MARKUP });
    await using visit = await arcade().visit(
      linkTo(after(named, winningMoves(named, 1))),
    );
    const { page } = visit;
    await shows(page, "#caption", MARKUP);
    assertEquals(await page.locator("img, b").count(), 0);

    await visit.go(`${game}/?code=${encodeURIComponent("<b>bold</b>")}`);
    await shows(page, "#notice", "<b>bold</b>");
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

Deno.test("every kind of bad link says why, and stores nothing", async () => {
  const otherGame = cheeseRolling.save(cheeseRolling.start("fete"));
  await using visit = await arcade().visit("");
  for (
    const [query, why] of [
      [`code=${otherGame}`, "cheese-rolling"],
      ["code=", "not a save code"],
      ["code=%E0%A4%A", "not a save code"],
      ["seed=", "seed"],
      [`seed=${"x".repeat(300)}`, "256"],
      ["seed=fete&level=6", "1 to 5"],
      ["level=0", "no level 0"],
      ["level=1.5", "not a whole number"],
    ] as const
  ) {
    await visit.go(`mill-race/?${query}`);
    await shows(visit.page, "#notice", why);
    assertEquals(await stored(visit.page, "mill-race"), null);
  }
});

Deno.test("a link to the puzzle being played carries on with it", async () => {
  const puzzle = millRace.start("fete");
  const begun = after(puzzle, winningMoves(puzzle, 2));
  await using visit = await arcade().visit(linkTo(begun));
  await visit.go(linkTo(puzzle));
  await reaches(visit.page, begun);
  assert(await visit.page.isHidden("#notice"));
});

Deno.test("two tabs do not overwrite each other's games", async () => {
  const [mine, theirs] = [milkChurns.start(5), milkChurns.start(6)];
  await using visit = await arcade().visit(linkTo(mine));
  const tab = await visit.page.context().newPage();
  await visit.go(linkTo(theirs), tab);
  const inTab = await playMoves(
    tab,
    "keyboard",
    theirs,
    winningMoves(theirs, 1),
  );
  await tab.close();
  await playMoves(visit.page, "keyboard", mine, winningMoves(mine, 2));
  await visit.go(linkTo(theirs));
  await reaches(visit.page, inTab);
});

Deno.test("a full store does not stop the game", async () => {
  const puzzle = milkChurns.start(1);
  await using visit = await arcade().visit("milk-churns/", {
    before: () => {
      Storage.prototype.setItem = (): never => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    },
  });
  await playMoves(visit.page, "mouse", puzzle, winningMoves(puzzle));
  assert(await visit.page.isVisible("#unsaved"));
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
