import { assertEquals } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import {
  Device,
  playOn,
  SLOW_WIN,
  WIN,
  win,
} from "../../../elements/_shared/progress/_testing.ts";
import { dailyOf, gamesIn } from "../../../elements/for_arcade.ts";
import { removeGame } from "./removal.ts";

Deno.test("a removed game gives its room back, and still counts for its day when it is brought back late", () => {
  const device = new Device();
  const session = device.open(dailyOf("2026-12-23"));
  const { state } = session.play(churns.hint(session.state));
  device.time = Date.UTC(2027);
  const putBack = removeGame(session.records, session.record, state.log);
  assertEquals(device.texts.size, 0);
  putBack();
  session.refresh();
  assertEquals([session.state, win(session).record.onTime], [state, true]);
});

Deno.test("a removed try leaves the result, and an older copy does not bring it back", () => {
  const device = new Device();
  const session = playOn(device.open(), WIN);
  const won = session.state;
  session.restart();
  const { record, records, state } = playOn(session, [SLOW_WIN[0]]);
  removeGame(records, record, state.log);
  records.add([record]);
  const reloaded = device.open();
  assertEquals([reloaded.state, gamesIn(reloaded.record)], [won, [won]]);
});
