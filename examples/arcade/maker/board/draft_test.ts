import { assert, assertEquals } from "@std/assert";
import * as rules from "@village-fete/games/mill-race";
import { BOARD_DRAFTS, boardOf } from "./draft.ts";

const { example, fromCode } = BOARD_DRAFTS;

Deno.test("a link gives its board unplayed, and only the first of several", () => {
  const options = { width: 9, height: 4, allowedOverPar: 3 };
  for (
    const [puzzle, noun, allowed] of [
      [rules.start(rules.generateLevel("weir", options)), "level", 3],
      [rules.start("fete", 2), "first board", rules.ALLOWED_OVER_PAR],
    ] as const
  ) {
    const begun = rules.play(puzzle, rules.hint(puzzle)!).state;
    const read = fromCode(rules.save(begun), example());
    assert(read.ok);
    assertEquals([read.noun, read.draft.allowedOverPar], [noun, `${allowed}`]);
    const [opened, wanted] = [boardOf(read.draft), puzzle.board]
      .map((board) => ({ ...board, tiles: board.tiles.map(rules.openSides) }));
    assertEquals(opened, wanted);
  }
});
