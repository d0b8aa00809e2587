import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  accepted,
  assertRefused,
  JUNK,
  range,
} from "../_shared/testing/results.ts";
import { gameOn } from "./_test_boards.ts";
import {
  ALLOWED_OVER_PAR,
  flow,
  history,
  legalMoves,
  LEVELS,
  play,
  playAll,
  type RaceMove,
  type RaceState,
  restart,
  solve,
  start,
  turn,
} from "./mod.ts";

// Turning (1, 1) once joins it. The tile at (2, 0) is a decoy.
const ONE_TURN = ["─┐│", "·┘─"];

/** Spends turns on the decoy, and then joins the board. */
function clearIn(moves: number, state: RaceState) {
  return accepted(
    playAll(state, [...Array<RaceMove>(moves - 1).fill([2, 0]), [1, 1]]),
  );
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
    board: gameOn(["─┐│", "·┐─"]).board,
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
  let state = gameOn(["─┬─", "·│·"]);
  const wet = range(5).map(() => {
    const cells = flow(state).map(({ x, y }) => `${x}${y}`).join(" ");
    state = accepted(turn(state, 1, 0)).state;
    return cells;
  });
  assertEquals(wet, [
    "00 10 20 11",
    "00 10 11",
    "00 10 20",
    "00",
    "00 10 20 11",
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
      `(${x}, ${y}) is off the 3 by 2 grid.`,
    );
  }
  for (const junk of JUNK) {
    assertRefused(turn(state, junk, 0), state, "off-grid", "off the");
    assertRefused(turn(state, 0, junk), state, "off-grid", "off the");
    assertRefused(
      play(state, junk),
      state,
      "invalid-move",
      "A move is [x, y], not ",
    );
  }
  accepted(turn(state, 2, 1));
});

Deno.test("turn() clears the level when water reaches the wheel, and starts the next", () => {
  const { state, events } = accepted(turn(gameOn(ONE_TURN), 1, 1));
  const { board } = gameOn(["─┐│", "·└─"]);
  assertEquals(events.slice(1), [
    {
      type: "level-cleared",
      level: 1,
      moves: 1,
      par: 5,
      board,
      flow: flow({ board }),
    },
    { type: "level-started", level: 2, par: 8, board: state.board },
  ]);
  assertEquals(state, {
    ...start("fete", 2),
    firstLevel: 1,
    levelsCleared: 1,
    totalMoves: 1,
    log: "11",
  });
});

Deno.test("turn() does not clear the level until the wheel's tile is wet and opens onto the wheel", () => {
  for (const rows of [["─┐│", "·┘┐"], ["─┐│", "·┌─"], ["──┐", "·┌─"]]) {
    assertEquals(accepted(turn(gameOn(rows), 1, 1)).state.levelsCleared, 0);
  }
});

Deno.test("turn() counts moves over par as they are made, across levels", () => {
  const atPar = clearIn(5, gameOn(ONE_TURN)).state;
  assertEquals([atPar.overPar, atPar.score], [0, 0]);
  const stuck = playAll(gameOn(ONE_TURN), Array(6).fill([2, 0])).state;
  assertEquals([stuck.level, stuck.overPar, stuck.score], [1, 1, -1]);

  const second = clearIn(7, gameOn(ONE_TURN)).state;
  const third = clearIn(11, { ...second, board: gameOn(ONE_TURN).board }).state;
  assertEquals([third.level, third.levelsCleared, third.overPar, third.score], [
    3,
    2,
    5,
    -5,
  ]);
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
    "You win the miller's prize! 5 levels cleared, 0 moves over par.",
  );
});

Deno.test("turn() wins at the limit over par, and loses one past it", () => {
  const last = gameOn(ONE_TURN, 5);
  const won = clearIn(last.par + ALLOWED_OVER_PAR, last);
  const winLine =
    "You win the miller's prize! 1 level cleared, 12 moves over par.";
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

  const lost = clearIn(last.par + ALLOWED_OVER_PAR + 1, last);
  const lossLine =
    "Too many turns for the prize: 1 level cleared, 13 moves over par.";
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
  const { state } = clearIn(40, gameOn(ONE_TURN, 4));
  assertEquals([state.level, state.overPar, state.over], [5, 27, false]);
});

Deno.test("turn() loses the game at 100,000 moves, unless that move finishes it", () => {
  const almost =
    accepted(turn({ ...gameOn(ONE_TURN, 5), totalMoves: 99_998 }, 2, 0)).state;
  assert(!almost.over);
  const { state } = accepted(turn(almost, 2, 0));
  assertEquals([state.phase, state.over, state.outcome], [
    "lost",
    true,
    "The game is lost at the limit of 100000 moves.",
  ]);
  assertEquals(turn(almost, 1, 1).state.phase, "won");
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
