import { assert, assertEquals, assertThrows } from "@std/assert";
import { accepted } from "../../_shared/testing/results.ts";
import { start, throwBall, trajectory } from "../mod.ts";

Deno.test("trajectory() ends where the stated formulas say", () => {
  const end = (
    distance: number,
    breeze: number,
    power: number,
    angle: number,
  ) => trajectory({ distance, breeze }, power, angle).at(-1);
  assertEquals(end(6000, 0, 0, 0), { distance: 6000, along: 0, height: -374 });
  assertEquals(end(7500, 3, 50, 0), { distance: 7500, along: 150, height: 1 });
  assertEquals(end(9000, -1, 100, -12), {
    distance: 9000,
    along: -1945,
    height: 376,
  });
});

Deno.test("trajectory() arcs from the hand to the landing, and takes a thrown event", () => {
  const state = start("fete");
  const { landing, events: [thrown] } = accepted(throwBall(state, 24.6, -3.14));
  const points = trajectory(state, 24.6, -3.14);
  assertEquals(points[0], { distance: 0, along: 0, height: 0 });
  assertEquals(points.at(-1), { distance: state.distance, ...landing });
  assert(points[15]!.height > Math.max(0, landing.height) + 300);
  assert(points.flatMap(Object.values).every(Number.isInteger));

  assert(thrown?.type === "thrown");
  assertEquals(trajectory(thrown, thrown.power, thrown.angle), points);
});

Deno.test("trajectory() throws on what cannot be thrown", () => {
  const state = start("fete");
  assertThrows(
    () => trajectory(state, 101, 0),
    RangeError,
    "101 as the power: it must be a number from 0 to 100",
  );
  assertThrows(
    () => trajectory(state, 0, "0" as never),
    TypeError,
    '"0" as the angle',
  );
  for (const other of [null, { distance: 6000 }, { breeze: 0 }]) {
    assertThrows(
      () => trajectory(other as never, 0, 0),
      TypeError,
      "as the state: it must be a state of coconut-shy",
    );
  }
});
