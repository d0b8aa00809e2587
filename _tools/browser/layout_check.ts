// The parts of each picture are where the words say, and hide nothing.
import { assert, assertEquals } from "@std/assert";
import { cheeseRolling, milkChurns, millRace } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { after, linkTo, winningMoves } from "./_games.ts";
import { settled, shows } from "./_reading.ts";
import { boxOf } from "./_seeing.ts";

const arcade = arcadeForTests();

Deno.test("Resume fits its button on a phone", async () => {
  const paused = after(cheeseRolling.start("fete"), ["down"]);
  await using visit = await arcade().visit(linkTo(paused), {
    phone: true,
    motion: true,
  });
  await shows(visit.page, "#pause", "Resume");
  const button = visit.page.locator("#pause");
  assert(await button.evaluate((it) => it.scrollWidth <= it.clientWidth));
});

Deno.test("the result card never hides the wheel", async () => {
  const puzzles = Array.from(
    { length: 12 },
    (_, seed) => millRace.start(seed, 5),
  );
  assert(puzzles.some(({ board }) => board.wheel.side === "south"));
  for (const phone of [true, false]) {
    await using visit = await arcade().visit("", { phone });
    const { page } = visit;
    for (const puzzle of puzzles) {
      await visit.go(linkTo(after(puzzle, winningMoves(puzzle))));
      await page.locator("#outcome").waitFor();
      const card = await boxOf(page.locator("#outcome"));
      const wheel = await boxOf(page.locator(".wheel"));
      assert(card.bottom <= wheel.top || card.top >= wheel.bottom, puzzle.seed);
    }
  }
});

Deno.test("a hinted tile is in line with the column and row that the hint names", async () => {
  const puzzle = millRace.start("fete", 3);
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  await page.click("#hint");
  await shows(page, "#message", "Hint:");
  const [x, y] = (await page.innerText("#message")).match(/\d+/g)!;
  const tile = await boxOf(page.locator(".hinted .turf"));
  const column = await boxOf(page.locator(`#rulers .column:text-is("${x}")`));
  const row = await boxOf(page.locator(`#rulers .row:text-is("${y}")`));
  assert(column.left > tile.left && column.right < tile.right);
  assert(row.top > tile.top && row.bottom < tile.bottom);
});

Deno.test("the row of a catch is numbered beside the runner", async () => {
  const puzzle = cheeseRolling.start("fete");
  const won = after(puzzle, winningMoves(puzzle));
  await using visit = await arcade().visit(linkTo(won));
  const { page } = visit;
  await settled(page);
  const runner = await boxOf(page.locator("#runner > circle"));
  const row = await boxOf(page.locator(`.row:text-is("${won.runner.row}")`));
  assert(row.top > runner.top && row.bottom < runner.bottom);
});

Deno.test("each churn shows the key that picks it", async () => {
  await using visit = await arcade().visit(linkTo(milkChurns.start(5)));
  const { page } = visit;
  for (const place of await page.locator(".place").all()) {
    const key = await place.locator("+ .key").textContent();
    await page.keyboard.press(key!);
    assertEquals(await place.getAttribute("aria-pressed"), "true");
    await page.keyboard.press("Escape");
  }
  assertEquals(await page.locator(".key").count(), 3);
});
