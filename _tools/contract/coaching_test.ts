// What every game's coach and words keep to.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { accepted, JUNK } from "../../_shared/testing/results.ts";
import type { AnyMove, Mistake } from "../../mod.ts";
import { followHints } from "./players.ts";
import { FULL_GAMES, propertiesOf } from "./plays.ts";

const STRAY_VALUE = /undefined|NaN|null|false|\[object/;

/** About twenty seconds of speech. */
const LONGEST_DESCRIPTION = 520;

for (const game of FULL_GAMES) {
  const property = propertiesOf(game);

  property(
    "following hint() ends on bestScore(), which is null only at a dead end",
    (state) => {
      const best = game.bestScore(state);
      if (best === null) {
        assertEquals([game.ID, state.over, game.solve(state)], [
          "milk-churns",
          false,
          null,
        ]);
      } else {
        assertEquals(followHints(game, state).score, best);
      }
    },
  );

  property(
    "review() lists just the moves that lowered bestScore(), with the hint before each",
    (state, positions) => {
      const mistakes = game.history(state).flatMap(
        (move, index): Mistake<AnyMove>[] => {
          const [before, after] = [positions[index]!, positions[index + 1]!];
          const [bestBefore, bestAfter] = [
            game.bestScore(before),
            game.bestScore(after),
          ];
          if (bestBefore === null || bestBefore === bestAfter) return [];
          return [{
            index,
            move,
            better: game.hint(before)!,
            cost: bestAfter === null ? null : bestBefore - bestAfter,
            fatal: game.solve(before) !== null && game.solve(after) === null,
          }];
        },
      );
      assertEquals(game.review(state), {
        best: game.bestScore(positions[0]!)!,
        mistakes,
      });
    },
  );

  property(
    "the best, minus the costs of the mistakes, is the bestScore() of the reviewed state",
    (state) => {
      const { best, mistakes } = game.review(state);
      const costs = mistakes.map(({ cost }) => cost);
      assert(costs.every((cost) => cost === null || cost > 0));
      const left = costs.includes(null)
        ? null
        : costs.reduce((score: number, cost) => score - cost!, best);
      assertEquals(left, game.bestScore(state));
      assertEquals(
        mistakes.filter(({ fatal }) => fatal).length,
        game.solve(state) ? 0 : 1,
      );
    },
  );

  property(
    "toText() and describe() give text with no stray value, and describe() is short",
    (state) => {
      const description = game.describe(state);
      for (const text of [game.toText(state), description]) {
        assert(text && !STRAY_VALUE.test(text), text);
      }
      assertStringIncludes(description, state.outcome ?? "");
      assert(description.length <= LONGEST_DESCRIPTION, description);
    },
  );

  property(
    "narrate() tells every move and its ending, and gives a refusal's message",
    (state, positions) => {
      for (const [index, move] of game.history(state).entries()) {
        const text = game.narrate(positions[index]!, move);
        assert(/^[A-Z].*[.!]$/.test(text) && !STRAY_VALUE.test(text), text);
        assertStringIncludes(
          text,
          accepted(game.play(positions[index]!, move)).state.outcome ?? "",
        );
      }
      for (const junk of JUNK) {
        const refusal = game.play(state, junk);
        assertEquals(game.narrate(state, junk), !refusal.ok && refusal.message);
      }
    },
  );

  Deno.test(`${game.ID}: RULES is plain text that speaks of a move, the score and the picture`, () => {
    assert(!STRAY_VALUE.test(game.RULES));
    for (const topic of ["A move", "score", "In the picture"]) {
      assertStringIncludes(game.RULES, topic);
    }
  });
}
