import { assertEquals } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { Device } from "../progress/_testing.ts";
import { dailyOf } from "../progress/graded.ts";
import { Puzzle } from "../progress/puzzle.ts";
import { followOthers } from "./following.ts";

Deno.test("a day's puzzle hears of a hint in an element that opened it by its seed, and of no other puzzle", () => {
  const daily = dailyOf("2026-12-23");
  const device = new Device();
  const [session, other] = [device.open(daily), device.open()];
  const connection = new AbortController();
  followOthers(session, connection.signal);
  const heard: number[] = [];
  session.on("changed", () => heard.push(session.record.help.length));
  other.records = session.records;
  other.countHint();
  other.open(Puzzle.graded(churns, { ...daily, daily: false }));
  other.countHint();
  connection.abort();
  assertEquals(heard, [1]);
});
