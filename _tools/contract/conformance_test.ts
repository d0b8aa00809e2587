// The contract that every game in GAMES keeps. A new game gets these tests by being there.
// `deno task test:long` passes a far larger number of moves.
import {
  assert,
  assertEquals,
  assertNotEquals,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import { stub } from "@std/testing/mock";
import { type AnyMove, type AnyState, GAMES } from "../../games.ts";
import { deepFreeze } from "../../_shared/freeze.ts";
import { MAX_MOVES } from "../../_shared/limits.ts";
import { followHints, levelsOf } from "./games.ts";
import { fc, forAll, plays, positionsOf } from "./plays.ts";
import { accepted, JUNK, range } from "../../_shared/testing/results.ts";

const MOVES_PER_GAME = Number(Deno.args[0] ?? 500);
const RUNS = 20 + Math.floor(MOVES_PER_GAME / 200);

const SMALL_PAIRS = range(11).flatMap((a) =>
  range(11).map((b): AnyMove => [a - 1, b - 1])
);

function assertPlainData(value: unknown) {
  assertEquals(JSON.parse(JSON.stringify(value)), value);
  assertEquals(structuredClone(value), value);
  JSON.stringify(value, (key, part) => {
    assert(!Object.is(part, -0), `${key} is -0`);
    return part;
  });
}

for (const [id, game] of Object.entries(GAMES)) {
  const test = (name: string, body: () => void) =>
    Deno.test(`${id}: ${name}`, body);
  /** Tests a property of the position at the end of any play. */
  const property = (
    name: string,
    check: (state: AnyState, positions: AnyState[]) => void,
  ) =>
    test(name, () =>
      forAll(plays(game), RUNS, (play) => {
        const positions = positionsOf(game, play);
        check(positions.at(-1)!, positions);
      }));

  test(`${MOVES_PER_GAME} moves give plain states and events that agree on the status`, () => {
    for (let seed = 0, played = 0; played < MOVES_PER_GAME; seed++) {
      const property = fc.property(plays(game), (play) => {
        const positions = positionsOf(game, play);
        for (const [index, move] of game.history(positions.at(-1)!).entries()) {
          const { state, events } = accepted(
            game.play(structuredClone(positions[index]!), move),
          );
          assertEquals(state, positions[index + 1]);
          assertPlainData([state, events]);
          const { phase, over, score, outcome } = state;
          assertEquals([state.game, game.ID, over], [
            id,
            id,
            phase !== "playing",
          ]);
          assert(Number.isInteger(score) && events.length > 0);
          assert(over ? outcome : outcome === null);
          const endings = events.filter(({ type }) =>
            type === "won" || type === "lost"
          );
          assertEquals<unknown>(
            endings,
            over ? [{ type: phase, score, outcome }] : [],
          );
          if (over) assertStrictEquals(events.at(-1), endings[0]);
          played++;
        }
      });
      fc.assert(property, { seed, numRuns: 10 });
    }
  });

  property(
    "legalMoves() lists each move once, and play() accepts just those",
    (state, [first]) => {
      const legal = game.legalMoves(state);
      const names = new Set(legal.map(String));
      assertEquals([names.size, legal.length === 0], [
        legal.length,
        state.over,
      ]);
      const sample = (moves: AnyMove[]) =>
        moves.filter((_, index) => index % Math.ceil(moves.length / 100) === 0);
      for (
        const move of [
          ...sample(legal),
          ...sample(game.legalMoves(first!)),
          ...SMALL_PAIRS,
        ]
      ) {
        const result = game.play(state, move);
        assertEquals(result.ok, names.has(String(move)), `the move ${move}`);
        if (result.ok) assertEquals(game.history(result.state).at(-1), move);
      }
    },
  );

  property(
    "play() refuses anything else, with a reason and the very same state",
    (state) => {
      for (const move of JUNK.flatMap((junk) => [junk, [junk, 0], [0, junk]])) {
        const result = game.play(state, move as never);
        assert(!result.ok && result.reason && result.message);
        assertStrictEquals(result.state, state);
        assertEquals(
          ["game-over", "already-won"].includes(result.reason),
          state.over,
        );
      }
    },
  );

  property(
    "solve() wins whenever it can be done, and hints reach the same score",
    (state) => {
      const moves = game.solve(state);
      if (state.over) {
        assertEquals([moves, game.hint(state)], [
          state.phase === "won" ? [] : null,
          null,
        ]);
      } else if (moves) {
        const solved = accepted(game.playAll(state, deepFreeze(moves))).state;
        const hinted = followHints(game, state);
        assertEquals([solved.phase, hinted.phase, hinted.score], [
          "won",
          "won",
          solved.score,
        ]);
      } else {
        assertEquals(followHints(game, state).phase, "lost");
      }
    },
  );

  property(
    "every puzzle can be won, and no play beats solve()",
    (state, [first]) => {
      assertEquals([first!.phase, game.history(first!)], ["playing", []]);
      const best = accepted(game.playAll(first!, game.solve(first!)!)).state;
      assertEquals(best.phase, "won");
      if (state.over) assert(state.score <= best.score);
    },
  );

  property(
    "restart() and history() replay the game, as playAll() and as play()",
    (state, positions) => {
      const restarted = accepted(game.restart(state));
      assertEquals(restarted, {
        ok: true,
        state: positions[0]!,
        events: [{ type: "restarted" }],
      });
      const moves = deepFreeze(game.history(state));
      const events = moves.flatMap((move, index) =>
        accepted(game.play(positions[index]!, move)).events
      );
      assertEquals(game.playAll(restarted.state, moves), {
        ok: true,
        state,
        events,
      });
    },
  );

  property(
    "playAll() plays no move if one is refused, and says which",
    (state, [first]) => {
      const moves = game.history(state);
      const result = game.playAll(first!, [...moves, null as never, ...moves]);
      assertEquals<unknown>(result, {
        ...game.play(state, null as never),
        state: first,
        index: moves.length,
      });
      assertStrictEquals(result.state, first);
    },
  );

  property(
    "toText() and describe() give text with no stray value in it",
    (state) => {
      for (const text of [game.toText(state), game.describe(state)]) {
        assert(text && !/undefined|NaN|null|\[object/.test(text), text);
      }
      assert(game.describe(state).includes(state.outcome ?? ""));
    },
  );

  test("create() gives one puzzle for each seed and level, at level 1 by default", () => {
    assertEquals(
      game.create({ seed: " 42" }),
      game.create({ seed: 42n, level: 1 }),
    );
    const puzzles = levelsOf(game).flatMap((level) =>
      [1, 2].map((seed) => game.toText(game.create({ seed, level })))
    );
    assertEquals(new Set(puzzles).size, puzzles.length);
  });

  test("a programmer's mistake throws", () => {
    assertThrows(() => game.create(undefined as never), TypeError, "options");
    assertThrows(() => game.create({ seed: "" }), RangeError, "seed");
    assertThrows(() => game.create({ seed: 1, level: 0 }), RangeError, "level");
    assertThrows(
      () => game.create({ seed: 1, level: "1" as never }),
      TypeError,
      "level",
    );
    assertThrows(
      () => game.playAll(game.create({ seed: 1 }), "down" as never),
      TypeError,
      "as the moves: it must be a list",
    );

    const another = Object.values(GAMES).find((other) => other !== game)!
      .create({ seed: 1 });
    const { play, playAll, restart, legalMoves, solve, hint, history } = game;
    const { toText, describe, save, puzzleCode, verify } = game;
    const users = [
      play,
      playAll,
      restart,
      legalMoves,
      solve,
      hint,
      history,
      toText,
      describe,
      save,
      puzzleCode,
      verify,
    ];
    for (const use of users) {
      for (const state of [another, undefined, null, {}]) {
        assertThrows(
          () => use(state as never, [] as never),
          TypeError,
          `a state of ${id}`,
        );
      }
    }
  });

  test("a game ends, even if the player only ever makes the first legal move", () => {
    let state = game.create({ seed: "stubborn" });
    for (let moves = 0; moves < MAX_MOVES && !state.over; moves++) {
      state = accepted(game.play(state, game.legalMoves(state)[0]!)).state;
    }
    assertNotEquals(state.phase, "playing");
    assertPlainData(state);
    assertEquals(game.load(game.save(state)), { ok: true, state });
  });

  test("a whole game calls no clock, timer or Math.random", () => {
    using random = stub(Math, "random");
    using now = stub(Date, "now");
    using performanceNow = stub(performance, "now");
    using timeout = stub(globalThis, "setTimeout");
    using interval = stub(globalThis, "setInterval");

    const puzzle = game.create({ seed: "quiet" });
    const state = followHints(game, puzzle);
    for (
      const look of [game.toText, game.describe, game.legalMoves, game.solve]
    ) look(puzzle);
    accepted(game.verify(puzzle, game.save(state)));
    const stubs = [random, now, performanceNow, timeout, interval];
    assertEquals(stubs.map(({ calls }) => calls.length), [0, 0, 0, 0, 0]);
  });
}
