// The bounds on searches, on the costliest levels known.
import { assert, assertEquals, assertThrows } from "@std/assert";
import { withChecksum } from "../../_shared/envelope.ts";
import { pick } from "../../_shared/random.ts";
import { accepted, assertFails, range } from "../../_shared/testing/results.ts";
import { begin as beginChurns } from "../../milk_churns/_rules.ts";
import { ownPuzzle } from "../../mill_race/_puzzle.ts";
import { findRoute } from "../../mill_race/_route.ts";
import { begin as beginRace } from "../../mill_race/_rules.ts";
import { milkChurns, millRace } from "../../mod.ts";
import {
  BOARDS_PAST,
  BOARDS_WITHIN,
  CHURNS_PAST,
  CHURNS_WITHIN,
} from "../hostile/levels.ts";
import { assertWinnable, drawFor } from "./common.ts";

Deno.test("mill-race: every board within the bound is accepted, loads and is won at par", () => {
  for (const board of Object.values(BOARDS_WITHIN)) {
    const puzzle = millRace.start(millRace.createLevel(board)!);
    assertEquals(millRace.load(millRace.save(puzzle)), {
      ok: true,
      state: puzzle,
    });
    assertEquals(millRace.review(assertWinnable(millRace, puzzle)), {
      best: 0,
      mistakes: [],
    });
  }
});

Deno.test("mill-race: createLevel(), start() and load() all turn away a board past the bound", () => {
  const cause = "passed the limit on steps";
  for (const board of Object.values(BOARDS_PAST)) {
    assertThrows(() => millRace.createLevel(board), RangeError, cause);
    assertThrows(
      () => millRace.start({ ...board, par: 1, allowedOverPar: 0 }),
      RangeError,
      cause,
    );
    const code = millRace.save(beginRace(ownPuzzle(board, 1, 0)));
    assertFails(millRace.load(code), "malformed", cause);
    assertFails(
      millRace.verify(millRace.start("fete"), code),
      "wrong-puzzle",
      "different puzzle",
    );
  }
});

Deno.test("mill-race: from a later position that passes the bound, solve() and hints still win", () => {
  const puzzle = millRace.start(
    millRace.createLevel(BOARDS_WITHIN["climbed, 32×32"]!)!,
  );
  let { state } = millRace.turn(puzzle, 25, 8);
  assert(!findRoute(state.board).finished);
  assertThrows(
    () => millRace.review(state),
    RangeError,
    "only the first 0 of its 1 moves",
  );
  assertEquals(
    assertWinnable(millRace, state).score,
    millRace.bestScore(state),
  );
  for (
    const limit = state.moves + 2 * millRace.solve(state)!.length;
    !state.over;
  ) {
    assert(state.moves < limit, "Hints go round in circles");
    state = millRace.play(state, millRace.hint(state)!).state;
  }
});

Deno.test("mill-race: review() says when a game is too long for its board", () => {
  const puzzle = millRace.start(millRace.generateLevel(1, { width: 32 }));
  const { log } = millRace.play(puzzle, millRace.legalMoves(puzzle)[0]!).state;
  const after = (moves: number) =>
    accepted(
      millRace.load(
        withChecksum(
          millRace.save(puzzle).replace(/-\w+$/, "") + log.repeat(moves),
        ),
      ),
    ).state;
  assertEquals(millRace.review(after(2000)).best, 0);
  assertThrows(
    () => millRace.review(after(30_000)),
    RangeError,
    "of its 30000 moves",
  );
});

Deno.test("mill-race: a replay that skips ahead ends where play does, on random boards", () => {
  const draw = drawFor(millRace.ID);
  for (const seed of range(300)) {
    let state = millRace.start(
      millRace.generateLevel(seed, {
        width: draw(2, 5),
        height: draw(2, 5),
        par: 1,
      }),
    );
    while (!state.over && state.moves < 300) {
      state =
        millRace.play(state, pick(draw, millRace.legalMoves(state))!).state;
    }
    assertEquals(millRace.load(millRace.save(state)), { ok: true, state });
    const moveTooMany = millRace.load(
      withChecksum(millRace.save(state).replace(/-\w+$/, "") + state.log),
    );
    if (state.over) {
      assertEquals(!moveTooMany.ok && moveTooMany.index, state.moves);
    }
  }
});

Deno.test("milk-churns: every dairy within the bound is answered", () => {
  for (const [name, options] of Object.entries(CHURNS_WITHIN)) {
    const level = milkChurns.createLevel(options);
    assertEquals(level === null, name.endsWith("unwinnable"), name);
    if (level) {
      accepted(milkChurns.load(milkChurns.save(milkChurns.start(level))));
    }
  }
  assert(milkChurns.createLevel({ capacities: [200, 122, 95, 59], target: 1 }));
});

Deno.test("milk-churns: createLevel(), start() and load() all turn away a dairy past the bound", () => {
  const cause = "more than 100000 positions";
  for (
    const {
      capacities,
      target,
      fill = capacities.map((size, churn) => churn === 0 ? size : 0),
    } of Object.values(CHURNS_PAST)
  ) {
    const setup = { name: "", capacities, fill, target };
    assertThrows(() => milkChurns.createLevel(setup), RangeError, cause);
    assertThrows(
      () => milkChurns.start({ ...setup, solution: [[0, 1]] }),
      RangeError,
      cause,
    );
    assertFails(
      milkChurns.load(milkChurns.save(beginChurns({ ...setup, par: 1 }))),
      "malformed",
      cause,
    );
  }
});

Deno.test("generateLevel() gives up on options that cannot be met", () => {
  assertThrows(
    () => millRace.generateLevel(1, { width: 2, par: 12 }),
    RangeError,
    "Ask for a lower par",
  );
  assertThrows(
    () => millRace.generateLevel(1, { width: 32, par: 3000 }),
    RangeError,
    "Ask for a lower par",
  );
  assertThrows(
    () => milkChurns.generateLevel(1, { pours: 9, maxCapacity: 4 }),
    RangeError,
    "Ask for fewer pours",
  );
});
