import { assertEquals } from "@std/assert";
import { streaksOf } from "./streaks.ts";

function streaksOn(today: number, ...days: number[]) {
  return streaksOf(days.map((day) => `2026-12-${day}`), `2026-12-${today}`);
}

Deno.test("a streak lasts through the day after it, and the best one for good", () => {
  const days = [21, 10, 11, 12, 12, 13, 20];
  assertEquals([21, 22, 23].map((today) => streaksOn(today, ...days)), [
    { streak: 2, bestStreak: 4 },
    { streak: 2, bestStreak: 4 },
    { streak: 0, bestStreak: 4 },
  ]);
});

Deno.test("to play tomorrow's puzzle first does not shorten the streak", () => {
  assertEquals(streaksOn(23, 20, 21, 22, 24).streak, 3);
  assertEquals(streaksOn(23, 20, 21, 22, 23, 24).streak, 5);
});
