// A review of the shy shows the throw that it describes, and looking at it changes nothing.
import { assertEquals } from "@std/assert";
import { coconutShy, type ShyMove, type ShyState } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { after, linkTo, movesBy } from "./_games.ts";
import { readAim } from "./_hands.ts";
import { allStored, AT_REST, pictures, runUntil, shows } from "./_reading.ts";
import { middleOf } from "./_seeing.ts";

const arcade = arcadeForTests();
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

Deno.test("each throw is drawn at its coconut, the losing one is a press away, and the aim stays", async () => {
  const [power, angle] = hitOn(SHY, 2);
  let state = after(SHY, [[power, Number((angle - 1.5).toFixed(1))]]);
  for (const index of [0, 1]) state = after(state, [hitOn(state, index)]);
  const lost = droppingTheRest(state);
  await using page = await arcade().visit(linkTo(lost));
  await page.keyboard.press("Shift+ArrowUp");
  const [aim, stored] = [await readAim(page), await allStored(page)];
  await page.click("#review-open");
  await shows(page, "#review-better", "coconut 3");
  assertEquals(await postNearest(page, "#hint-ring circle"), 2);
  for (const index of [0, 1]) {
    await page.click("#review-forward");
    await shows(page, "#review-played", `coconut ${index + 1}`);
    assertEquals(await postNearest(page, "#marks use"), index);
  }

  const { index } = coconutShy.review(lost).mistakes.find((it) => it.fatal)!;
  assertEquals(await page.locator("#review-marks .losing").count(), 1);
  await page.click("#review-losing");
  await pictures(page, after(SHY, coconutShy.history(lost).slice(0, index)));
  await page.click("#review-close");
  assertEquals(await allStored(page), stored);
  await page.click("#again");
  assertEquals(await readAim(page), aim);
});

Deno.test("the heading stays on a move until the board has shown it", async () => {
  await using page = await arcade().visit(linkTo(droppingTheRest(SHY)), {
    motion: true,
    stoppedClock: true,
  });
  await page.click("#review-open");
  await page.click("#review-forward");
  await page.clock.runFor(100);
  await shows(page, "#review-heading", "Throw 1 of");
  await runUntil(page, AT_REST);
  await shows(page, "#review-heading", "Throw 2 of");
});
