import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import {
  describe,
  hint,
  narrate,
  play,
  playAll,
  RULES,
  type ShyState,
  solve,
  start,
  toText,
} from "../mod.ts";

const ROUND = {
  distance: 6000,
  coconuts: [{ along: -900, height: 200 }, { along: -310, height: -40 }, {
    along: 0,
    height: -200,
  }, { along: 950, height: 60 }],
  breezes: [0, 0, -2],
};
const FRESH = start({ rounds: [ROUND, ROUND], winAt: 5 }, { best: 7 });
const HIT_SECOND = [21, -3] as const;
const WOBBLE_THIRD = [10, 1] as const;
const STATE = playAll(FRESH, [HIT_SECOND, WOBBLE_THIRD]).state;

Deno.test("toText() draws each coconut at its height", () => {
  assertEquals(toText(STATE).split("\n"), [
    "Round 1, balls 3, down 1, best 7",
    "Distance 6000, breeze -2",
    "        (O)",
    "         |                      (O)",
    "         |       _               |",
    "         |       |               |",
    "         |       |      (~)      |",
    "         |       |       |       |",
    "coconut  1       2       3       4",
    "along   -900    -310    0       950",
    "height  200     -40     -200    60",
  ]);
});

Deno.test("toText() shows coconuts that are metres apart in height", () => {
  const coconuts = [{ along: 0, height: -4400 }, { along: 0, height: -400 }];
  const text = toText(
    start({ rounds: [{ distance: 12_000, coconuts, breezes: [0] }], winAt: 1 }),
  );
  assertEquals([text.match(/\(O\)/g)?.length, text.split("\n").length], [
    2,
    17,
  ]);
});

Deno.test("describe() gives the task, the standing coconuts and enough to aim by", () => {
  assertEquals(
    describe(STATE),
    "Round 1: 3 balls left, 1 coconut down. The breeze will take this ball 80 mm left. You need 5 by the end of round 2. " +
      "Coconut 1 is 900 mm left at height 200 mm; 3 is straight ahead at height -200 mm, wobbled; 4 is 950 mm right at height 60 mm. " +
      "Each degree moves the ball 105 mm. Power 20 gives height -49 mm, and 30 gives 83 mm.",
  );
  assertStringIncludes(describe(FRESH), "There is no breeze.");
  assertStringIncludes(
    describe(playAll(FRESH, solve(FRESH)!.slice(0, 5)).state),
    "That is enough for a prize.",
  );
  assertStringIncludes(
    describe(start("fete")),
    "You need 9 by the end of round 3.",
  );
});

Deno.test("describe() gives the outcome and the best at the end", () => {
  const { state } = playAll(FRESH, Array(10).fill([100, 0]));
  assertEquals(
    describe(state),
    "Too few for a prize: 0 coconuts down. Your best is 7.",
  );
  const firstGame = playAll(start("fete"), Array(15).fill([100, 0])).state;
  assertEquals(describe(firstGame), firstGame.outcome);
});

Deno.test("narrate() says where a ball went, and which way it missed the nearest coconut that stands", () => {
  assertEquals(
    narrate(FRESH, [100, 12]),
    "The ball passes 1257 mm right at height 667 mm, and misses coconut 4: 307 mm too far right and 607 mm too high.",
  );
  assertEquals(
    narrate(FRESH, [0, 0]),
    "The ball passes straight ahead at height -374 mm, and misses coconut 3: 174 mm too low.",
  );
  assertStringIncludes(
    narrate(STATE, HIT_SECOND),
    "misses coconut 3: 394 mm too far left",
  );
});

Deno.test("narrate() tells a hit, a wobble, a bonus ball, a new round and the ending", () => {
  assertEquals(
    narrate(FRESH, [11, -1.3]),
    "The ball wobbles coconut 3: 136 mm too far left.",
  );
  assertEquals(narrate(FRESH, HIT_SECOND), "The ball knocks coconut 2 off.");
  assertEquals(
    narrate(FRESH, WOBBLE_THIRD),
    "The ball wobbles coconut 3: 105 mm too far right.",
  );
  assertEquals(
    narrate(play(FRESH, WOBBLE_THIRD).state, WOBBLE_THIRD),
    "The ball wobbles coconut 3 again, and it falls.",
  );

  const moves = solve(FRESH)!;
  const ball = (index: number) => {
    const state: ShyState = playAll(FRESH, moves.slice(0, index)).state;
    return narrate(state, hint(state)!);
  };
  assert(
    ball(3).endsWith(
      "off. The row is cleared and set up again, and you earn a bonus ball.",
    ),
  );
  assert(
    ball(5).endsWith("off. Round 2 begins, 6 m from the posts."),
  );
  assert(ball(11).endsWith("off. You win a prize! 12 coconuts down."));
});

Deno.test("narrate() gives a distance in metres, to the millimetre", () => {
  for (
    const [distance, said] of [[7500, "7.5 m"], [6001, "6.001 m"]] as const
  ) {
    const fresh = start({ rounds: [ROUND, { ...ROUND, distance }], winAt: 5 });
    const { state } = playAll(fresh, Array(4).fill([100, 0]));
    assertStringIncludes(narrate(state, [100, 0]), `begins, ${said} from`);
  }
});

Deno.test("RULES has the goal, a move, the window, the score and the legend", () => {
  for (
    const part of [
      "A round is 5 balls",
      "power from 0 to 100",
      "within 80 mm of",
      "Your best is the most",
      "The score is",
      "(~) has wobbled",
    ]
  ) {
    assertStringIncludes(RULES, part);
  }
});
