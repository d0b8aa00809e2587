import { assertEquals } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { Device, playOn, SEED_A, SLOW_WIN, WIN, win } from "./_testing.ts";
import { dailyOf } from "./graded.ts";
import { LastingStore } from "./lasting_store.ts";
import { Records } from "./records.ts";

Deno.test("a game that is opened says how it was left, until the next move", () => {
  const device = new Device();
  assertEquals(device.open().notices.lines, []);
  playOn(device.open(), [WIN[0]]);
  const session = device.open();
  assertEquals(session.notices.lines, ["carryingOn"]);
  assertEquals(playOn(session, WIN.slice(1)).notices.lines, []);
  assertEquals(device.open().notices.lines, ["finishedAlready"]);
});

Deno.test("a result is said to be kept only if it was stored", () => {
  const linesWhen = (refuses: Device["refuses"]) => {
    const device = Object.assign(new Device(), { refuses });
    const session = playOn(device.open(), WIN);
    session.store.write("setting", "1");
    session.restart();
    return session.notices.lines;
  };
  assertEquals(linesWhen(() => true), ["keptUnsaved"]);
  assertEquals(linesWhen((key) => key === "setting"), ["resultKept"]);
});

Deno.test("the way back to a try outlasts a reload and a restart, for a day's puzzle too", () => {
  for (const graded of [SEED_A, dailyOf("2026-12-23")]) {
    const device = new Device();
    const session = device.open(graded);
    const { state } = session.play(churns.hint(session.state));
    session.restart();
    const reloaded = device.open(graded);
    assertEquals(reloaded.notices, { lines: ["tryKept"], wayBack: state });
    reloaded.restart();
    assertEquals(reloaded.notices.wayBack, state);
    reloaded.goBack();
    assertEquals(reloaded.state, state);
  }
});

Deno.test("the way back outlasts another tab's move", () => {
  const device = new Device();
  const session = playOn(device.open(), [WIN[0]]);
  const { state } = session;
  session.restart();
  playOn(device.open(), [SLOW_WIN[0]]);
  session.refresh();
  assertEquals(session.notices, {
    lines: ["changedElsewhere", "tryKept"],
    wayBack: state,
  });
});

Deno.test("turning storage on does not say that the game has changed", () => {
  const device = new Device();
  win(device.open());
  const session = new Device().open();
  session.carryInto(new Records(new LastingStore(device)));
  assertEquals(session.notices.lines, ["finishedAlready"]);
});

Deno.test("a record that cannot be read is told of", () => {
  const device = new Device();
  win(device.open());
  const [key = ""] = device.keys();
  device.set(key, "{");
  assertEquals(device.open().notices.lines, ["unreadable"]);
});

Deno.test("going back again and again reaches every unfinished try, and the result", () => {
  const session = playOn(new Device().open(), WIN);
  for (const move of [WIN[0], SLOW_WIN[0]]) {
    session.restart();
    session.play(move);
  }
  session.open(session.puzzle);
  const logs = [1, 2, 3].map(() => (session.goBack(), session.state.log));
  assertEquals(logs, ["122331", "12", "13"]);
});
