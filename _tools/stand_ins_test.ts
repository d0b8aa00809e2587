// Where a stand-in could be stricter or looser than the real package, and so let a
// test mean different things on each. These pass on whichever is in use.
import {
  assertEquals,
  assertNotEquals,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import { stub } from "@std/testing/mock";

Deno.test("assertEquals() takes -0 for 0, and only assertStrictEquals() tells them apart", () => {
  assertEquals([{ x: -0 }], [{ x: 0 }]);
  assertThrows(() => assertStrictEquals(-0, 0));
});

Deno.test("assertEquals() takes an object with no prototype for a plain one", () => {
  assertEquals(Object.assign(Object.create(null), { x: 1 }), { x: 1 });
});

Deno.test("assertEquals() tells different values apart", () => {
  const different: [unknown, unknown][] = [
    [1, "1"],
    [null, undefined],
    [[], {}],
    [[1, 2], [2, 1]],
    [[1], [1, undefined]],
    [{ x: 1 }, { x: 1, y: 2 }],
    [{ x: undefined }, {}],
    [{ x: { y: 1 } }, { x: { y: 2 } }],
    [new Set([1]), new Set([1, 2])],
    [new Map([[1, 2]]), new Map([[1, 3]])],
    [new Date(0), new Date(1)],
  ];
  for (const [one, other] of different) {
    assertThrows(() => assertEquals(one, other));
    assertThrows(() => assertEquals(other, one));
    assertNotEquals(one, other);
    assertEquals(one, structuredClone(one));
  }
});

Deno.test("stub() refuses to stub or restore twice", () => {
  const clock = { now: () => 1 };
  const stubbed = stub(clock, "now", () => 2);
  assertThrows(() => stub(clock, "now"));
  stubbed.restore();
  assertThrows(() => stubbed.restore());
  assertEquals(clock.now(), 1);
});
