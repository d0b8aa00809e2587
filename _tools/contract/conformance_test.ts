// The contract that every game keeps, on classic levels, grades and own levels alike.
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import { deepFreeze } from "../../_shared/freeze.ts";
import { MAX_MOVES } from "../../_shared/limits.ts";
import {
  accepted,
  assertNoMinusZero,
  JUNK,
  range,
} from "../../_shared/testing/results.ts";
import type { AnyMove } from "../../mod.ts";
import { followHints } from "./players.ts";
import {
  fc,
  FULL_GAMES,
  MOVES_PER_GAME,
  plays,
  positionsOf,
  propertiesOf,
} from "./plays.ts";
import { GRADES, levelsOf } from "./puzzles.ts";

const SMALL_PAIRS = range(11).flatMap((a) =>
  range(11).map((b): AnyMove => [a - 1, b - 1])
);

function assertPlainData(value: unknown) {
  assertEquals(JSON.parse(JSON.stringify(value)), value);
  assertEquals(structuredClone(value), value);
  assertNoMinusZero(value);
}

for (const game of FULL_GAMES) {
  const id = game.ID;
  const test = (name: string, body: () => void | Promise<void>) =>
    Deno.test(`${id}: ${name}`, body);
  const property = propertiesOf(game);

  test(`${MOVES_PER_GAME} moves give plain states and events that agree on the status`, async () => {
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
      await fc.assert(property, { seed, numRuns: 10 });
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
      } else if (game.bestScore(state) !== null) {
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

  test("create() gives one puzzle for each seed and grade, and takes no level with it", () => {
    assertEquals(
      game.create({ seed: " 42", grade: 3, level: undefined }),
      game.create({ seed: 42n, grade: 3 }),
    );
    const codes = GRADES.flatMap((grade) =>
      ["first", "second"].map((seed) =>
        game.puzzleCode(game.create({ seed, grade }))
      )
    );
    assertEquals(new Set(codes).size, codes.length);
    for (const code of codes) {
      assert(code.startsWith(`${id}-v2-`) && !/first|second/.test(code), code);
    }
    assertThrows(
      () => game.create({ seed: 1, level: 1, grade: 1 }),
      TypeError,
      "left out when a grade is given",
    );
    assertThrows(
      () => game.create({ seed: 1, grade: "1" as never }),
      TypeError,
      '"1" as the grade',
    );
    for (const grade of [0, 8, 1.5]) {
      assertThrows(
        () => game.create({ seed: 1, grade }),
        RangeError,
        "as the grade: it must be a whole number from 1 to 7",
      );
    }
  });

  test("create() names an unknown option, unless it has a grade or a level", () => {
    const wider = { seed: 1, difficulty: 5 };
    for (const options of [wider, { ...wider, grade: undefined }]) {
      assertThrows(
        () => game.create(options),
        TypeError,
        '"difficulty" as the name of an option: it must be one of seed, grade, level',
      );
    }
    for (const choice of [{ grade: 2 }, { level: 1 }]) {
      assertEquals(
        game.create({ ...wider, ...choice }),
        game.create({ seed: 1, ...choice }),
      );
    }
  });

  test("a Date in place of a seed suggests dailySeed()", () => {
    const date = new Date(0) as never;
    const mistakes = [
      () => game.create({ seed: date, grade: 1 }),
      () => game.create(date),
      () => game.start(date),
      () => game.generateLevel(date),
    ];
    for (const mistake of mistakes) {
      const { message } = assertThrows(mistake, TypeError);
      assertMatch(message, /^Cannot use a Date .* call dailySeed\(date\)$/);
    }
  });

  test("a generated level is plain data that createLevel() and start() take as it is", () => {
    const level = deepFreeze(game.generateLevel("fete", {}));
    assertPlainData(level);
    assertEquals(game.createLevel(level), level);
    assertEquals(
      game.start(JSON.parse(JSON.stringify(level))),
      game.start(level),
    );
    assertThrows(() => game.generateLevel("", {}), RangeError, "seed");
    assertThrows(
      () => game.generateLevel("fete", { grade: 7 } as never),
      TypeError,
      '"grade" as the name of an option: it must be one of',
    );
  });

  test("start() sends a seed and a grade to create(), and still takes a level that has them", () => {
    for (const options of [{ seed: 1, grade: 3 }, { seed: 1 }, { grade: 3 }]) {
      assertThrows(
        () => game.start(options as never),
        TypeError,
        "call create({ seed, grade })",
      );
    }
    const level = game.generateLevel("fete", {});
    const labelled = { ...level, seed: "fete", grade: 3 };
    assertEquals(game.start(labelled), game.start(level));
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

    const another = FULL_GAMES.find((other) => other !== game)!
      .create({ seed: 1 });
    const puzzle = game.create({ seed: 1 });
    const results = [
      game.play(puzzle, game.hint(puzzle)!),
      game.play(puzzle, null as never),
      game.load(game.save(puzzle)),
    ];
    const users = [
      game.play,
      game.playAll,
      game.restart,
      game.legalMoves,
      game.solve,
      game.hint,
      game.history,
      game.toText,
      game.describe,
      game.save,
      game.puzzleCode,
      game.verify,
      game.bestScore,
      game.review,
      game.narrate,
    ];
    for (const use of users) {
      for (const state of [another, undefined, null, {}]) {
        assertThrows(
          () => use(state as never, [] as never),
          TypeError,
          `a state of ${id}`,
        );
      }
      for (const result of results) {
        assertThrows(
          () => use(result as never, [] as never),
          TypeError,
          "This is a result: pass its .state",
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
}
