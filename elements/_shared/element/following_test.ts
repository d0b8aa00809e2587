import { assertEquals } from "@std/assert";
import { Device } from "../progress/_testing.ts";
import { dailyOf } from "../progress/graded.ts";
import { followOthers } from "./following.ts";

Deno.test("a day's puzzle hears of a hint in a tab that opened it by its seed", () => {
  const daily = dailyOf("2026-12-23");
  const device = new Device();
  const session = device.open(daily);
  const presence = new AbortController();
  followOthers(session, presence.signal);
  device.open({ ...daily, daily: false }).countHint();
  for (const key of device.keys()) {
    dispatchEvent(Object.assign(new Event("storage"), { key }));
  }
  presence.abort();
  assertEquals(session.record.hinted.length, 1);
});
