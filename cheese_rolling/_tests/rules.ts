import { assertEquals, assertThrows } from "@std/assert";
import {
  accepted,
  assertRefused,
  JUNK,
} from "../../_shared/testing/results.ts";
import { gameOn } from "./hills.ts";
import {
  ACTIONS,
  type HillMove,
  history,
  legalMoves,
  playAll,
  restart,
  start,
  step,
} from "../mod.ts";

const HILL = gameOn([
  "...o",
  "...o",
  ".R.o",
  "^..o",
  "..o.",
  "...o",
  "...o",
]);
const after = (...moves: HillMove[]) => accepted(playAll(HILL, moves)).state;

Deno.test("start() puts the cheese on row 0, and the runner a head start down an edge lane", () => {
  const { hill, runner, ...rest } = start(" Fete ", 2);
  assertEquals([
    hill.lanes,
    hill.rows,
    hill.tripTicks,
    runner.row,
    runner.lane % 7,
  ], [8, 24, 2, 5, 0]);
  assertEquals(rest, {
    game: "cheese-rolling",
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    seed: "fete",
    level: 2,
    cheese: { lane: hill.path[0]!, row: 0 },
    lead: 5,
    tick: 0,
    trips: 0,
    trippedFor: 0,
    rowsLeft: 24,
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

Deno.test("step() moves the runner one square, and only down keeps the lead", () => {
  assertEquals(
    ACTIONS.map((action) => [action, after(action).runner, after(action).lead]),
    [
      ["left", { lane: 0, row: 2 }, 1],
      ["right", { lane: 2, row: 2 }, 1],
      ["down", { lane: 1, row: 3 }, 2],
      ["stay", { lane: 1, row: 2 }, 1],
    ],
  );
});

Deno.test("step() rolls the cheese one row along its path, and reports the tick and the rows left", () => {
  const { state, events } = accepted(
    step(after("stay", "stay", "stay"), "down"),
  );
  assertEquals([state.cheese, state.tick, state.rowsLeft, state.over], [
    { lane: 2, row: 4 },
    4,
    3,
    false,
  ]);
  assertEquals(events, [
    { type: "ran", from: { lane: 1, row: 2 }, to: { lane: 1, row: 3 } },
    { type: "rolled", from: { lane: 3, row: 3 }, to: { lane: 2, row: 4 } },
  ]);
  assertEquals(accepted(step(HILL, "stay")).events.map(({ type }) => type), [
    "rolled",
  ]);
});

Deno.test("step() trips the runner on a tussock, for exactly the stated ticks", () => {
  const at = { lane: 0, row: 3 };
  let result = accepted(step(after("left"), "down"));
  assertEquals([result.state.trips, result.state.trippedFor], [1, 2]);
  assertEquals(result.events[1], { type: "tripped", at, trippedFor: 2 });

  for (const trippedFor of [1, 0]) {
    const { tick } = result.state;
    result = accepted(step(result.state, "down"));
    assertEquals([
      result.state.runner,
      result.state.trippedFor,
      result.state.cheese.row,
    ], [at, trippedFor, tick + 1]);
    assertEquals(result.events[0], { type: "missed-tick", at, trippedFor });
  }
  assertEquals(step(result.state, "down").state.runner, { lane: 0, row: 4 });
});

Deno.test("step() accepts any known action from a tripped runner, even one off the hill", () => {
  const tripped = after("left", "down");
  assertEquals(legalMoves(tripped), [...ACTIONS]);
  assertEquals(history(step(tripped, "left").state), ["left", "down", "left"]);
  assertRefused(step(tripped, "up" as never), tripped, "unknown-action", "up");
});

Deno.test("step() does not trip a runner who stays on a tussock", () => {
  const state = after("left", "down", "stay", "stay", "stay");
  assertEquals([state.trips, state.trippedFor], [1, 0]);
});

Deno.test("step() refuses an unknown action", () => {
  assertRefused(
    step(HILL, "up" as never),
    HILL,
    "unknown-action",
    'An action is left, right, down or stay, not "up".',
  );
  for (const junk of JUNK) {
    assertRefused(step(HILL, junk), HILL, "unknown-action", "An action is");
  }
});

Deno.test("step() refuses a move off either side or the bottom of the hill", () => {
  const edges = [
    [after("left"), "left"],
    [after("stay", "right", "right"), "right"],
    [after("down", "down", "down", "down"), "down"],
  ] as const;
  for (const [state, action] of edges) {
    assertRefused(
      step(state, action),
      state,
      "off-hill",
      `Going ${action} would leave the hill.`,
    );
    assertEquals(
      legalMoves(state),
      ACTIONS.filter((other) => other !== action),
    );
  }
});

Deno.test("step() wins when the runner shares the cheese's square, naming the row", () => {
  const { state, events } = accepted(
    step(after("down", "down", "right"), "stay"),
  );
  const outcome = "You caught the cheese on row 4, after a clean run!";
  assertEquals([state.phase, state.over, state.score, state.outcome], [
    "won",
    true,
    3,
    outcome,
  ]);
  assertEquals(events.slice(1), [{ type: "caught", at: { lane: 2, row: 4 } }, {
    type: "won",
    score: 3,
    outcome,
  }]);
  assertRefused(step(state, "stay"), state, "game-over", "The game is over.");
});

Deno.test("step() tests the catch once, after both have moved", () => {
  const state = gameOn(["o.", "oR", "o.", "o."]);
  assertEquals(
    accepted(playAll(state, ["stay", "left"])).state.phase,
    "playing",
  );
});

Deno.test("step() lets a tripped runner catch the cheese", () => {
  const { state } = accepted(
    playAll(gameOn(["o.", "o.", "*R", "o."]), ["left", "down"]),
  );
  assertEquals([state.trippedFor, state.outcome], [
    1,
    "You caught the cheese on row 2, after 1 trip!",
  ]);
});

Deno.test("step() loses only when the cheese passes the bottom row", () => {
  const onBottomRow = after(...Array(6).fill("stay"));
  assertEquals([onBottomRow.lead, onBottomRow.rowsLeft, onBottomRow.over], [
    -4,
    1,
    false,
  ]);
  const { state, events } = accepted(step(onBottomRow, "stay"));
  const outcome = "The cheese got away past the bottom of the hill.";
  assertEquals([state.phase, state.over, state.outcome], [
    "lost",
    true,
    outcome,
  ]);
  assertEquals([state.cheese, state.rowsLeft], [{ lane: 3, row: 7 }, 0]);
  assertEquals(events.at(-1), { type: "lost", score: 0, outcome });
});

Deno.test("restart() goes back to the top of the same hill", () => {
  const fresh = start("fete", 3);
  assertEquals(restart(step(fresh, "down").state), {
    ok: true,
    state: fresh,
    events: [{ type: "restarted" }],
  });
});
