// A board too large for the screen is zoomed and panned, and neither ever turns a tile.
import { assert, assertEquals } from "@std/assert";
import { millRace, type RaceMove, type RaceState } from "../../mod.ts";
import type { Locator, Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { VAST_BOARD } from "./_extremes.ts";
import { after, linkTo, winningMoves } from "./_games.ts";
import { pointerFor, press, touch } from "./_hands.ts";
import { holds, reaches, settled, shows } from "./_reading.ts";
import { assertApart, assertInPicture, boxOf, middleOf } from "./_seeing.ts";

const arcade = arcadeForTests();

/** WCAG's least size for a target, in pixels. */
const FINGER = 24;

function tileAt(page: Page, [x, y]: RaceMove): Locator {
  return page.locator(`[aria-label^="Column ${x}, row ${y}:"] .turf`);
}

async function tileSize(page: Page): Promise<number> {
  return (await boxOf(tileAt(page, [0, 0]))).width;
}

/** Pans to the corner that is furthest from a tile, so that it is out of sight. */
function lookAwayFrom(
  page: Page,
  { board }: RaceState,
  [x, y]: RaceMove,
): Promise<void> {
  return page.locator("#field").evaluate(
    (field, { right, down }) =>
      field.scrollTo(
        right ? field.scrollWidth : 0,
        down ? field.scrollHeight : 0,
      ),
    { right: x < board.width / 2, down: y < board.height / 2 },
  );
}

Deno.test("a board of an easy, a middling or the hardest grade opens on a phone with its sluice in view and tiles fit for a finger", async () => {
  await using page = await arcade().visit("", { phone: true });
  for (const grade of [1, 4, 7]) {
    const puzzle = millRace.create({ seed: "fete", grade });
    await page.goto(linkTo(puzzle));
    await settled(page);
    assert(await tileSize(page) >= FINGER, `Grade ${grade}`);
    const { x, y } = puzzle.board.sluice;
    await assertInPicture(tileAt(page, [x, y]));
  }
});

Deno.test("the largest dailies open on a phone with most of their wheel and all of their sluice and first tile in view, and no number on the sluice", async () => {
  await using page = await arcade().visit("", { phone: true });
  for (const day of ["12-06", "12-13", "12-20", "12-26", "12-27"]) {
    await page.goto(`mill-race/?day=2026-${day}`);
    await settled(page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const sluice = page.locator('#landscape [href="#sluice"]');
    await assertInPicture(page.locator('.tile[tabindex="0"]'));
    await assertInPicture(sluice);
    const [wheel, field] = [
      await boxOf(page.locator(".wheel")),
      await boxOf(page.locator("#field")),
    ];
    const cut = Math.max(
      field.left - wheel.left,
      wheel.right - field.right,
      field.top - wheel.top,
      wheel.bottom - field.bottom,
    );
    assert(cut < wheel.width / 2, `${day}: ${cut} pixels of the wheel are cut`);
    for (const number of await page.locator("#rulers text").all()) {
      await assertApart(number, sluice);
    }
  }
});

Deno.test("a screen reader's press turns a tile that is too small to tap", async () => {
  await using page = await arcade().visit(linkTo(VAST_BOARD), { phone: true });
  await page.tap("#whole-board");
  const move = millRace.hint(VAST_BOARD)!;
  // As Chromium sends it: a mouse's events, at the tile itself.
  const asMouse = { pointerType: "mouse", isPrimary: true };
  const tile = tileAt(page, move).locator("..");
  await tile.dispatchEvent("pointerdown", asMouse);
  await tile.dispatchEvent("pointerup", asMouse);
  await tile.dispatchEvent("click", { ...asMouse, detail: 1 });
  await reaches(page, after(VAST_BOARD, [move]));
});

for (const hand of ["mouse", "touch"] as const) {
  Deno.test(`a pan by ${hand} moves the board and turns nothing, and the next press does`, async () => {
    await using page = await arcade().visit(linkTo(VAST_BOARD), {
      phone: hand === "touch",
    });
    await settled(page);
    await lookAwayFrom(page, VAST_BOARD, [31, 31]);
    const before = await boxOf(tileAt(page, [0, 0]));
    const { x, y } = await middleOf(page.locator("#field"));
    const pointer = await pointerFor(page, hand);
    await pointer("down", x, y);
    // It ends at rest, or a finger would fling the board.
    for (const way of [20, 50, 90, 90, 90]) {
      await pointer("move", x - way, y - way);
    }
    await pointer("up", x - 90, y - 90);
    const panned = await boxOf(tileAt(page, [0, 0]));
    assert(panned.x < before.x - 50 && panned.y < before.y - 50);
    await holds(page, VAST_BOARD);

    const move = millRace.hint(VAST_BOARD)!;
    await press(hand, tileAt(page, move).locator(".."));
    await reaches(page, after(VAST_BOARD, [move]));
  });
}

Deno.test("a pinch zooms the board, and a double tap on tiny tiles only zooms in on them", async () => {
  await using page = await arcade().visit(linkTo(VAST_BOARD), { phone: true });
  await settled(page);
  const size = await tileSize(page);
  const { x, y } = await middleOf(page.locator("#field"));
  await touch(
    page,
    [40, 60, 70, 80].map((by) => [{ x: x - by, y }, { x: x + by, y }]),
  );
  assert(await tileSize(page) > size * 1.5);
  assertEquals(await page.evaluate(() => visualViewport!.scale), 1);

  await page.tap("#whole-board");
  for (const corner of [0, 31]) {
    await assertInPicture(tileAt(page, [corner, corner]));
  }
  const tile = await middleOf(tileAt(page, [25, 6]));
  await Promise.all([1, 2].map(() => page.touchscreen.tap(tile.x, tile.y)));
  assert(await tileSize(page) >= FINGER);
  await assertInPicture(tileAt(page, [25, 6]));
  await holds(page, VAST_BOARD);
});

Deno.test("the keys zoom, and the view and the rulers follow the cursor", async () => {
  await using page = await arcade().visit(linkTo(VAST_BOARD), { phone: true });
  await settled(page);
  const size = await tileSize(page);
  await page.keyboard.press("+");
  assert(await tileSize(page) > size);
  await page.keyboard.press("-");
  assertEquals(Math.round(await tileSize(page)), Math.round(size));

  const { sluice } = VAST_BOARD.board;
  for (
    const key of [
      sluice.x < 16 ? "ArrowRight" : "ArrowLeft",
      sluice.y < 16 ? "ArrowDown" : "ArrowUp",
    ]
  ) {
    for (let steps = 0; steps < 12; steps++) await page.keyboard.press(key);
  }
  await assertInPicture(page.locator(".tile:focus"));
  const [x, y] = (await page.getAttribute(".tile:focus", "aria-label"))!.match(
    /\d+/g,
  )!;
  await assertInPicture(page.locator(`.column:text-is("${x}")`));
  await assertInPicture(page.locator(`.row:text-is("${y}")`));

  await lookAwayFrom(page, VAST_BOARD, [Number(x), Number(y)]);
  await page.keyboard.press("Space");
  await settled(page);
  await assertInPicture(page.locator(".tile:focus"));
});

Deno.test("a hint and the solver's move are brought into view, and a win shows the whole board", async () => {
  const moves = winningMoves(VAST_BOARD) as RaceMove[];
  const last = moves.at(-1)!;
  const nearly = after(VAST_BOARD, moves.slice(0, -1));
  await using page = await arcade().visit(linkTo(nearly), {
    phone: true,
    stoppedClock: true,
  });
  await settled(page);
  await lookAwayFrom(page, nearly, last);
  await page.tap("#hint");
  await assertInPicture(tileAt(page, last));

  await page.tap("#whole-board");
  await page.tap("#watch");
  await shows(page, "#played-by", "Solver");
  await assertInPicture(page.locator(".hinted .turf"));
  assert(await tileSize(page) >= FINGER);
  await page.clock.runFor(500);
  await page.locator(".milling").waitFor();
  for (const corner of [0, 31]) {
    await assertInPicture(tileAt(page, [corner, corner]));
  }
});
