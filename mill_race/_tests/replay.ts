import { assertEquals } from "@std/assert";
import { chance, pick, seededDraw } from "../../_shared/random.ts";
import { accepted, range } from "../../_shared/testing/results.ts";
import { skipAhead } from "../_skip_ahead.ts";
import {
  create,
  hint,
  history,
  ID,
  legalMoves,
  load,
  play,
  playAll,
  save,
} from "../mod.ts";

Deno.test("load() turns and floods as turn() does", () => {
  for (const seed of range(12)) {
    const draw = seededDraw(ID, `${seed}`, "wandering player");
    const fresh = create({ seed, grade: 1 + seed % 3 });
    let state = fresh;
    while (!state.over) {
      const move = chance(draw, 80)
        ? hint(state)
        : pick(draw, legalMoves(state));
      state = accepted(play(state, move!)).state;
    }
    assertEquals(load(save(state)), { ok: true, state });

    // With a move to spare in the log, only the water can stop the quick replay.
    const beforeWater = playAll(fresh, history(state).slice(0, -1)).state;
    assertEquals(skipAhead(fresh, `${state.log}00`), beforeWater);
  }
});
