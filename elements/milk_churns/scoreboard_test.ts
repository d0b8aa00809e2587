import { assert, assertEquals } from "@std/assert";
import * as rules from "@village-fete/games/milk-churns";
import { Replay } from "../_shared/frame/review/replay.ts";
import { Phrasebook } from "../_shared/words/phrasebook.ts";
import { stillToDo, warning } from "./scoreboard.ts";
import { words } from "./words.ts";

/** A win whose first pours are the last legal ones that leave a way to win. */
function wanderingWin(puzzle: rules.ChurnsState): rules.ChurnsState {
  let state = puzzle;
  for (let pour = 0; pour < 5; pour++) {
    state = rules.legalMoves(state).map((move) => rules.play(state, move).state)
      .findLast((next) => rules.hint(next)) ?? state;
  }
  return rules.playAll(state, rules.solve(state)!).state;
}

Deno.test("a review gives the fewest pours that remain, after each pour and each better one", () => {
  const book = new Phrasebook(words);
  function assertTold(state: rules.ChurnsState, bestScore: number): void {
    assertEquals(
      stillToDo(state, book, bestScore)().text,
      words.reviewPoursLeft({ pours: rules.solve(state)!.length }),
    );
  }
  for (const grade of [1, 4, 7]) {
    let before = rules.create({ seed: "fete", grade });
    const end = wanderingWin(before);
    const { mistakes } = rules.review(end);
    const replay = new Replay(rules, end);
    assert(mistakes.length > 0);
    for (const [step, move] of rules.history(end).entries()) {
      const best = replay.bestScoreAfter(step)!;
      const mistake = mistakes.find(({ index }) => index === step);
      if (mistake) {
        assertTold(
          rules.play(before, mistake.better).state,
          best + mistake.cost!,
        );
      }
      before = rules.play(before, move).state;
      assertTold(before, best);
    }
  }
});

Deno.test("a dead end has a warning, and the position before it has none", () => {
  const book = new Phrasebook(words);
  const puzzle = rules.create({ seed: "2026-11-28", grade: 6 });
  assertEquals(warning(puzzle, book), undefined);
  assertEquals(
    warning(rules.play(puzzle, [0, 2]).state, book)?.().text,
    "The game cannot be won from here.",
  );
});
