// Accessibility, in each of the states that a page can be in.
import { assert } from "@std/assert";
import { GAMES, milkChurns, millRace } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { audit } from "./_audit.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { playWell, press } from "./_hands.ts";
import { reaches, shows } from "./_reading.ts";
import { DESK, PHONE } from "./_site.ts";

const arcade = arcadeForTests();

for (
  const [screen, { width }] of Object.entries({ desk: DESK, phone: PHONE })
) {
  const phone = screen === "phone";
  // Colours do not change with the screen, so each theme is tried on one.
  const dark = phone;

  Deno.test(`the front page passes axe on a ${screen}`, async () => {
    await using visit = await arcade().visit("", { phone, dark });
    await audit(visit.page, width);
  });

  for (const puzzle of PUZZLES) {
    const { game } = puzzle;
    Deno.test(`${game} passes axe on a ${screen}: fresh, with every panel open, and won`, async () => {
      await using visit = await arcade().visit(linkTo(puzzle), {
        phone,
        dark,
        motion: true,
      });
      const { page } = visit;
      await audit(page, width);

      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.reload();
      await playWell(page, puzzle, 1);
      await page.click("#restart");
      await audit(page, width);

      await page.click("#message button");
      await visit.go(linkTo(GAMES[game].create({ seed: "w".repeat(256) })));
      await page.click("#unfinished summary");
      await page.click("#finished summary");
      await page.click("#share");
      await page.click("#hint");
      await audit(page, width);

      await visit.go(linkTo(after(puzzle, winningMoves(puzzle))));
      await page.locator("#outcome").waitFor();
      await audit(page, width);
    });
  }
}

Deno.test("the largest board's tiles are big enough for a finger at 360 pixels", async () => {
  const puzzle = millRace.start("fete", 5);
  await using visit = await arcade().visit(linkTo(puzzle), { phone: true });
  const box = await visit.page.locator(".tile .turf").first().boundingBox();
  assert(box && box.width >= 24 && box.height >= 24);
});

Deno.test("the position is spoken by a live region, and Tab reaches the churns", async () => {
  const puzzle = milkChurns.start(1);
  await using visit = await arcade().visit(linkTo(puzzle));
  const { page } = visit;
  for (const name of ["5 of 5 pints", "0 of 3 pints"]) {
    await press("keyboard", page.getByRole("button", { name }));
  }
  const poured = after(puzzle, [[0, 1]]);
  await reaches(page, poured);
  await shows(page, '[aria-live="polite"]', milkChurns.describe(poured));
});
