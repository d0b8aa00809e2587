// Sharing a result.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { coconutShy } from "../../mod.ts";
import { titleOf } from "../../examples/titles.ts";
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
} from "./_fete.ts";
import { after, movesBy, PUZZLES, winningMoves } from "./_games.ts";
import { playMoves, playWell } from "./_hands.ts";
import { reaches, shows } from "./_reading.ts";
import { PHONE } from "./_site.ts";

const arcade = arcadeForTests();
const { saturday, sunday } = DAYS;

/** Stands in for a phone's share sheet. It does as the page's `data-sheet` says. */
function addShareSheet(): void {
  navigator.share = (data) => {
    const { dataset } = document.body;
    if (dataset.sheet) {
      return Promise.reject(new DOMException("", dataset.sheet));
    }
    dataset.shared = data?.text;
    return Promise.resolve();
  };
}

for (const { game } of PUZZLES) {
  Deno.test(`a ${game} result gives a friend who is a day behind the same puzzle and date`, async () => {
    const puzzle = puzzleOf(game, sunday);
    await using sender = await arcade().visit(`${game}/?day=today`, {
      phone: true,
      stoppedClock: true,
      timeZone: AHEAD,
      storage: playedOn(sunday, won(puzzle)),
      before: addShareSheet,
    });
    await sender.page.tap("#share-result");
    const text = await sender.page.getAttribute("body", "data-shared");
    const [title, date, result, link, ...rest] = text!.split("\n");
    assertStringIncludes(title!, titleOf(game));
    assertEquals(date, "Sunday 22 June 2031, grade 7");
    assertStringIncludes(result!, "Perfect");
    assert(link!.endsWith(pathOf(game, sunday)));
    assertEquals(rest, []);

    await using friend = await arcade().visit(link!, {
      stoppedClock: true,
      timeZone: "Pacific/Honolulu",
    });
    await reaches(friend.page, puzzle);
    await shows(friend.page, "#caption", date!);

    await sender.page.check("#share-moves");
    await friend.go(await sender.page.inputValue("#share-link"));
    await shows(friend.page, "#performer", "Shared game");
    await friend.page.click("#again");
    await reaches(friend.page, puzzle);
    await shows(friend.page, "#caption", date!);
  });
}

Deno.test("a dismissed sheet copies nothing, and a broken one copies the first result", async () => {
  const puzzle = puzzleOf("milk-churns", saturday);
  await using visit = await arcade().visit(pathOf(puzzle.game, saturday), {
    phone: true,
    stoppedClock: true,
    storage: playedOn(saturday, flawed(puzzle)),
    before: addShareSheet,
  });
  const { page } = visit;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.tap("#again");
  await playWell(page, puzzle);
  const shareWith = async (error: string): Promise<void> => {
    await page.evaluate((name) => document.body.dataset.sheet = name, error);
    await page.tap("#share");
  };
  const readClipboard = (): Promise<string> =>
    page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await shareWith("AbortError");
  assertEquals(await readClipboard(), "untouched");
  await shareWith("NotAllowedError");
  await shows(page, "#message", "The result is copied");
  const copied = await readClipboard();
  assertStringIncludes(copied, "Won:");
  assertStringIncludes(copied, "On a later try");
  await page.clock.resume();
  await audit(page, PHONE.width);
});

Deno.test("hints and the solver survive a reload, and show in the result, its card and its text", async () => {
  const puzzle = puzzleOf("milk-churns", saturday);
  const helps = {
    "#hint": "Won with 2 hints",
    "#watch": "Won after watching the solver",
  };
  for (const [button, verdict] of Object.entries(helps)) {
    await using visit = await arcade().visit(pathOf(puzzle.game, saturday), {
      stoppedClock: true,
    });
    const { page } = visit;
    let state = puzzle;
    for (let moves = 0; moves < 2; moves++) {
      await page.click(button);
      await page.reload();
      state = await playWell(page, state, 1);
    }
    await playWell(page, state);
    await shows(page, "#outcome", verdict);
    await page.click("#share-result");
    assertStringIncludes(
      await page.inputValue("#share-text"),
      `🏵️ ${verdict}:`,
    );
    await page.click("#onward");
    await shows(page, "#milk-churns .standing", verdict);
  }
});

Deno.test("a later try changes neither the result, its shared moves nor what its card opens", async () => {
  const puzzle = coconutShy.create(DAYS.monday);
  const first = after(puzzle, winningMoves(puzzle));
  await using visit = await arcade().visit(pathOf(puzzle.game, DAYS.monday), {
    stoppedClock: true,
    storage: playedOn(DAYS.monday, first),
  });
  const { page } = visit;
  await page.clock.resume();
  await page.click("#again");
  await page.click("#hint");
  await playMoves(page, "keyboard", puzzle, movesBy(puzzle, () => [0, 0]));
  await page.click("#share-result");
  await page.check("#share-moves");
  const text = await page.inputValue("#share-text");
  assertStringIncludes(text, "🏆 Perfect:");
  assert(text.endsWith(coconutShy.save(first)));
  await visit.go(`?day=${DAYS.monday.seed}`);
  await page.getByRole("link", { name: "Review or share" }).click();
  await reaches(page, first);
});
