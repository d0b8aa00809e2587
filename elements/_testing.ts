// The facts that words are handed in whole games, for the tests of any table of words.
import { assert } from "@std/assert";
import { type AnyState, type GameId, getGame } from "@village-fete/games";
import type { FeteWords } from "./_shared/words/types.ts";

export type AnyWords = FeteWords<AnyState, unknown, unknown, string>;

/** Ends a game that could wander for ever. */
const MOST_STRAY_MOVES = 60;

/** All that a table says of a win, and of a game that strays at two moves in three. */
export function speechOf(
  words: AnyWords,
  game: GameId,
  yours: boolean,
): string[] {
  const rules = getGame(game);
  const speech: string[] = [];
  for (const strayMoves of [0, MOST_STRAY_MOVES]) {
    let before = rules.create({ seed: "fete", grade: 4 });
    for (let turn = 0; !before.over; turn++) {
      const moves = rules.legalMoves(before);
      const hint = rules.hint(before);
      if (hint === null && turn >= strayMoves) break;
      const strays = hint === null || (turn < strayMoves && turn % 3 > 0);
      const move = strays ? moves[turn * 7919 % moves.length]! : hint;
      const result = rules.play(before, move);
      assert(result.ok);
      const { state, events } = result;
      const facts = { before, move, events, state, yours };
      speech.push(
        words.position({ state: before, yours }),
        words.narration(facts),
        words.reviewPlayed(facts),
      );
      if (state.over) speech.push(words.result({ state, yours }));
      before = state;
    }
  }
  return speech;
}
