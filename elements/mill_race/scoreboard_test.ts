import { assertEquals } from "@std/assert";
import * as rules from "@village-fete/games/mill-race";
import { spareIn } from "./scoreboard.ts";

Deno.test("the turns to spare are those left after the best finish", () => {
  const puzzles = [
    rules.create({ seed: "2026-12-26", grade: 6 }),
    rules.create({ seed: "2026-12-26", grade: 1 }),
    rules.start("fete", 4),
  ];
  let hopeless = 0;
  for (let state of puzzles) {
    const allowed = state.allowedOverPar ?? rules.ALLOWED_OVER_PAR;
    for (let turn = 0; turn < 30 && !state.over; turn++) {
      const best = rules.solve(state);
      const end = best && rules.playAll(state, best).state;
      assertEquals(spareIn(state), end ? allowed - end.overPar : -1);
      if (!best) hopeless++;
      const moves = rules.legalMoves(state);
      const move = turn % 3 === 1 && best?.[0] || moves[turn % moves.length]!;
      state = rules.play(state, move).state;
    }
  }
  assertEquals(hopeless > 0, true);
});
