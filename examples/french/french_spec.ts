import { assertEquals } from "@std/assert";
import type { GameId } from "@village-fete/games";
import { type AnyWords, speechOf } from "../../elements/_testing.ts";
import { cheeseRolling } from "./cheese_rolling.js";
import { coconutShy } from "./coconut_shy.js";
import { count } from "./common.js";
import { milkChurns } from "./milk_churns.js";
import { millRace } from "./mill_race.js";

const FRENCH: [GameId, AnyWords][] = [
  ["milk-churns", milkChurns],
  ["mill-race", millRace],
  ["cheese-rolling", cheeseRolling],
  ["coconut-shy", coconutShy],
];

for (const [game, words] of FRENCH) {
  Deno.test(`the French tells all of somebody else's ${game}, with no gap and no "vous"`, () => {
    const faults = speechOf(words, game, false)
      .filter((line) =>
        /^$|undefined|null|NaN|\[object|vous|votre/i.test(line)
      );
    assertEquals(faults, []);
  });
}

Deno.test("count() follows French, in which 0 is singular", () => {
  assertEquals(
    [count(0, "coup"), count(1, "coup"), count(2, "coup"), count(2, "noix")],
    ["0 coup", "1 coup", "2 coups", "2 noix"],
  );
});
