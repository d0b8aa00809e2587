import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  accepted,
  assertNoMinusZero,
  assertRefused,
  JUNK,
  range,
} from "../../_shared/testing/results.ts";
import {
  bestScore,
  type ChurnsMove,
  history,
  legalMoves,
  type Level,
  LEVELS,
  play,
  playAll,
  pour,
  restart,
  solve,
  start,
  undo,
} from "../mod.ts";

// Level 5 has churns of 8, 5 and 3 pints, a target of 4 and a par of 7.
const FAIR_SHARES = LEVELS[4]!;
const SHORTEST: ChurnsMove[] = [[0, 1], [1, 2], [2, 0], [1, 2], [0, 1], [1, 2]];
const THERE_AND_BACK: ChurnsMove[] = [[0, 1], [1, 0]];
const after = (...moves: ChurnsMove[]) =>
  accepted(playAll(start(5), moves)).state;

Deno.test("LEVELS are named, begin with the largest churn full, and win at par by their solutions", () => {
  assert(LEVELS.length >= 6);
  assertEquals(new Set(LEVELS.map(({ name }) => name)).size, LEVELS.length);
  LEVELS.forEach((level, index) => {
    assert(level.name);
    assertEquals(level.fill, [Math.max(...level.capacities), 0, 0]);
    const { state } = accepted(playAll(start(index + 1), level.solution));
    assertEquals([state.phase, state.pours, state.par], [
      "won",
      level.solution.length,
      level.solution.length,
    ]);
  });
});

Deno.test("LEVELS cannot be changed by a caller", () => {
  assertThrows(() => (LEVELS[0]!.capacities as number[])[0] = 99, TypeError);
});

Deno.test("start() gives a fresh state that holds par but not the solution", () => {
  assertEquals(start(5), {
    game: "milk-churns",
    phase: "playing",
    over: false,
    score: 7,
    outcome: null,
    level: {
      name: "Fair Shares",
      capacities: [8, 5, 3],
      fill: [8, 0, 0],
      target: 4,
      par: 7,
    },
    fill: [8, 0, 0],
    pours: 0,
    par: 7,
    log: "",
  });
  assertEquals(start(FAIR_SHARES), start(5));
  assertEquals(start(), start(1));
});

Deno.test("start() copies the level that it is given", () => {
  const level = { ...FAIR_SHARES, capacities: [8, 5, 3], fill: [8, 0, -0] };
  const state = start(level);
  level.capacities[0] = level.fill[0] = 1;
  assertEquals(state, start(5));
  assertNoMinusZero(state);
});

Deno.test("start() throws on a level that does not exist", () => {
  assertThrows(
    () => start(0),
    RangeError,
    "Cannot use 0 as the level: it must be a whole number from 1 to 12",
  );
  assertThrows(() => start(13), RangeError, "13");
  assertThrows(() => start(1.5), RangeError, "1.5");
  assertThrows(() => start("1" as never), TypeError, '"1"');
  assertThrows(() => start(null as never), TypeError, "null as the level");
});

Deno.test("start() throws on a level whose solution does not win", () => {
  const withSolution = (solution: unknown) => () =>
    start({ ...FAIR_SHARES, solution } as Level);
  assertThrows(
    withSolution(undefined),
    TypeError,
    "undefined as the solution: it must be a list of pours",
  );
  assertEquals(
    assertThrows(withSolution([[0, 1]]), RangeError).message,
    "Cannot use a list of 1 as the solution: it must be pours that reach the target",
  );
  assertThrows(withSolution([]), RangeError, "reach the target");
  assertThrows(
    withSolution([[0, 1], [0, 1]]),
    RangeError,
    "index 1 is refused as target-full",
  );
  assertThrows(
    withSolution([...SHORTEST, [0, 1]]),
    RangeError,
    "index 6 is refused as already-won",
  );
});

Deno.test("pour() stops when the receiver is full", () => {
  const { state, events } = accepted(pour(start(5), 0, 1));
  assertEquals([state.fill, state.pours, state.score], [[3, 5, 0], 1, 6]);
  assertEquals(events, [{
    type: "poured",
    from: 0,
    to: 1,
    amount: 5,
    fill: [3, 5, 0],
  }]);
});

Deno.test("pour() stops when the source is empty", () => {
  assertEquals(after([0, 2], [2, 1]).fill, [5, 3, 0]);
});

Deno.test("pour() conserves milk and overfills nothing, from every reachable fill", () => {
  for (const level of LEVELS) {
    const states = new Map([[`${level.fill}`, start(level)]]);
    for (const before of states.values()) {
      for (const move of legalMoves(before)) {
        const { state } = accepted(play(before, move));
        assertEquals(
          state.fill.reduce((sum, amount) => sum + amount),
          level.fill[0],
        );
        assert(
          state.fill.every((amount, churn) =>
            amount >= 0 && amount <= level.capacities[churn]!
          ),
        );
        if (!states.has(`${state.fill}`)) states.set(`${state.fill}`, state);
      }
    }
    assert(states.size > 3);
  }
});

Deno.test("pour() refuses an unknown churn", () => {
  const state = start(5);
  assertRefused(
    pour(state, 3, 1),
    state,
    "unknown-churn",
    "There is no churn 3: they are 0, 1 and 2.",
  );
  assertRefused(pour(state, 0, -1), state, "unknown-churn", "no churn -1");
  assertRefused(pour(state, 0.5, 1), state, "unknown-churn", "no churn 0.5");
  for (const junk of JUNK) {
    const fault = typeof junk === "number" ? "no churn" : "A number is needed";
    assertRefused(pour(state, junk, 1), state, "unknown-churn", fault);
    assertRefused(pour(state, 0, junk), state, "unknown-churn", fault);
  }
});

Deno.test("pour() says that a number is needed, and not that its text is no churn", () => {
  const state = start(5);
  assertRefused(
    pour(state, "0" as never, "1" as never),
    state,
    "unknown-churn",
    'A number is needed for the churn, not the text "0".',
  );
});

Deno.test("pour() takes -0 for 0, and puts it in no event or state", () => {
  assertNoMinusZero(accepted(pour(start(5), -0, 1)));
  assertNoMinusZero(accepted(pour(after([0, 1]), 1, -0)));
});

Deno.test("pour() refuses a churn into itself, an empty source and a full receiver", () => {
  const state = after([0, 1]);
  assertRefused(
    pour(state, 0, 0),
    state,
    "same-churn",
    "A churn cannot be poured into itself.",
  );
  assertRefused(
    pour(state, 2, 0),
    state,
    "source-empty",
    "The 3-pint churn is empty.",
  );
  assertRefused(
    pour(state, 0, 1),
    state,
    "target-full",
    "The 5-pint churn is full.",
  );
});

Deno.test("pour() tests its refusals in the stated order", () => {
  const won = after(...SHORTEST);
  assertRefused(
    pour(won, 7, 7),
    won,
    "already-won",
    "The level is already won.",
  );
  const state = start(5);
  assertRefused(pour(state, 7, 7), state, "unknown-churn", "7");
  assertRefused(pour(state, 1, 1), state, "same-churn", "itself");
  assertRefused(pour(state, 1, 0), state, "source-empty", "empty");
});

Deno.test("pour() wins when any of the three churns holds the target", () => {
  for (
    const [capacities, move, target] of [[[8, 5, 2], [0, 1], 3], [[8, 5, 2], [
      0,
      1,
    ], 5], [[8, 5, 2], [0, 2], 2]] as const
  ) {
    const { state, events } = accepted(
      play(
        start({ ...FAIR_SHARES, capacities, target, solution: [move] }),
        move,
      ),
    );
    assertEquals([state.phase, state.over], ["won", true]);
    assertEquals(events.slice(1), [{
      type: "won",
      score: 0,
      outcome: state.outcome!,
    }]);
  }
});

Deno.test("pour() reports a win under, at and over par", () => {
  const result = (
    ...moves: ChurnsMove[]
  ) => [after(...moves).outcome, after(...moves).score];
  assertEquals(result(...SHORTEST), [
    "You measured 4 pints in 6 pours: 1 under par.",
    1,
  ]);
  assertEquals(result(...FAIR_SHARES.solution), [
    "You measured 4 pints in 7 pours: at par.",
    0,
  ]);
  assertEquals(result(...THERE_AND_BACK, ...SHORTEST), [
    "You measured 4 pints in 8 pours: 1 over par.",
    -1,
  ]);
});

Deno.test("pour() loses the game at 100,000 pours, unless that pour wins", () => {
  const long = range(99_994).reduce(
    (state, pours) => play(state, THERE_AND_BACK[pours % 2]!).state,
    start(5),
  );
  assertEquals([solve(long), bestScore(long)], [SHORTEST, 7 - 100_000]);
  assertEquals(accepted(playAll(long, SHORTEST)).state.phase, "won");

  const almost =
    accepted(playAll(long, [...THERE_AND_BACK, ...THERE_AND_BACK, [0, 1]]))
      .state;
  assertEquals([almost.pours, almost.over], [99_999, false]);
  assertEquals([solve(almost), bestScore(almost)], [null, null]);
  const { state } = accepted(pour(almost, 1, 0));
  assertEquals([state.phase, state.over, state.outcome], [
    "lost",
    true,
    "The game is lost at the limit of 100000 moves.",
  ]);
  assertRefused(pour(state, 0, 1), state, "game-over", "over");
  assertRefused(undo(state), state, "game-over", "over");
  assertEquals([solve(state), bestScore(state)], [null, state.score]);
});

Deno.test("undo() restores exactly the previous state, all the way back", () => {
  const moves = FAIR_SHARES.solution;
  let state = after(...moves.slice(0, -1));
  for (let pours = moves.length - 2; pours >= 0; pours--) {
    state = accepted(undo(state)).state;
    assertEquals(state, after(...moves.slice(0, pours)));
  }
});

Deno.test("undo() reports the milk that flows back, which a reverse pour would not match", () => {
  assertEquals(accepted(undo(after([0, 2], [0, 1], [2, 0], [1, 0]))).events, [
    { type: "undone", from: 0, to: 1, amount: 5, fill: [3, 5, 0] },
  ]);
  assertEquals(accepted(undo(after([0, 1], [1, 2], [2, 0]))).events, [
    { type: "undone", from: 0, to: 2, amount: 3, fill: [3, 2, 3] },
  ]);
});

Deno.test("undo() refuses at the start and after a win", () => {
  const fresh = start(5);
  assertRefused(
    undo(fresh),
    fresh,
    "nothing-to-undo",
    "There is no pour to undo.",
  );
  const won = after(...SHORTEST);
  assertRefused(undo(won), won, "already-won", "already won");
});

Deno.test("restart() gives the level fresh, even after a win", () => {
  for (const state of [start(5), after([0, 1]), after(...SHORTEST)]) {
    assertEquals(restart(state), {
      ok: true,
      state: start(5),
      events: [{ type: "restarted" }],
    });
  }
});

Deno.test("play() refuses anything but a pair, unless the level is won", () => {
  const state = start(5);
  for (const junk of JUNK) {
    assertRefused(
      play(state, junk),
      state,
      "invalid-move",
      "A move is [from, to], not ",
    );
  }
  const won = after(...SHORTEST);
  assertRefused(play(won, null as never), won, "already-won", "already won");
});

Deno.test("legalMoves() lists the pours that move milk, in order", () => {
  assertEquals(legalMoves(start(5)), [[0, 1], [0, 2]]);
  assertEquals(legalMoves(after([0, 1], [1, 2])), [[0, 1], [1, 0], [2, 0], [
    2,
    1,
  ]]);
  assertEquals(legalMoves(after([0, 1])), [[0, 2], [1, 0], [1, 2]]);
});

Deno.test("history() leaves out what was undone", () => {
  assertEquals(history(undo(after([0, 1], [1, 2], [2, 0])).state), [[0, 1], [
    1,
    2,
  ]]);
});
