// What released versions stored opens whole. The fixtures came from those versions, and never change.
import { assert, assertEquals } from "@std/assert";
import { type FullGame, GAMES, milkChurns } from "@village-fete/games";
import backup from "../../../_tools/browser/fixtures/backup_v1.json" with {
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
import { gamesIn, merged } from "../../../elements/_shared/progress/record.ts";
import { statusOf } from "../../../elements/_shared/progress/status.ts";
import { Store } from "../../../elements/_shared/progress/store.ts";
import { writeRecord } from "../../../elements/_shared/progress/stored_record.ts";
import { dailyOf, Records } from "../../../elements/for_arcade.ts";
import { attendanceIn } from "./attendance.ts";
import { classicRecord } from "./bookmark.ts";
import { importVersion1 } from "./migration.ts";
import { Streaks } from "./streaks.ts";

const NOW = new Date(2026, 11, 23, 18).getTime();

/** Each game's records, in one store that holds what a browser did. */
function opened(storage: Record<string, string>) {
  const store = new Store();
  for (const [key, text] of Object.entries(storage)) {
    store.write(key.replace("village-fete:", ""), text);
  }
  return (Object.values(GAMES) as unknown as FullGame[])
    .map((rules) => new Records(rules, store));
}

Deno.test("each game of version 1 becomes a record, once, and its keys are left alone", () => {
  for (const records of opened(version1)) {
    const { rules, store } = records;
    // A game that was added since has nothing of that version.
    if (!(`village-fete:${rules.ID}` in version1)) continue;
    const oldCodes = () =>
      [rules.ID, `${rules.ID}:aside`].flatMap((key) =>
        store.read(key)!.split(" ")
      );
    const codes = oldCodes();
    const games = codes.map((code) => rules.load(code)).map((it) =>
      it.ok && it.state
    );
    assertEquals(importVersion1(records, NOW), undefined);
    assertEquals(records.all().flatMap(gamesIn).length, codes.length);
    for (const game of games) {
      assert(game);
      assert(
        gamesIn(records.own(game)).some((it) =>
          rules.save(it) === rules.save(game)
        ),
      );
    }
    assertEquals(classicRecord(records)?.game, games[0] || undefined);

    for (const { key } of records.all()) {
      store.remove(`${rules.ID}:record:${key}`);
    }
    importVersion1(records, NOW);
    assertEquals([records.all(), oldCodes()], [[], codes]);
  }
});

Deno.test("a damaged game of version 1 is told of", () => {
  const cutShort = version1["village-fete:milk-churns"].slice(0, -3);
  const [churns] = opened({ "milk-churns": cutShort });
  assertEquals(importVersion1(churns!, NOW)?.ok, false);
});

for (
  const [name, storage] of Object.entries({
    version2,
    version3,
    backup: backup.entries,
  })
) {
  Deno.test(`${name}: every record is read, and written back with all that it had`, () => {
    const all = opened(storage);
    assertEquals(
      all.flatMap((records) => records.all()).length,
      Object.keys(storage).filter((key) => key.includes(":record:")).length,
    );
    for (const records of all) {
      for (const record of records.all()) {
        const before = records.fields(record.key);
        const after = JSON.parse(
          writeRecord(records.rules, merged([record, record])),
        );
        assertEquals({ ...after, ...before }, after);
      }
    }
    const days = all.flatMap(attendanceIn).filter(({ onTime }) => onTime).map((
      { day },
    ) => day);
    assertEquals(new Streaks(days).currentAt(NOW), 3);
  });
}

Deno.test("hints that were stored as a count still mark their result", () => {
  const race = opened(version3).find(({ rules }) => rules.ID === "mill-race")!;
  const daily = dailyOf("2026-12-23");
  const { hints, attempt, result } = statusOf(
    race.rules,
    race.own(race.rules.create(daily), daily),
  );
  assertEquals([hints, attempt, result?.hints, result?.verdict], [
    2,
    1,
    2,
    "won",
  ]);
});

Deno.test("version 1's win, and its other try at that puzzle, are both kept", () => {
  const puzzle = milkChurns.start(5);
  const won = milkChurns.playAll(puzzle, milkChurns.solve(puzzle)!).state;
  const other = milkChurns.play(puzzle, [0, 2]).state;
  const [churns] = opened({
    "milk-churns": milkChurns.save(won),
    "milk-churns:aside": `damaged ${milkChurns.save(other)}`,
  });
  importVersion1(churns!, NOW);
  assertEquals(churns!.all().flatMap(gamesIn), [won, other]);
});
