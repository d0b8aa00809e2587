import { assertEquals } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import {
  Device,
  playOn,
  SLOW_WIN,
  WIN,
} from "../../../elements/_shared/progress/_testing.ts";
import { LastingStore } from "../../../elements/_shared/progress/lasting_store.ts";
import type { Entries } from "./backup_file.ts";
import { changesToRestore, effectsOf } from "./restore.ts";

const NO_EFFECTS = { puzzles: 0, earlierResults: 0, unreadable: 0 };

function restore(device: Device, entries: Entries) {
  const store = new LastingStore(device);
  const changes = changesToRestore(store, entries, () => undefined);
  const effects = effectsOf(store, changes);
  store.writeAll(changes);
  return effects;
}

function backupAfter(moves: unknown[], device = new Device()): Entries {
  playOn(device.open(), moves);
  return Object.fromEntries(device.texts);
}

Deno.test("a restore adds what is missing, and a second one adds nothing", () => {
  const [device, backup] = [new Device(), backupAfter(WIN)];
  assertEquals(restore(device, backup), { ...NO_EFFECTS, puzzles: 1 });
  assertEquals(restore(device, backup), NO_EFFECTS);
  assertEquals(device.open().state.phase, "won");
});

Deno.test("a new try that repeats the start of a win goes on when that win is restored", () => {
  const device = new Device();
  const backup = backupAfter(WIN, device);
  const session = device.open();
  session.restart();
  playOn(session, WIN.slice(0, 2));
  assertEquals(restore(device, backup), NO_EFFECTS);
  assertEquals(device.open().state, session.state);
});

Deno.test("an earlier, worse result takes first place, and that is counted", () => {
  const device = Object.assign(new Device(), { time: Date.UTC(2027) });
  playOn(device.open(), WIN);
  assertEquals(restore(device, backupAfter(SLOW_WIN)).earlierResults, 1);
  const { first, best } = device.open().record;
  assertEquals([first?.pours, best?.pours], [SLOW_WIN.length, WIN.length]);
});

Deno.test("a game of version 1 counts as added, beside the one that is here", () => {
  const device = new Device();
  const [ours, theirs] = [WIN[0]!, SLOW_WIN[0]!]
    .map((move) => churns.save(churns.play(device.open().state, move).state));
  device.set(churns.ID, ours!);
  assertEquals(restore(device, { [churns.ID]: theirs! }).puzzles, 1);
  assertEquals([...device.texts.values()], [ours, theirs]);
});

Deno.test("a record that cannot be read is kept beside ours, and is not counted as added", () => {
  const device = new Device();
  const [key, ours] = Object.entries(backupAfter(WIN, device))[0]!;
  assertEquals(restore(device, { [key]: "{" }), {
    ...NO_EFFECTS,
    unreadable: 1,
  });
  assertEquals([...device.texts.values()], [ours, "{"]);
});

Deno.test("the higher best score is kept, and this device's own settings", () => {
  const device = new Device();
  restore(device, { "coconut-shy:best": "9", setting: "ours" });
  restore(device, { "coconut-shy:best": "12", setting: "theirs" });
  restore(device, { "coconut-shy:best": "3" });
  assertEquals([...device.texts.values()], ["12", "ours"]);
});
