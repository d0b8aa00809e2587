import { assertEquals } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { Device, win } from "../../../elements/_shared/progress/_testing.ts";
import { dailyOf, without } from "../../../elements/for_arcade.ts";
import { attendanceIn, isNewcomerIn } from "./attendance.ts";

const DAY = "2026-12-22";
/** The last minutes in which it is that day anywhere, and a time when it is not. */
const IN_TIME = Date.parse("2026-12-23T11:50Z");
const TOO_LATE = Date.parse("2026-12-24T12:00Z");

function openAt(time: number, grade?: number) {
  const device = Object.assign(new Device(), { time });
  return { device, session: device.open(dailyOf(DAY, grade)) };
}

Deno.test("a puzzle counts if it was begun while its day lasted anywhere", () => {
  const counts = [IN_TIME, TOO_LATE].map((time) =>
    attendanceIn(win(openAt(time).session).records)[0]?.onTime
  );
  assertEquals(counts, [true, false]);
});

Deno.test("a game that was begun in time counts when it is finished late, even after Remove and Bring it back", () => {
  const { device, session } = openAt(IN_TIME);
  const { state } = session.play(churns.hint(session.state));
  device.time = TOO_LATE;
  const remainder = without(churns, session.record, state, device.now());
  session.records.putOrRemove(remainder);
  session.resume(remainder, state);
  assertEquals(attendanceIn(win(session).records)[0]?.onTime, true);
});

Deno.test("an easy daily counts for its day, is not the fete's own puzzle, and ends being a newcomer", () => {
  const { session } = openAt(IN_TIME, 1);
  assertEquals(isNewcomerIn(session.records), true);
  const { day, onTime, isOfFete } = attendanceIn(win(session).records)[0]!;
  assertEquals([day, onTime, isOfFete], [DAY, true, false]);
  assertEquals(isNewcomerIn(session.records), false);
});
