// Accessibility, in each of the states that a page can be in.
import { assertEquals } from "@std/assert";
import { GAMES, milkChurns } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { audit } from "./_audit.ts";
import { DAYS, puzzleOf, won } from "./_fete.ts";
import { after, linkTo, PUZZLES } from "./_games.ts";
import { buttonsFor, playMoves, playWell, press } from "./_hands.ts";
import { pictures, reaches, shows } from "./_reading.ts";
import { DESK, PHONE } from "./_site.ts";

const arcade = arcadeForTests();

Deno.test("a newcomer's front page passes axe", async () => {
  await using page = await arcade().visit("");
  await audit(page, DESK.width);
});

// Colours do not change with the screen, so each theme is tried on one.
for (const [phone, { width }] of [[false, DESK], [true, PHONE]] as const) {
  Deno.test(`a game's page passes axe at ${width} pixels, with every panel open`, async () => {
    const puzzle = PUZZLES[Number(phone)]!;
    await using page = await arcade().visit(linkTo(puzzle), {
      phone,
      dark: phone,
    });
    await playWell(page, puzzle, 1);
    await page.goto(
      linkTo(won(GAMES[puzzle.game].create({ seed: "w".repeat(256) }))),
    );
    for (
      const panel of [
        "#unfinished summary",
        "#finished summary",
        "#share-result",
      ]
    ) {
      await page.click(panel);
    }
    await audit(page, width);
  });
}

for (const [index, { game }] of PUZZLES.entries()) {
  Deno.test(`${game}'s page passes axe, in play and at its end`, async () => {
    const puzzle = puzzleOf(game, DAYS.monday);
    await using page = await arcade().visit(linkTo(puzzle), {
      phone: true,
      dark: index % 2 === 0,
    });
    const begun = await playWell(page, puzzle, 1);
    await audit(page, PHONE.width);
    await playWell(page, begun);
    await audit(page, PHONE.width);
  });
}

Deno.test("the warning of a dead end comes into a live region that was already there", async () => {
  const puzzle = milkChurns.create({ seed: "2026-11-28", grade: 6 });
  await using page = await arcade().visit(linkTo(puzzle));
  await reaches(page, puzzle);
  // A role finds only what a screen reader is told of.
  const region = page.getByRole("status").and(page.locator("#warning"));
  assertEquals(await region.allTextContents(), [""]);
  await playMoves(page, "keyboard", puzzle, [[0, 2]]);
  await region.filter({ hasText: "cannot be won" }).waitFor();
});

Deno.test("Tab reaches the churns, and live regions tell a move and then the position", async () => {
  const puzzle = milkChurns.start(1);
  await using page = await arcade().visit(linkTo(puzzle));
  for (const churn of buttonsFor(puzzle.game, [0, 1])) {
    await press("keyboard", page.locator(churn));
  }
  await pictures(page, after(puzzle, [[0, 1]]));
  await shows(page, '#commentary[aria-live="polite"]', "3 pints");
  await shows(page, '#narration[aria-live="polite"]', "2 of 5");
});
