import { assertEquals } from "@std/assert";
import { Streaks } from "./streaks.ts";

const december = (...days: number[]) => days.map((day) => `2026-12-${day}`);

/** By the player's own clock, so that the date is the same in any time zone. */
const noonOn = (day: number) => new Date(2026, 11, day, 12).getTime();

Deno.test("a streak lasts through the day after it, and the best one for good", () => {
  const streaks = new Streaks(december(10, 11, 12, 13, 20, 21));
  assertEquals([21, 22, 23].map((it) => streaks.currentAt(noonOn(it))), [
    2,
    2,
    0,
  ]);
  assertEquals(streaks.best, 4);
});

Deno.test("to play tomorrow's puzzle first does not shorten the streak", () => {
  const days = december(20, 21, 22, 24);
  assertEquals(new Streaks(days).currentAt(noonOn(23)), 3);
  assertEquals(
    new Streaks([...days, ...december(23)]).currentAt(noonOn(23)),
    5,
  );
});

Deno.test("a day that was begun in time is offered for as long as it saves the streak", () => {
  const streaks = new Streaks(december(20, 21));
  const tooLateToBegin = Math.max(noonOn(23), Date.parse("2026-12-23T12:01Z"));
  const begun = december(22);
  assertEquals(streaks.dayToRescue(tooLateToBegin, begun), "2026-12-22");
  assertEquals(streaks.dayToRescue(tooLateToBegin, []), undefined);
  assertEquals(streaks.dayToRescue(noonOn(25), begun), undefined);
});

Deno.test("a missed day is offered while it is still today somewhere", () => {
  const justPastMidnight = new Date(2026, 11, 22, 24).getTime();
  const streaks = new Streaks(december(20, 21));
  assertEquals(streaks.dayToRescue(justPastMidnight, []), "2026-12-22");
});
