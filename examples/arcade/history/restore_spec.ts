import { assertEquals } from "@std/assert";
import { GAMES } from "@village-fete/games";
import * as churns from "@village-fete/games/milk-churns";
import backup1 from "../../../_tools/browser/fixtures/backup_v1.json" with {
  type: "json",
};
import backup2 from "../../../_tools/browser/fixtures/backup_v1_with_tries.json" with {
  type: "json",
};
import storage3 from "../../../_tools/browser/fixtures/storage_v3.json" with {
  type: "json",
};
import storage4 from "../../../_tools/browser/fixtures/storage_v4.json" with {
  type: "json",
};
import {
  Device,
  playOn,
  SLOW_WIN,
  WIN,
} from "../../../elements/_shared/progress/_testing.ts";
import { LastingStore } from "../../../elements/_shared/progress/lasting_store.ts";
import { statusOf } from "../../../elements/_shared/progress/status.ts";
import { importStored, Records } from "../../../elements/for_arcade.ts";
import { type Entries, readBackup } from "./backup_file.ts";
import { planRestore } from "./restore.ts";

const NO_EFFECTS = { puzzles: 0, changedResults: 0, unreadable: 0 };

function restore(device: Device, entries: Entries) {
  const store = new LastingStore(device);
  const { changes, effects } = planRestore(store, entries, () => undefined);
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
  assertEquals(restore(device, backupAfter(SLOW_WIN)).changedResults, 1);
  const { first, best } = device.open().record;
  assertEquals([first?.pours, best?.pours], [SLOW_WIN.length, WIN.length]);
});

Deno.test("an earlier win without help, by the same moves as a hinted one, is counted as a changed result", () => {
  const backup = backupAfter(WIN);
  const device = Object.assign(new Device(), { time: Date.UTC(2027) });
  const session = device.open();
  session.countHint();
  assertEquals(statusOf(playOn(session, WIN).record).result?.verdict, "won");
  assertEquals(restore(device, backup).changedResults, 1);
  assertEquals(statusOf(device.open().record).result?.verdict, "perfect");
});

Deno.test("an earlier hint that spoils a perfect result is counted too", () => {
  const old = new Device();
  old.open().countHint();
  const device = Object.assign(new Device(), { time: Date.UTC(2027) });
  playOn(device.open(), WIN);
  assertEquals(
    restore(device, Object.fromEntries(old.texts)).changedResults,
    1,
  );
});

Deno.test("a game of the first arcade counts as added, beside the one that is here", () => {
  const device = new Device();
  const { state } = churns.play(device.open().state, SLOW_WIN[0]!);
  backupAfter([WIN[0]], device);
  assertEquals(restore(device, { [churns.ID]: churns.save(state) }).puzzles, 1);
  assertEquals(device.open().notices.wayBack, state);
});

Deno.test("a released backup gives what its browser has, once that is imported", () => {
  for (
    const [backup, storage] of [[backup1, storage3], [
      backup2,
      storage4,
    ]] as const
  ) {
    const [restored, browser] = [new Device(), new Device()];
    assertEquals(
      restore(restored, readBackup(JSON.stringify(backup)) as Entries)
        .unreadable,
      0,
    );
    for (const [key, text] of Object.entries(storage)) {
      if (key.startsWith("village-fete:")) {
        browser.set(key.replace(/.*?:/, ""), text);
      }
    }
    const records = new Records(new LastingStore(browser));
    for (const rules of Object.values(GAMES)) importStored(rules, records);
    assertEquals(
      Object.fromEntries(restored.texts),
      Object.fromEntries(browser.texts),
    );
  }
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
