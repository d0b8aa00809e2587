import { assertEquals } from "@std/assert";
import * as rules from "@village-fete/games/cheese-rolling";
import { Phrasebook } from "../_shared/words/phrasebook.ts";
import { warning } from "./scoreboard.ts";
import { words } from "./words.ts";

Deno.test("the warning comes when the win is lost, before the cheese is past", () => {
  const puzzle = rules.create({ seed: "2026-12-26", grade: 6 });
  const warningAfter = (...moves: rules.HillMove[]): string | undefined =>
    warning(rules.playAll(puzzle, moves).state, new Phrasebook(words))?.().text;
  assertEquals(warningAfter(rules.hint(puzzle)!), undefined);
  assertEquals(
    warningAfter("right", "right"),
    "The cheese can no longer be caught.",
  );
});
