// A review shows the move that it describes, and looking at it changes nothing.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { coconutShy, type ShyMove, type ShyState } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { DAYS, flawed, pathOf, playedOn, puzzleOf } from "./_fete.ts";
import { after, linkTo, movesBy, winningMoves } from "./_games.ts";
import { makeMove, playWell, readAim } from "./_hands.ts";
import {
  allStored,
  pictures,
  reaches,
  runUntil,
  savedGames,
  settled,
  shows,
} from "./_reading.ts";
import { assertInView, middleOf } from "./_seeing.ts";

const arcade = arcadeForTests();
const { saturday } = DAYS;
const SHY = coconutShy.start("marrow");
const DROP: ShyMove = [0, 0];

/** A throw that fells one coconut. */
function hitOn(state: ShyState, index: number): ShyMove {
  return coconutShy.legalMoves(state).find((move) =>
    after(state, [move]).coconuts[index]!.status === "down"
  )!;
}

function droppingTheRest(state: ShyState): ShyState {
  return after(state, movesBy(state, () => DROP));
}

async function postNearest(page: Page, selector: string): Promise<number> {
  const { x } = await middleOf(page.locator(selector));
  const cups = await page.locator('#posts [href="#cup"]').all();
  const gaps = (await Promise.all(cups.map(middleOf)))
    .map((cup) => Math.abs(cup.x - x));
  return gaps.indexOf(Math.min(...gaps));
}

Deno.test("a review of the shy leaves the player's aim and storage alone", async () => {
  await using visit = await arcade().visit(linkTo(droppingTheRest(SHY)));
  const { page } = visit;
  await page.keyboard.press("Shift+ArrowUp");
  const [aim, stored] = [await readAim(page), await allStored(page)];
  for (const button of ["open", "mistake", "forward", "losing", "close"]) {
    await page.click(`#review-${button}`);
  }
  assertEquals(await allStored(page), stored);
  await page.click("#again");
  await reaches(page, SHY);
  assertEquals(await readAim(page), aim);
});

Deno.test("each throw of a review is drawn at the coconut that its words name", async () => {
  let state = after(SHY, [DROP]);
  for (const index of [0, 1]) state = after(state, [hitOn(state, index)]);
  await using visit = await arcade().visit(linkTo(droppingTheRest(state)));
  const { page } = visit;
  await page.click("#review-open");
  await shows(page, "#review-heading", "Throw 1 of");
  for (const index of [0, 1]) {
    await page.click("#review-forward");
    await shows(page, "#review-heading", `Throw ${index + 2} of`);
    await shows(page, "#review-played", `coconut ${index + 1}`);
    assertEquals(await postNearest(page, "#marks use"), index);
  }
});

Deno.test("the better throw is the nearest that hits the coconut aimed at, with units", async () => {
  const [power, angle] = hitOn(SHY, 2);
  const missed: ShyMove = [power, Number((angle - 1.5).toFixed(1))];
  const finished = droppingTheRest(after(SHY, [missed]));
  await using visit = await arcade().visit(linkTo(finished));
  const { page } = visit;
  await page.click("#review-open");
  await shows(page, "#review-better", "hits coconut 3");
  assertMatch(await page.innerText("#review-played"), /coconut 3.*\d mm/);
  // The first hit that `legalMoves` lists is the leftmost, and the miss was left of it.
  await shows(
    page,
    "#review-better",
    `power ${power}, ${Math.abs(angle).toFixed(1)}°`,
  );
  assertEquals(await postNearest(page, "#hint-ring circle"), 2);
});

Deno.test("the move that lost a game has its own mark, one press away", async () => {
  const lost = droppingTheRest(SHY);
  const { index } = coconutShy.review(lost).mistakes.find((it) => it.fatal)!;
  await using visit = await arcade().visit(linkTo(lost));
  const { page } = visit;
  await page.click("#review-open");
  assertEquals(await page.locator("#review-marks .losing").count(), 1);
  await page.getByRole("button", { name: "Losing throw" }).click();
  await pictures(page, after(SHY, Array(index).fill(DROP)));
  await shows(page, "#review-heading", `Throw ${index + 1} of`);
  await shows(page, "#review-heading", "put the win out of reach");
});

Deno.test("the heading stays on a move until the board has shown it", async () => {
  await using visit = await arcade().visit(linkTo(droppingTheRest(SHY)), {
    motion: true,
    stoppedClock: true,
  });
  const { page } = visit;
  await page.click("#review-open");
  await page.click("#review-forward");
  await page.clock.runFor(100);
  await shows(page, "#review-heading", "Throw 1 of");
  await runUntil(page, '#stage[aria-busy="false"]');
  await shows(page, "#review-heading", "Throw 2 of");
});

Deno.test("practising again from the same move keeps the finished practice", async () => {
  const puzzle = puzzleOf("milk-churns", saturday);
  await using visit = await arcade().visit(pathOf(puzzle.game, saturday), {
    stoppedClock: true,
    storage: playedOn(saturday, flawed(puzzle)),
  });
  const { page } = visit;
  const begun = after(puzzle, winningMoves(puzzle, 1));
  await page.click("#review-open");
  await page.click("#review-practise");
  const nearly = await playWell(page, begun, winningMoves(begun).length - 1);
  await makeMove(page, "keyboard", nearly, winningMoves(nearly)[0]!);
  await page.click("#again");
  await page.click("#review-open");
  await page.click("#review-practise");
  await playWell(page, begun, 1);
  const finished = await savedGames(page, "#finished");
  assertEquals(await finished.getByText("In practice, you won").count(), 1);
});

Deno.test("messages are seen during a review", async () => {
  const other = puzzleOf("milk-churns", DAYS.friday);
  const puzzle = puzzleOf("milk-churns", saturday);
  await using visit = await arcade().visit(pathOf(puzzle.game, saturday), {
    phone: true,
    stoppedClock: true,
    storage: {
      ...playedOn(saturday, flawed(puzzle)),
      ...playedOn(DAYS.friday, after(other, winningMoves(other, 1))),
    },
  });
  const { page } = visit;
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
