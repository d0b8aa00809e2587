// Every page plays any level that a code can hold.
import { assert, assertEquals } from "@std/assert";
import { coconutShy } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import {
  FIVE_CHURNS,
  ODD_SHY,
  ONE_CORNER,
  ONE_EDGE,
  TINY_HILL,
  vastHill,
} from "./_extremes.ts";
import { after, linkTo, winningMoves } from "./_games.ts";
import { playMoves, playWell } from "./_hands.ts";
import { holds, reaches, settled, shows } from "./_reading.ts";
import { assertApart, assertInPicture, boxOf } from "./_seeing.ts";
import { ANIMATED, PHONE } from "./_site.ts";

const arcade = arcadeForTests();

Deno.test("five churns, odd boards and the smallest hill fit a phone and are won by touch, and a fifth churn has a key", async () => {
  await using page = await arcade().visit("", { phone: true });
  for (const puzzle of [ONE_EDGE, ONE_CORNER, TINY_HILL, FIVE_CHURNS]) {
    await page.goto(linkTo(puzzle));
    await playMoves(page, "touch", puzzle, winningMoves(puzzle));
    assertEquals(
      await page.evaluate("document.documentElement.scrollWidth"),
      PHONE.width,
    );
  }
  await page.tap("#again");
  await playMoves(page, "keyboard", FIVE_CHURNS, [[0, 4]]);
});

Deno.test("five-figure amounts fit their cards, and each share is marked", async () => {
  const won = after(FIVE_CHURNS, winningMoves(FIVE_CHURNS));
  await using page = await arcade().visit(linkTo(won), { phone: true });
  await settled(page);
  assertEquals(await page.locator(".measured").count(), won.level.shares);
  await assertInPicture(page.locator(".card"));
  const card = await boxOf(page.locator(".card").first());
  for (
    const text of await page.locator(".place").first().locator("text").all()
  ) {
    assert((await boxOf(text)).width < card.width);
  }
});

Deno.test("the mill keeps clear of a sluice on its own edge or corner", async () => {
  await using page = await arcade().visit("", { phone: true });
  const mill = page.locator('#landscape [href="#mill"]');
  for (const puzzle of [ONE_EDGE, ONE_CORNER]) {
    await page.goto(linkTo(puzzle));
    await assertInPicture(mill);
    await assertApart(mill, page.locator('#landscape [href="#sluice"]'));
  }
});

Deno.test("on the largest hill the runner stays in view, with its lane and row", async () => {
  const puzzle = vastHill();
  const moves = winningMoves(puzzle);
  await using page = await arcade().visit("", { phone: true });
  for (const played of [0, moves.length - 2]) {
    const state = after(puzzle, moves.slice(0, played));
    await page.goto(linkTo(state));
    await settled(page);
    assertEquals(await page.isVisible("#far-cheese"), played === 0);
    const { runner } = await playWell(page, state, 1);
    await assertInPicture(page.locator("#runner > circle"));
    await assertInPicture(page.locator(`.row:text-is("${runner.row}")`));
    await assertInPicture(page.locator(`.lane:text-is("${runner.lane}")`));
    assert((await boxOf(page.locator("#runner > circle"))).width > 16);
  }
});

Deno.test("a hill that asks for too quick a pace runs at the quickest, and says so", async () => {
  const puzzle = vastHill(1);
  await using page = await arcade().visit(linkTo(puzzle), ANIMATED);
  await shows(page, "#pace", /0\.15 s.*0\.001 s/);
  await page.click("#go");
  await page.clock.runFor(149);
  await holds(page, puzzle);
  await page.clock.runFor(1);
  await holds(page, after(puzzle, ["down"]));
});

Deno.test("coconuts far below the hand, or close and high, are seen, hinted and hit", async () => {
  await using page = await arcade().visit(linkTo(ODD_SHY), { phone: true });
  let state = ODD_SHY;
  while (state.round === 1 || state.ballsLeft === ODD_SHY.ballsLeft) {
    await reaches(page, state);
    await assertInPicture(page.locator(".coconut, #pennant, #marks use"));
    await page.tap("#hint");
    await assertInPicture(page.locator("#hint-ring.shown"));
    await page.tap("#throw");
    state = after(state, [coconutShy.hint(state)!]);
  }
  await reaches(page, state);
  const cross = await boxOf(page.locator("#marks use"));
  const fallen = state.coconuts.findIndex(({ status }) => status === "down");
  const cup = await boxOf(page.locator('#posts [href="#cup"]').nth(fallen));
  assert(cross.right > cup.left && cross.left < cup.right);
});

Deno.test("the ninth round of a shy still has its guide", async () => {
  const distances = Array(9).fill(12_000);
  const puzzle = coconutShy.start(
    coconutShy.generateLevel("fete", { distances, coconuts: 2 }),
  );
  const last = after(puzzle, Array(8 * puzzle.ballsLeft).fill([0, 0]));
  await using page = await arcade().visit(linkTo(last));
  await reaches(page, last);
  assert((await boxOf(page.locator("#guide"))).height > 100);
});
