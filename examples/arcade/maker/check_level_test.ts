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

const DAIRY: ChurnsDraft = { ...CHURNS_DRAFTS.example(), count: 5 };

function onChurns(draft: ChurnsDraft): Verdict {
  return checkLevel({ game: "milk-churns", options: optionsOf(draft) });
}

function onBoard(change: Partial<BoardDraft>, allowedOverPar = 0): Verdict {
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
    name: DAIRY.name,
    capacities: [8, 5, 3, 2, 1],
    target: 4,
    shares: 2,
  })!;
  assertEquals(onChurns(DAIRY), {
    ok: true,
    code: churns.puzzleCode(churns.start(level)),
    par: `${level.solution.length} pours`,
    moves: level.solution,
  });
});

Deno.test("a fault names its box, as the page labels it", () => {
  for (const capacity of ["", "<b>x", "0", "2.5", "10001"]) {
    assertProblem(
      onChurns(withChurn(DAIRY, 3, { capacity })),
      /^Capacity of churn 4 must be a whole number from 1 to 10000\.$/,
      "capacity-4",
    );
  }
  for (
    const [verdict, label, box] of [
      [
        onChurns(withChurn(DAIRY, 2, { fill: "4" })),
        "Fill of churn 3",
        "fill-3",
      ],
      [
        onChurns({ ...DAIRY, target: "x as the name: it must be y" }),
        "Target",
        "target",
      ],
      [onChurns({ ...DAIRY, shares: "6" }), "Shares", "shares"],
      [onChurns({ ...DAIRY, name: "n".repeat(257) }), "Name", "name"],
      [onBoard({}, -1), "Spare turns", "allowed"],
    ] as const
  ) assertProblem(verdict, new RegExp(`^${label} must be .+\\.$`), box);
});

Deno.test("a level that cannot be played says why, in the maker's words", () => {
  assertProblem(
    onChurns({ ...DAIRY, target: "7" }),
    /^No pours.* 7 pints in 2 churns/,
  );
  assertProblem(onBoard({ rows: [] }), /^No turns/);
  assertProblem(
    onBoard({ wheel: { side: "west", along: 1 } }),
    /^The sluice and the wheel are in the same/,
  );
  const joined = onBoard({
    rows: ["", "──────"],
    wheel: { side: "east", along: 1 },
  });
  assertProblem(joined, /Scramble/);
  assert(!joined.ok && joined.heading);
});
