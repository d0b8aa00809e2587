// Accessibility, in each of the states that a page can be in.
import { GAMES, milkChurns } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { audit } from "./_audit.ts";
import { FIVE_CHURNS, ODD_SHY, ONE_CORNER, vastHill } from "./_extremes.ts";
import { DAYS, won, wonOn } from "./_fete.ts";
import { after, linkTo, PUZZLES } from "./_games.ts";
import { buttonsFor, playWell, press } from "./_hands.ts";
import { pictures, settled, shows } from "./_reading.ts";
import { DESK, PHONE } from "./_site.ts";

const arcade = arcadeForTests();

// Colours do not change with the screen, so each theme is tried on one.
for (const [phone, { width }] of [[false, DESK], [true, PHONE]] as const) {
  const options = { phone, dark: phone, motion: true };

  Deno.test(`the front page passes axe at ${width} pixels`, async () => {
    const storage = phone ? wonOn(DAYS.friday, DAYS.saturday) : {};
    await using visit = await arcade().visit("", {
      ...options,
      storage,
      stoppedClock: true,
    });
    await visit.page.clock.resume();
    await audit(visit.page, width);
  });

  Deno.test(`a game's page passes axe at ${width} pixels, with every panel open, and won`, async () => {
    const puzzle = PUZZLES[Number(phone)]!;
    await using visit = await arcade().visit(linkTo(puzzle), options);
    const { page } = visit;
    await playWell(page, puzzle, 1);
    await page.click("#restart");
    await audit(page, width);

    await page.click("#message button");
    await visit.go(
      linkTo(GAMES[puzzle.game].create({ seed: "w".repeat(256) })),
    );
    await page.click("#unfinished summary");
    await page.click("#finished summary");
    await page.click("#share");
    await page.click("#hint");
    await audit(page, width);

    await visit.go(linkTo(won(puzzle)));
    await page.click("#share-result");
    await audit(page, width);
  });
}

Deno.test("each game's page passes axe on a phone, with an extreme level", async () => {
  await using visit = await arcade().visit("", { phone: true });
  for (const puzzle of [FIVE_CHURNS, ONE_CORNER, vastHill(1), ODD_SHY]) {
    await visit.go(linkTo(puzzle));
    await settled(visit.page);
    await audit(visit.page, PHONE.width);
  }
});

Deno.test("Tab reaches the churns, and live regions tell a move and then the position", async () => {
  const puzzle = milkChurns.start(1);
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  for (const churn of buttonsFor(puzzle.game, [0, 1])) {
    await press("keyboard", page.locator(churn));
  }
  await pictures(page, after(puzzle, [[0, 1]]));
  await shows(page, '#commentary[aria-live="polite"]', "3 pints");
  await shows(page, '#narration[aria-live="polite"]', "2 of 5");
});
