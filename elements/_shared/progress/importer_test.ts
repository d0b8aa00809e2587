// What released versions stored opens whole. The fixtures came from those versions, and never change.
import { assert, assertEquals } from "@std/assert";
import {
  type AnyState,
  type GameId,
  GAMES,
  milkChurns,
} from "@village-fete/games";
import texts from "../../../_tools/browser/fixtures/progress_texts_v1.json" with {
  type: "json",
};
import statuses from "../../../_tools/browser/fixtures/statuses.json" with {
  type: "json",
};
import version1 from "../../../_tools/browser/fixtures/storage_v1.json" with {
  type: "json",
};
import version2 from "../../../_tools/browser/fixtures/storage_v2.json" with {
  type: "json",
};
import version3 from "../../../_tools/browser/fixtures/storage_v3.json" with {
  type: "json",
};
import version4 from "../../../_tools/browser/fixtures/storage_v4.json" with {
  type: "json",
};
import { Tag } from "../element/_testing.ts";
import { Device, playOn, WIN } from "./_testing.ts";
import { importStored } from "./importer.ts";
import { LastingStore } from "./lasting_store.ts";
import { gamesIn, played } from "./played.ts";
import { Puzzle } from "./puzzle.ts";
import { Records, type SavedRecord } from "./records.ts";
import { statusOf } from "./status.ts";
import { streaksOf } from "./streaks.ts";

const PREFIX = /^village-fete(-profile:".*?")?:/;
const STORAGES = {
  "storage_v2": version2,
  "storage_v3": version3,
  "storage_v4": version4,
};

function deviceWith(storage: Record<string, string>, prefix = "village-fete:") {
  const device = new Device();
  for (const [key, text] of Object.entries(storage)) {
    if (key.startsWith(prefix)) device.set(key.slice(prefix.length), text);
  }
  return device;
}

function imported(device: Device) {
  const records = new Records(new LastingStore(device));
  for (const rules of Object.values(GAMES)) importStored(rules, records);
  return records;
}

function opened(record: SavedRecord) {
  return played(Puzzle.of(GAMES[record.id as GameId], record)!, record);
}

function savedGames(records: Records) {
  return records.all().map(opened).flatMap(gamesIn)
    .map((game) => GAMES[game.game].save(game as AnyState));
}

/** As `statuses.json` has it, which the last release to write JSON made. A code is given by its checksum. */
function summaryOf(saved: SavedRecord) {
  const record = opened(saved);
  const { day, grade, hints, attempt, result } = statusOf(record);
  const { game } = record.shown;
  return [
    ...[day, grade, hints, attempt],
    result &&
    `${result.verdict} ${result.score} ${result.hints} ${
      result.code.slice(-8)
    }`,
    GAMES[game.game].save(game as AnyState).slice(-8),
  ].map(String).join(" | ");
}

for (const [name, storage] of Object.entries(STORAGES)) {
  const expected: Record<string, string> =
    statuses[name as keyof typeof STORAGES];

  Deno.test(`${name}: each record has the status and the game that it had, and no other is made`, () => {
    const prefixes = new Set(
      Object.keys(storage).map((key) => PREFIX.exec(key)![0]),
    );
    const summaries = [...prefixes].flatMap((prefix) =>
      imported(deviceWith(storage, prefix)).all()
        .map((record) => [prefix + record.key, summaryOf(record)])
    );
    assertEquals(Object.fromEntries(summaries), expected);
  });

  Deno.test(`${name}: the streak is 3, and nothing is left for an older page to read`, () => {
    const device = deviceWith(storage);
    const days = imported(device).all()
      .filter((record) => record.onTime && opened(record).first)
      .map(({ graded }) => graded!.seed);
    assertEquals(streaksOf(days, "2026-12-23").streak, 3);
    for (const [key, text] of device.texts) {
      assert(!key.includes(":record:") || text.startsWith("fete2."), key);
    }
  });
}

Deno.test("each progress text of version 1 gives the status and the game that it gave", () => {
  for (const { game, attributes, text, status, showing } of texts) {
    const rules = GAMES[game as GameId];
    const tag = new Tag({ rules }, new Device(), {
      ...attributes,
      progress: text,
    });
    const { progress: _, solver: __, ...now } = tag.status;
    const result = status.result && { ...status.result, solver: false };
    assertEquals<unknown>(now, { ...status, result });
    assertEquals(rules.save(tag.session.state), showing);
  }
});

Deno.test("a text of version 1 adds nothing to the stored record that it was made from", () => {
  for (const { game, attributes, text } of texts) {
    if ("profile" in attributes) continue;
    const rules = GAMES[game as GameId];
    const tag = new Tag({ rules }, deviceWith(version4), attributes);
    const { status } = tag;
    assertEquals(tag.set({ progress: text }).status, status);
  }
});

Deno.test("each game of the first arcade becomes a record, and its keys go", () => {
  const device = deviceWith(version1);
  const codes = Object.values(version1).join(" ").match(/\S+-v1-\S+/g)!;
  assertEquals(savedGames(imported(device)).sort(), codes.sort());
  const left = [...device.keys()].filter((key) =>
    !/:(record|bookmark)/.test(key)
  );
  assertEquals(left, ["coconut-shy:best"]);
  const { code } = JSON.parse(device.get("mill-race:bookmark")!);
  assert(code.startsWith("mill-race-v1-tkept-2-m-"));
});

Deno.test("a code that an earlier release had imported is not brought back, and a damaged one is left", () => {
  const [removed, kept] = version1["village-fete:mill-race:aside"].split(" ");
  const cutShort = version1["village-fete:mill-race"].slice(0, -3);
  const device = deviceWith({
    "mill-race": cutShort,
    "mill-race:aside": `${removed} damaged ${kept}`,
    "mill-race:imported": removed!,
  }, "");
  const records = new Records(new LastingStore(device));
  assertEquals(importStored(GAMES["mill-race"], records)?.ok, false);
  assertEquals(savedGames(records), [kept]);
  const left = ["", ":aside", ":imported"].map((key) =>
    device.get(`mill-race${key}`)
  );
  assertEquals(left, [cutShort, "damaged", undefined]);
});

Deno.test("the first arcade's win, and its other try at that puzzle, are both kept", () => {
  const puzzle = milkChurns.start(5);
  const won = milkChurns.playAll(puzzle, milkChurns.solve(puzzle)!).state;
  const codes = [won, milkChurns.play(puzzle, [0, 2]).state].map(
    milkChurns.save,
  );
  const storage = { "milk-churns": codes[0]!, "milk-churns:aside": codes[1]! };
  assertEquals(savedGames(imported(deviceWith(storage, ""))), codes);
});

Deno.test("an import that meets full storage or is cut off, at any write, loses nothing and finishes later", () => {
  const storage = { ...version1, ...version4 };
  const whole = deviceWith(storage);
  const games = savedGames(imported(whole));
  for (let room = 0; room <= whole.texts.size; room++) {
    const [full, cutOff] = [deviceWith(storage), deviceWith(storage)];
    let writes = 0;
    full.refuses = () => writes++ >= room;
    assertEquals(savedGames(imported(full)), games);
    full.refuses = () => false;

    // What had been stored when the page closed.
    const closed = new Device();
    let begun = 0;
    cutOff.refuses = () => {
      if (begun++ <= room) {
        Object.assign(closed, { texts: new Map(cutOff.texts) });
      }
      return false;
    };
    imported(cutOff);
    for (const device of [full, closed]) {
      imported(device);
      assertEquals(
        Object.fromEntries(device.texts),
        Object.fromEntries(whole.texts),
      );
    }
  }
});

Deno.test("JSON that cannot be read is left as it is", () => {
  const [key, text] = [...deviceWith(version3).texts][0]!;
  const changes = [{ version: 2 }, { owner: "a later kind" }, {
    setAside: ["a later code"],
  }, { playedAt: "noon" }];
  for (const change of changes) {
    const unreadable = JSON.stringify({ ...JSON.parse(text), ...change });
    const device = deviceWith({ [key]: unreadable }, "");
    imported(device);
    assertEquals([...device.texts], [[key, unreadable]]);
  }
});

Deno.test("a game that was played beside an unreadable value joins it once it can be read", () => {
  const device = new Device();
  const { record: { key, text } } = playOn(device.open(), [WIN[0]]);
  device.set(key, "fete3.of-a-later-release");
  playOn(device.open(), WIN);
  device.set(key, text!);
  assertEquals(savedGames(imported(device)).length, 2);
  assertEquals([...device.keys()], [key]);
});
