import { assert, assertEquals, assertThrows } from "@std/assert";
import { withChecksum } from "../../_shared/envelope.ts";
import {
  accepted,
  assertNoMinusZero,
  assertRefused,
  JUNK,
  range,
} from "../../_shared/testing/results.ts";
import { cornerToCorner, gameOn, waste } from "./boards.ts";
import {
  ALLOWED_OVER_PAR,
  bestScore,
  flow,
  hint,
  history,
  legalMoves,
  LEVELS,
  load,
  play,
  playAll,
  type RaceMove,
  type RaceState,
  restart,
  save,
  solve,
  start,
  turn,
} from "../mod.ts";

// Turning (1, 1) once joins it. The tile at (2, 0) is a decoy.
const ONE_TURN = ["─┐│", "·┘─"];

/** Spends turns on the decoy, and then joins the board. */
function clearIn(moves: number, state: RaceState) {
  return accepted(
    playAll(state, [...Array<RaceMove>(moves - 1).fill([2, 0]), [1, 1]]),
  );
}

/** Clears the level being played, in the fewest turns. */
function clearLevel(state: RaceState) {
  let result = accepted(play(state, hint(state)!));
  while (result.state.levelsCleared === state.levelsCleared) {
    result = accepted(play(result.state, hint(result.state)!));
  }
  return result;
}

/** A game after many turns of one tile, by way of its code, which is quicker than playing them. */
function afterRepeating(move: string, turns: number, fresh: RaceState) {
  const unsealed = save(fresh).replace(/-\w+$/, "");
  return load(withChecksum(unsealed + move.repeat(turns)));
}

Deno.test("start() gives a fresh state at the level asked for", () => {
  const { board, ...rest } = start(" Fete ", 2);
  assertEquals([board.width, board.height, board.tiles.length], [5, 5, 25]);
  assertEquals(rest, {
    game: "mill-race",
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    seed: "fete",
    firstLevel: 2,
    level: 2,
    moves: 0,
    par: 8,
    levelsCleared: 0,
    overPar: 0,
    totalMoves: 0,
    log: "",
  });
});

Deno.test("start() throws on a level that does not exist", () => {
  assertThrows(
    () => start("fete", 6),
    RangeError,
    "6 as the level: it must be a whole number from 1 to 5",
  );
});

Deno.test("turn() turns one tile a quarter clockwise and counts one move", () => {
  const before = gameOn(["─┐│", "·┌─"]);
  const { state, events } = accepted(turn(before, 1, 1));
  assertEquals(state, {
    ...before,
    board: cornerToCorner(["─┐│", "·┐─"]),
    moves: 1,
    totalMoves: 1,
    log: "11",
  });
  assertEquals(events, [{
    type: "turned",
    x: 1,
    y: 1,
    tile: { kind: "bend", rotation: 2 },
    flow: flow(state),
  }]);
});

Deno.test("turn() changes which neighbours connect, and four turns restore a tile", () => {
  let state = gameOn(["─┬─·", "·│··", "·└─│"]);
  const wet = range(5).map(() => {
    const cells = flow(state).map(({ x, y }) => `${x}${y}`).join(" ");
    state = accepted(turn(state, 1, 0)).state;
    return cells;
  });
  assertEquals(wet, [
    "00 10 20 11 12 22",
    "00 10 11 12 22",
    "00 10 20",
    "00",
    "00 10 20 11 12 22",
  ]);
});

Deno.test("turn() refuses a blank tile", () => {
  const state = gameOn(ONE_TURN);
  assertRefused(
    turn(state, 0, 1),
    state,
    "blank-tile",
    "A blank tile has no channel to turn.",
  );
});

Deno.test("turn() refuses a square off the grid", () => {
  const state = gameOn(ONE_TURN);
  for (const [x, y] of [[-1, 0], [3, 0], [0, -1], [0, 2], [0.5, 0]] as const) {
    assertRefused(
      turn(state, x, y),
      state,
      "off-grid",
      `(${x}, ${y}) is off the 3 by 2 grid. Columns are 0 to 2, and rows 0 to 1.`,
    );
  }
  for (const junk of JUNK) {
    const fault = (part: string) =>
      typeof junk === "number"
        ? "off the"
        : `A number is needed for the ${part}`;
    assertRefused(turn(state, junk, 0), state, "off-grid", fault("column"));
    assertRefused(turn(state, 0, junk), state, "off-grid", fault("row"));
    assertRefused(
      play(state, junk),
      state,
      "invalid-move",
      "A move is [x, y], not ",
    );
  }
  accepted(turn(state, 2, 1));
});

Deno.test("turn() says that a number is needed, and not that its text is off the grid", () => {
  const state = start("fete");
  assertRefused(
    turn(state, "1" as never, "3" as never),
    state,
    "off-grid",
    'A number is needed for the column, not the text "1".',
  );
});

Deno.test("turn() takes -0 for 0, and puts it in no event or state", () => {
  const result = accepted(turn(gameOn(ONE_TURN), -0, -0));
  assertEquals(history(result.state), [[0, 0]]);
  assertNoMinusZero(result);
});

Deno.test("turn() clears the level when water reaches the wheel", () => {
  const { state, events } = accepted(turn(gameOn(ONE_TURN), 1, 1));
  const board = cornerToCorner(["─┐│", "·└─"]);
  assertEquals(events.slice(1), [
    {
      type: "level-cleared",
      level: 1,
      moves: 1,
      par: 1,
      board,
      flow: flow({ board }),
    },
    { type: "won", score: 0, outcome: state.outcome! },
  ]);
});

Deno.test("turn() starts the next level of a classic game", () => {
  const { state, events } = clearLevel(start("fete"));
  assertEquals(events.slice(2), [{
    type: "level-started",
    level: 2,
    par: 8,
    board: state.board,
  }]);
  assertEquals(state, {
    ...start("fete", 2),
    firstLevel: 1,
    levelsCleared: 1,
    totalMoves: 5,
    log: state.log,
  });
});

Deno.test("turn() does not clear the level until the wheel's tile is wet and opens onto the wheel", () => {
  for (
    const rows of [["─┐│", "·┘│"], ["─┐│", "·┌─"], ["─┌│", "·┘─"], [
      "─┬┌",
      "·┌─",
    ]]
  ) {
    assertEquals(accepted(turn(gameOn(rows), 1, 1)).state.levelsCleared, 0);
  }
});

Deno.test("turn() counts moves over par as they are made, across levels", () => {
  const atPar = waste(5, start("fete"));
  assertEquals([atPar.overPar, atPar.score], [0, 0]);
  const stuck = waste(6, start("fete"));
  assertEquals([stuck.level, stuck.overPar, stuck.score], [1, 1, -1]);

  const second = clearLevel(waste(2, start("fete"))).state;
  const third = clearLevel(waste(3, second)).state;
  assertEquals([third.level, third.levelsCleared, third.overPar, third.score], [
    3,
    2,
    5,
    -5,
  ]);
});

Deno.test("turn() judges an own level when it is cleared, by its own allowance", () => {
  const phases = [3, 4].map((moves) =>
    clearIn(moves, gameOn(ONE_TURN, 2)).state.phase
  );
  assertEquals(phases, ["won", "lost"]);
});

Deno.test("turn() leads through ever larger levels to the last", () => {
  const { state, events } = accepted(
    playAll(start("fete"), solve(start("fete"))!),
  );
  const sizes = events.flatMap((event) =>
    event.type === "level-cleared" ? [event.board.width] : []
  );
  assertEquals(sizes, [4, 5, 6, 7, 9]);
  assertEquals([state.level, state.totalMoves], [LEVELS.length, 53]);
  assertEquals(
    state.outcome,
    "You win the miller's prize! 5 levels cleared, 0 turns over par.",
  );
});

Deno.test("turn() wins at the limit over par, and loses one past it", () => {
  const last = start("fete", 5);
  const won = clearLevel(waste(ALLOWED_OVER_PAR, last));
  const winLine =
    "You win the miller's prize! 1 level cleared, 12 turns over par.";
  assertEquals([won.state.phase, won.state.over, won.state.outcome], [
    "won",
    true,
    winLine,
  ]);
  assertEquals(won.events.at(-1), {
    type: "won",
    score: -12,
    outcome: winLine,
  });

  const lost = clearLevel(waste(ALLOWED_OVER_PAR + 1, last));
  const lossLine =
    "Too many turns for the prize: 1 level cleared, 13 turns over par.";
  assertEquals([lost.state.phase, lost.state.over, lost.state.outcome], [
    "lost",
    true,
    lossLine,
  ]);
  assertEquals(lost.events.at(-1), {
    type: "lost",
    score: -13,
    outcome: lossLine,
  });
  assertRefused(
    turn(lost.state, 0, 0),
    lost.state,
    "game-over",
    "The game is over.",
  );
});

Deno.test("turn() judges the game only after the last level", () => {
  const { state } = clearLevel(waste(27, start("fete", 4)));
  assertEquals([state.level, state.overPar, state.over], [5, 27, false]);
});

Deno.test("turn() loses the game at 100,000 moves, unless that move finishes it", () => {
  const almost =
    accepted(afterRepeating("20", 99_999, gameOn(ONE_TURN, 100_000))).state;
  assert(!almost.over);
  const { state } = accepted(turn(almost, 2, 0));
  assertEquals([state.phase, state.over, state.outcome], [
    "lost",
    true,
    "The game is lost at the limit of 100000 turns.",
  ]);
  assertEquals(turn(almost, 1, 1).state.phase, "won");

  assertEquals([solve(almost), bestScore(almost)], [[[1, 1]], -99_999]);
  const tooLate = accepted(
    turn(
      accepted(afterRepeating("20", 99_998, gameOn(ONE_TURN, 100_000))).state,
      0,
      0,
    ),
  ).state;
  assertEquals([solve(tooLate), bestScore(tooLate)], [null, -99_999]);
});

Deno.test("restart() and history() go back to the level that the game began at", () => {
  const fresh = start("fete", 3);
  const moves = solve(fresh)!.slice(0, 15);
  const { state } = playAll(fresh, moves);
  assertEquals([state.level, history(state)], [4, moves]);
  assertEquals(restart(state), {
    ok: true,
    state: fresh,
    events: [{ type: "restarted" }],
  });
});

Deno.test("legalMoves() lists every tile but the blanks, row by row", () => {
  assertEquals(legalMoves(gameOn(ONE_TURN)), [[0, 0], [1, 0], [2, 0], [1, 1], [
    2,
    1,
  ]]);
});

Deno.test("load() stops at the very turn that is illegal, or that follows the end", () => {
  const fresh = gameOn(ONE_TURN);
  for (
    const [moves, refusal] of [["202030", "off-grid"], ["202002", "off-grid"], [
      "202001",
      "blank-tile",
    ], ["201120", "game-over"]]
  ) {
    const loaded = afterRepeating(moves!, 3, fresh);
    assert(!loaded.ok);
    assertEquals([loaded.index, loaded.refusal], [2, refusal]);
  }
});
