import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  accepted,
  assertNoMinusZero,
  assertRefused,
  JUNK,
} from "../../_shared/testing/results.ts";
import {
  COCONUT_WIDTH,
  create,
  generateLevel,
  GLANCE_RADIUS,
  hint,
  history,
  legalMoves,
  play,
  restart,
  type ShyState,
  start,
  throwBall,
  trajectory,
  WINDOW,
} from "../mod.ts";

const FRESH = start("fete");
const MISS = [100, 0] as const;

/** In still air at 6 metres, this throw lands straight ahead at a height of 70. */
const STRAIGHT = [29, 0] as const;

/** Throws balls that land so far from the centre of the second coconut, the only one in their way. */
function throwOffCentre(wide: number, high: number, balls = 1) {
  const coconuts = [{ along: -900, height: 0 }, {
    along: -wide,
    height: 70 - high,
  }, { along: 900, height: 0 }];
  let result = accepted(
    restart(
      start({ rounds: [{ distance: 6000, coconuts, breezes: [0] }], winAt: 1 }),
    ),
  );
  for (let ball = 0; ball < balls; ball++) {
    result = accepted(play(result.state, STRAIGHT));
  }
  return result;
}

/** Plays a ball for each letter: "x" fells a coconut and "-" misses. */
function after(balls: string, state: ShyState = FRESH) {
  let result = accepted(restart(state));
  for (const ball of balls.replaceAll(" ", "")) {
    result = accepted(
      play(result.state, ball === "x" ? hint(result.state)! : MISS),
    );
  }
  return result;
}

const statuses = ({ coconuts }: ShyState) =>
  coconuts.map(({ status }) => status).join(" ");

Deno.test("start() gives round 1, with five balls and four coconuts up", () => {
  const { coconuts: _, breeze: __, forecast: ___, ...rest } = start(" Fete ");
  assertEquals(statuses(FRESH), "up up up up");
  assertEquals(rest, {
    game: "coconut-shy",
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    seed: "fete",
    round: 1,
    ballsLeft: 5,
    distance: 6000,
    down: 0,
    best: 0,
    earlierBest: 0,
    log: "",
  });
});

Deno.test("start() and create() throw on a bad option", () => {
  assertThrows(() => start("fete", { best: -1 }), RangeError, "-1 as the best");
  assertThrows(
    () => start("fete", { best: NaN }),
    RangeError,
    "NaN as the best",
  );
  assertThrows(
    () => start("fete", { best: "9" as never }),
    TypeError,
    '"9" as the best',
  );
  assertThrows(() => start("fete", 2 as never), TypeError, "2 as the options");
  assertThrows(
    () => start("fete", { grade: 2 } as never),
    TypeError,
    '"grade" as the name of an option',
  );
  const player = { name: "Ada", best: 9 };
  assertEquals(start("fete", player).best, 9);
  assertThrows(
    () => create({ seed: "fete", level: 2 }),
    RangeError,
    "2 as the level: it must be 1, the only one",
  );
});

Deno.test("throwBall() says where the ball lands, and spends it", () => {
  const still = start(generateLevel("fete", { maxBreeze: 0 }));
  const { state, events, landing } = accepted(throwBall(still, 100, 6));
  assertEquals(landing, { along: 628, height: 667 });
  assertEquals(events, [{
    type: "thrown",
    power: 100,
    angle: 6,
    distance: 6000,
    breeze: 0,
    landing,
  }, { type: "missed" }]);
  assertEquals([state.ballsLeft, state.down, state.coconuts], [
    4,
    0,
    still.coconuts,
  ]);
});

Deno.test("throwBall() knocks a coconut off anywhere in the square window, edges and corners included", () => {
  assert(WINDOW >= COCONUT_WIDTH / 3);
  const edge = WINDOW / 2;
  for (const wide of [-edge, 0, edge]) {
    for (const high of [-edge, 0, edge]) {
      const { state, events } = throwOffCentre(wide, high);
      assertEquals(events.slice(1), [{
        type: "knocked-off",
        index: 1,
        by: "hit",
      }]);
      assertEquals([statuses(state), state.down, state.score], [
        "up down up",
        1,
        1,
      ]);
    }
  }
});

Deno.test("throwBall() wobbles a coconut from a millimetre outside the window to the glancing radius", () => {
  const outside = WINDOW / 2 + 1;
  const glances = [[outside, 0], [-outside, 0], [0, outside], [0, -outside], [
    GLANCE_RADIUS,
    0,
  ], [96, 128]] as const;
  for (const [wide, high] of glances) {
    const { state, events } = throwOffCentre(wide, high);
    assertEquals(events.slice(1), [{ type: "wobbled", index: 1 }]);
    assertEquals([statuses(state), state.down], ["up wobbled up", 0]);
  }
});

Deno.test("throwBall() misses beyond the glancing radius", () => {
  for (
    const [wide, high] of [[GLANCE_RADIUS + 1, 0], [0, -GLANCE_RADIUS - 1], [
      97,
      128,
    ]] as const
  ) {
    assertEquals(throwOffCentre(wide, high).events.slice(1), [{
      type: "missed",
    }]);
  }
});

Deno.test("throwBall() fells a coconut at its second wobble", () => {
  const { state, events } = throwOffCentre(100, 0, 2);
  assertEquals(events.slice(1), [{
    type: "knocked-off",
    index: 1,
    by: "second-wobble",
  }]);
  assertEquals([statuses(state), state.down], ["up down up", 1]);
});

Deno.test("throwBall() passes through where a fallen coconut was", () => {
  assertEquals(throwOffCentre(0, 0, 2).events.slice(1), [{
    type: "missed",
  }]);
});

Deno.test("throwBall() gives a bonus ball for clearing the row, and sets the row up again", () => {
  const { state, events } = after("xxxx");
  assertEquals([state.round, state.ballsLeft, state.down, state.coconuts], [
    1,
    2,
    4,
    FRESH.coconuts,
  ]);
  assertEquals(events.at(-1), { type: "bonus-ball", coconuts: FRESH.coconuts });
  assertEquals(after("xxx").state.ballsLeft, 2);
});

Deno.test("throwBall() gives the bonus ball even for the fifth ball", () => {
  const { state } = after("-xxxx");
  assertEquals([state.round, state.ballsLeft, statuses(state)], [
    1,
    1,
    "up up up up",
  ]);
  assertEquals(after("-xxxxx").state.round, 2);
});

Deno.test("throwBall() moves the posts back after a round's five balls", () => {
  assertEquals(after("x---").state.round, 1);
  const { state, events } = after("x----");
  assertEquals([
    state.round,
    state.ballsLeft,
    state.distance,
    state.down,
    statuses(state),
  ], [2, 5, 7500, 1, "up up up up"]);
  assertEquals(events.at(-1), {
    type: "round-started",
    round: 2,
    distance: 7500,
    coconuts: state.coconuts,
  });
  assertEquals(after("----- -----").state.distance, 9000);
});

Deno.test("throwBall() takes each throw's breeze from the forecast", () => {
  const breezes = ["x", "xx", "xxx", "xxxx", "xxxxx"].map((balls) =>
    after(balls).state.breeze
  );
  assertEquals(breezes, FRESH.forecast);
});

Deno.test("throwBall() ends the game after round three: a win at 9 down and a loss at 8", () => {
  const won = after("xxx-- xxx-- xxx--");
  const winLine = "You win a prize! 9 coconuts down.";
  assertEquals([won.state.phase, won.state.over, won.state.outcome], [
    "won",
    true,
    winLine,
  ]);
  assertEquals([won.state.round, won.state.ballsLeft], [3, 0]);
  assertEquals(won.events.at(-1), { type: "won", score: 9, outcome: winLine });

  const lost = after("xxx-- xxx-- xx---");
  const lossLine = "Too few for a prize: 8 coconuts down.";
  assertEquals([lost.state.phase, lost.state.over, lost.state.outcome], [
    "lost",
    true,
    lossLine,
  ]);
  assertEquals(lost.events.at(-1), {
    type: "lost",
    score: 8,
    outcome: lossLine,
  });
  assertRefused(
    throwBall(lost.state, 50, 0),
    lost.state,
    "game-over",
    "The game is over.",
  );
});

Deno.test("throwBall() plays on past 9, to a perfect 18", () => {
  assertEquals(after("xxxxxx xxx").state.over, false);
  const { state } = after("xxxxxx xxxxxx xxxxxx");
  assertEquals([state.over, state.down], [true, 18]);
});

Deno.test("best is the higher of this game's total and the best passed in", () => {
  const fresh = start("fete", { best: 2 });
  assertEquals(
    ["", "x", "xx", "xxx"].map((balls) => after(balls, fresh).state.best),
    [2, 2, 2, 3],
  );
  assertEquals(restart(after("xxx", fresh).state), {
    ok: true,
    state: fresh,
    events: [{ type: "restarted" }],
  });
});

Deno.test("throwBall() rounds a value between steps", () => {
  assertEquals(throwBall(FRESH, 24.6, -3.14), throwBall(FRESH, 25, -3.1));
  assertEquals(history(throwBall(FRESH, 0.4, -0.04).state), [[0, 0]]);
});

Deno.test("throwBall() puts -0 in no event or state", () => {
  const still = start(generateLevel("fete", { maxBreeze: 0 }));
  for (const angle of [-0, -0.04]) {
    assertNoMinusZero(accepted(throwBall(still, -0, angle)));
  }
  assertNoMinusZero(trajectory(still, -0, -1));
});

Deno.test("throwBall() refuses a power or an angle out of range", () => {
  assertRefused(
    throwBall(FRESH, 100.1, 99),
    FRESH,
    "invalid-power",
    "The power must be a number from 0 to 100, not 100.1.",
  );
  assertRefused(throwBall(FRESH, -0.1, 0), FRESH, "invalid-power", "-0.1");
  assertRefused(
    throwBall(FRESH, 0, 12.01),
    FRESH,
    "invalid-angle",
    "The angle must be a number from -12 to 12, not 12.01.",
  );
  assertRefused(throwBall(FRESH, 0, -12.01), FRESH, "invalid-angle", "-12.01");
  for (const junk of JUNK) {
    assertRefused(throwBall(FRESH, junk, 0), FRESH, "invalid-power", "power");
    assertRefused(throwBall(FRESH, 0, junk), FRESH, "invalid-angle", "angle");
    assertRefused(
      play(FRESH, junk),
      FRESH,
      "invalid-move",
      "A move is [power, angle], not ",
    );
  }
});

Deno.test("legalMoves() lists every step of power and angle, ends included", () => {
  const moves = legalMoves(FRESH);
  assertEquals([moves.length, moves[0], moves[1], moves[241], moves.at(-1)], [
    24_341,
    [0, -12],
    [0, -11.9],
    [1, -12],
    [100, 12],
  ]);
  for (const move of [moves[0]!, moves.at(-1)!]) {
    assertEquals(history(accepted(play(FRESH, move)).state), [move]);
  }
});
