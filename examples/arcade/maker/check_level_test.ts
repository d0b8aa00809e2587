import { assert, assertEquals, assertMatch } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { BOARD_DRAFTS, type BoardDraft, boardOf } from "./board/draft.ts";
import {
  CHURNS_DRAFTS,
  type ChurnsDraft,
  optionsOf,
  withChurn,
} from "./churns/draft.ts";
import type { Verdict } from "./types.ts";
import { checkLevel } from "./check_level.ts";

const FIVE_CHURNS: ChurnsDraft = { ...CHURNS_DRAFTS.example(), count: 5 };

function checkChurns(draft: ChurnsDraft): Verdict {
  return checkLevel({ game: "milk-churns", options: optionsOf(draft) });
}

function checkBoard(change: Partial<BoardDraft>, allowedOverPar = 0): Verdict {
  const board = boardOf({ ...BOARD_DRAFTS.example(), ...change });
  return checkLevel({
    game: "mill-race",
    options: { ...board, allowedOverPar },
  });
}

function assertProblem(verdict: Verdict, message: RegExp, box?: string): void {
  assert(!verdict.ok);
  assertMatch(verdict.message, message);
  assertEquals(verdict.box, box);
}

Deno.test("churns that can be won have the library's par and code", () => {
  const level = churns.createLevel({
    name: FIVE_CHURNS.name,
    capacities: [8, 5, 3, 2, 1],
    target: 4,
    shares: 2,
  })!;
  assertEquals(checkChurns(FIVE_CHURNS), {
    ok: true,
    game: "milk-churns",
    code: churns.puzzleCode(churns.start(level)),
    par: `${level.solution.length} pours`,
    moves: level.solution,
  });
});

Deno.test("a fault names its box, as the page labels it", () => {
  for (const capacity of ["", "<b>x", "0", "2.5", "10001"]) {
    assertProblem(
      checkChurns(withChurn(FIVE_CHURNS, 3, { capacity })),
      /^Capacity of churn 4 must be a whole number from 1 to 10000\.$/,
      "capacity-4",
    );
  }
  for (
    const [verdict, label, box] of [
      [
        checkChurns(withChurn(FIVE_CHURNS, 2, { fill: "4" })),
        "Fill of churn 3",
        "fill-3",
      ],
      [
        checkChurns({ ...FIVE_CHURNS, target: "x as the name: it must be y" }),
        "Target",
        "target",
      ],
      [checkChurns({ ...FIVE_CHURNS, shares: "6" }), "Shares", "shares"],
      [checkChurns({ ...FIVE_CHURNS, name: "n".repeat(257) }), "Name", "name"],
      [checkBoard({}, -1), "Spare turns", "allowed"],
    ] as const
  ) assertProblem(verdict, new RegExp(`^${label} must be .+\\.$`), box);
});

Deno.test("a level that cannot be played says why, in the maker's words", () => {
  assertProblem(
    checkChurns({ ...FIVE_CHURNS, target: "7" }),
    /^No pours.* 7 pints in 2 churns/,
  );
  assertProblem(checkBoard({ rows: [] }), /^No turns/);
  assertProblem(
    checkBoard({ wheel: { side: "west", along: 1 } }),
    /^The sluice and the wheel are in the same/,
  );
  const joined = checkBoard({
    rows: ["", "──────"],
    wheel: { side: "east", along: 1 },
  });
  assertProblem(joined, /Scramble/);
  assert(!joined.ok && joined.heading);
});
