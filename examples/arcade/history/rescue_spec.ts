import { assertEquals } from "@std/assert";
import type { FetePuzzle } from "../../../elements/profile.ts";
import { rescueIn } from "./rescue.ts";

function puzzle(day: number, details: Partial<FetePuzzle> = {}) {
  const result = { verdict: "won" };
  return {
    day: `2026-12-${day}`,
    onTime: true,
    result,
    ...details,
  } as FetePuzzle;
}

const STREAK = [puzzle(20), puzzle(21)];
const BEGUN = puzzle(22, { result: null, grade: 1 });

function rescueAt(time: string, ...others: FetePuzzle[]) {
  const now = `2026-12-${time}Z`;
  return rescueIn([...STREAK, ...others], now.slice(0, 10), Date.parse(now));
}

Deno.test("a missed day is offered while it is still today somewhere, and no longer", () => {
  assertEquals(rescueAt("23T11:59"), {
    day: "2026-12-22",
    streak: 2,
    begun: undefined,
  });
  assertEquals(rescueAt("23T12:00"), undefined);
});

Deno.test("a puzzle that was begun in time is offered for as long as it saves the streak", () => {
  assertEquals(rescueAt("23T13:00", BEGUN)?.begun, BEGUN);
  assertEquals(
    rescueAt("25T13:00", BEGUN, puzzle(23), puzzle(24))?.begun,
    BEGUN,
  );
  assertEquals(rescueAt("25T13:00", BEGUN, puzzle(24)), undefined);
});

Deno.test("nothing is offered for a puzzle that was begun late, or when no day is missed", () => {
  assertEquals(rescueAt("23T13:00", { ...BEGUN, onTime: false }), undefined);
  assertEquals(rescueAt("23T09:00", BEGUN, puzzle(22)), undefined);
});
