// What each game makes of the puzzle that a code states.
import { assert, assertEquals } from "@std/assert";
import { seal } from "../../_shared/envelope.ts";
import { accepted, assertFails } from "../../_shared/testing/results.ts";
import {
  cheeseRolling,
  coconutShy,
  load,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { fc, forAll } from "./plays.ts";

Deno.test("load() gives back a user's own churn level, whatever its name", async () => {
  const amounts = (max: number) =>
    fc.array(fc.integer({ min: 1, max }), { minLength: 3, maxLength: 3 });
  const names = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "Z005a-m1", "<b>\n", "\ud800", "12"),
  );
  await forAll(
    fc.tuple(names, amounts(9), amounts(9), fc.nat(8)),
    100,
    ([name, fill, room, target]) => {
      fc.pre(!fill.includes(target + 1));
      const capacities = fill.map((amount, churn) => amount + room[churn]! - 1);
      const level = milkChurns.createLevel({
        name,
        capacities,
        fill,
        target: target + 1,
      });
      fc.pre(level !== null);
      let state = milkChurns.start(level);
      for (const move of level.solution) {
        state = accepted(milkChurns.play(state, move)).state;
        assertEquals(milkChurns.load(milkChurns.save(state)), {
          ok: true,
          state,
        });
      }
    },
  );
});

Deno.test("load() says what is impossible about a puzzle", () => {
  for (
    const [id, body, cause] of [
      [
        "milk-churns",
        "t-3-3-8-4-2-8-0-0-m",
        "as the target: it must be an amount that pours can reach",
      ],
      [
        "milk-churns",
        "t-4-5-8-5-3-8-0-0-m",
        "as the par: it must be a whole number from 6",
      ],
      ["milk-churns", "t-4-6-10001-5-3-8-0-0-m", "capacity of churn 0"],
      ["milk-churns", "t-4-6-8-5-3-8-0-m", "a list of 3"],
      ["milk-churns", "7-4-6-8-5-3-8-0-0-m", "as the name"],
      ["mill-race", "tfete-6-m", "as the level"],
      ["cheese-rolling", "t-1-m", "as the seed"],
    ] as const
  ) {
    assertFails(load(seal(id, 1, body)), "malformed", cause);
  }
});

Deno.test("load() turns away a part that is missing, extra or misspelt", () => {
  accepted(millRace.load(seal("mill-race", 1, "tfete-1-m")));
  for (
    const body of [
      "tfete-1",
      "tfete-m",
      "tfete-1-1-m",
      "tfete-01-m",
      "tFete-1-m",
      "tZ0066ete-1-m",
      "tfete-1-m0",
      "tfete-1-m-1",
      "tfete-1-m-tmany",
      "tfete-1-mA1",
    ]
  ) {
    assertFails(
      millRace.load(seal("mill-race", 1, body)),
      "malformed",
      "missing, extra or misspelt",
    );
  }
});

Deno.test("load() gives the rules' own reason for an illegal move", () => {
  for (
    const [id, body, index, refusal] of [
      ["milk-churns", "t-4-6-8-5-3-8-0-0-m0101", 1, "target-full"],
      ["mill-race", "tfete-1-m99", 0, "off-grid"],
      ["cheese-rolling", "tfete-1-msx", 1, "unknown-action"],
      ["coconut-shy", "tfete-m000zzz", 1, "invalid-power"],
    ] as const
  ) {
    const loaded = load(seal(id, 1, body));
    assert(!loaded.ok);
    assertEquals([loaded.reason, loaded.index, loaded.refusal], [
      "illegal-move",
      index,
      refusal,
    ]);
  }
});

Deno.test("verify() accepts a lost game", () => {
  const puzzle = cheeseRolling.start("fete");
  const { state } = accepted(
    cheeseRolling.playAll(puzzle, Array(20).fill("stay")),
  );
  assertEquals(state.phase, "lost");
  assertEquals(cheeseRolling.verify(puzzle, cheeseRolling.save(state)), {
    ok: true,
    state,
  });
});

Deno.test("verify() takes no par from the client", () => {
  const level = milkChurns.LEVELS[0]!;
  const padded = milkChurns.start({
    ...level,
    solution: [[0, 1], [1, 0], ...level.solution],
  });
  const code = milkChurns.save(
    milkChurns.playAll(padded, milkChurns.solve(padded)!).state,
  );
  accepted(milkChurns.verify(padded, code));
  assertFails(
    milkChurns.verify(milkChurns.start(1), code),
    "wrong-puzzle",
    "different puzzle",
  );
});

Deno.test("a save keeps best, but it is no part of the puzzle, and verify() takes the server's", () => {
  const boastful = coconutShy.start("fete", { best: 999 });
  const { state } = coconutShy.playAll(boastful, coconutShy.solve(boastful)!);
  const code = coconutShy.save(state);
  assertEquals(coconutShy.load(code), { ok: true, state });
  assertEquals(
    coconutShy.puzzleCode(state),
    coconutShy.save(coconutShy.start("fete")),
  );
  for (const best of [0, 50]) {
    const verified =
      accepted(coconutShy.verify(coconutShy.start("fete", { best }), code))
        .state;
    assertEquals([verified.best, verified.earlierBest], [
      Math.max(best, 18),
      best,
    ]);
  }
});

Deno.test("load() says what is impossible about an own level", () => {
  for (
    const [id, body, cause] of [
      [
        "milk-churns",
        "t-4-6-2-8-5-3-8-0-0-m",
        "as the par: it must be a whole number from 7",
      ],
      ["milk-churns", "t-4-6-1-8-5-3-8-0-0-m", "misspelt"],
      ["mill-race", "2-2-12-0-0-3-1-1-1-t1cc1-m", "no turns join"],
      ["mill-race", "2-2-12-0-0-3-1-0-1-t11cc-m", "already reaches the wheel"],
      [
        "mill-race",
        "2-2-12-0-0-3-1-0-1-t01cz-m",
        "as the kind of the tile at column 1, row 1",
      ],
      ["cheese-rolling", "3-1-0-0-1-t22-t00-m", "cannot catch the cheese"],
      ["cheese-rolling", "2-1-0-0-1-t11-t00-m", "misspelt"],
      ["coconut-shy", "10-6000-n300-0-300-0-t3-m", "not even a perfect game"],
      ["coconut-shy", "5-6000-n300-0-300-0-t3-7000-m", "misspelt"],
      ["coconut-shy", "5-6000-n300-0-300-0-t3-m-0", "misspelt"],
      ["coconut-shy", `5-6000-n300-0-300-0-t3-m-${2 ** 53}`, "misspelt"],
    ] as const
  ) {
    assertFails(load(seal(id, 2, body)), "malformed", cause);
  }
});
