import { assert, assertEquals, assertThrows } from "@std/assert";
import { assertFaults, range } from "../../_shared/testing/results.ts";
import {
  bestScore,
  create,
  createLevel,
  generateLevel,
  hint,
  load,
  play,
  restart,
  save,
  type ShyRound,
  start,
} from "../mod.ts";

const ROUND: ShyRound = {
  distance: 6000,
  coconuts: [{ along: -300, height: -100 }, { along: 300, height: 100 }],
  breezes: [1, -2],
};

Deno.test("createLevel() needs half of a perfect score by default, and gives null above a perfect one", () => {
  assertEquals(createLevel({ rounds: [ROUND] }), { rounds: [ROUND], winAt: 5 });
  assertEquals(createLevel({ rounds: [ROUND, ROUND], winAt: 18 })?.winAt, 18);
  assertEquals(createLevel({ rounds: [ROUND, ROUND], winAt: 19 }), null);
});

Deno.test("createLevel() names what is wrong with a level", () => {
  assertFaults(createLevel, { rounds: [ROUND] }, [
    [
      { rounds: [] },
      RangeError,
      "a list of 0 as the rounds: it must be a list of 1 to 9",
    ],
    [
      { rounds: Array(10).fill(ROUND) },
      RangeError,
      "a list of 10 as the rounds",
    ],
    [
      { rounds: [ROUND, null] },
      TypeError,
      "null as the description of round 2",
    ],
    [{ winAt: 0 }, RangeError, "0 as the coconuts needed to win"],
  ]);
  assertThrows(() => createLevel([] as never), TypeError, "as the options");
});

Deno.test("createLevel() names what is wrong with a round", () => {
  const at = (...centres: number[][]) => ({
    coconuts: centres.map(([along, height]) => ({ along, height })),
  });
  assertFaults(
    (round) => createLevel({ rounds: [ROUND, round] }),
    { ...ROUND, ...at([0, 0], [192, 257]) } as ShyRound,
    [
      [
        { distance: 2999 },
        RangeError,
        "2999 as the distance of round 2: it must be a whole number from 3000 to 12000",
      ],
      [
        at([0, 0]),
        RangeError,
        "a list of 1 as the coconuts of round 2: it must be a list of 2 to 5",
      ],
      [
        at([0, 0], [400.5, 0]),
        RangeError,
        '400.5 as the "along" of coconut 2 of round 2',
      ],
      [
        at([0, 0], [400]),
        TypeError,
        "undefined as the height of coconut 2",
      ],
      [
        at([400, 0], [0, 0]),
        RangeError,
        "coconut 2 of round 2: it is left of coconut 1",
      ],
      [
        at([0, 0], [192, 256]),
        RangeError,
        "its centre must be over 320 mm from that of coconut 1",
      ],
      [
        at([0, 0], [10, 400], [20, 0]),
        RangeError,
        "coconut 3 of round 2: its centre must be over 320",
      ],
      [
        at([0, 0], [1258, 0]),
        RangeError,
        "coconut 2 of round 2: no throw hits it in a breeze of -2. Balls land from -1337 to 1177 mm along, at heights from -374 to 667 mm",
      ],
      [
        at([0, 1600], [400, 0]),
        RangeError,
        "coconut 1 of round 2: no throw hits it",
      ],
      [
        { breezes: [] },
        RangeError,
        "as the breezes of round 2: it must be a list of 1 to 9",
      ],
      [
        { breezes: [0, 4] },
        RangeError,
        "4 as the breeze of ball 2 in round 2: it must be a whole number from -3 to 3",
      ],
    ],
  );
});

Deno.test("the breezes of a round repeat, through all of its bonus balls", () => {
  const breezes: number[] = [];
  for (
    let state = start({ rounds: [ROUND], winAt: 9 });
    !state.over;
    state = play(state, hint(state)!).state
  ) {
    breezes.push(state.breeze);
  }
  assertEquals(breezes, [1, -2, 1, -2, 1, -2, 1, -2, 1]);
});

Deno.test("start() gives an own level no seed, takes a best, and checks the level again", () => {
  const fresh = start({ rounds: [ROUND], winAt: 3 }, { best: 4 });
  assertEquals([fresh.seed, fresh.rounds, fresh.winAt, fresh.best], [
    "",
    [ROUND],
    3,
    4,
  ]);
  const { state } = play(fresh, hint(fresh)!);
  assertEquals(restart(state).state, fresh);
  assertEquals(load(save(state)), { ok: true, state });
  assertThrows(
    () => start({ rounds: [ROUND], winAt: 10 }),
    RangeError,
    "this level: not even a perfect game fells 10",
  );
});

Deno.test("generateLevel() gives a sound level at the nearest and furthest distances", () => {
  for (const [coconuts, perfect] of [[2, 9], [3, 7], [4, 6], [5, 6]] as const) {
    for (const seed of range(10)) {
      const level = generateLevel(seed, {
        distances: [3000, 3500, 12_000],
        coconuts,
        winAt: 3 * perfect,
      });
      assertEquals(createLevel(level), level);
      assertEquals(level.rounds.map(({ distance }) => distance), [
        3000,
        3500,
        12_000,
      ]);
      assertEquals(bestScore(start(level)), 3 * perfect);
    }
  }
});

Deno.test("generateLevel() keeps to the strongest breeze, and by default is like a classic game", () => {
  const breezes = generateLevel(1, { maxBreeze: 1 }).rounds.flatMap((round) =>
    round.breezes
  );
  assertEquals(new Set(breezes), new Set([-1, 0, 1]));
  const level = generateLevel("fete");
  assertEquals(
    level,
    generateLevel(" Fete", {
      distances: [6000, 7500, 9000],
      coconuts: 4,
      maxBreeze: 3,
      winAt: 9,
    }),
  );
  for (const [post, { along, height }] of level.rounds[0]!.coconuts.entries()) {
    assert(
      Math.abs(along - (600 * post - 900)) <= 60 && Math.abs(height) <= 200,
    );
  }
});

Deno.test("generateLevel() names an option that cannot be met", () => {
  assertFaults((options) => generateLevel(1, options), {}, [
    [{ distances: 6000 }, TypeError, "6000 as the distances"],
    [
      { distances: [6000, 12_001] },
      RangeError,
      "12001 as the distance of round 2",
    ],
    [{ coconuts: 6 }, RangeError, "6 as the number of coconuts"],
    [{ maxBreeze: 4 }, RangeError, "4 as the strongest breeze"],
    [
      { winAt: 19 },
      RangeError,
      "19 as the coconuts needed to win: it must be at most 18",
    ],
  ]);
  assertThrows(
    () => generateLevel(1, 3 as never),
    TypeError,
    "3 as the options",
  );
});

Deno.test("create() gives longer rows at higher grades, and no breeze at the first", () => {
  const states = range(7).map((index) =>
    create({ seed: "fete", grade: index + 1 })
  );
  assertEquals(states.map(({ coconuts }) => coconuts.length), [
    3,
    3,
    4,
    4,
    4,
    5,
    5,
  ]);
  assertEquals(
    new Set(states[0]!.rounds!.flatMap(({ breezes }) => breezes)),
    new Set([0]),
  );
});
