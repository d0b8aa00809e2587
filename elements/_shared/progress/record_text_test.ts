import { assertEquals, assertMatch } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { hash } from "../../../_shared/hash.ts";
import { Device, playOn, WIN, win } from "./_testing.ts";
import { dailyOf } from "./graded.ts";
import { MOST_CHARACTERS, MOST_TEXTS, readIncoming } from "./incoming.ts";
import { played } from "./played.ts";
import { Puzzle } from "./puzzle.ts";
import { writeText } from "./record_text.ts";
import { Records } from "./records.ts";
import { statusOf } from "./status.ts";

/** Sites have stored such texts, so these never change. Each version has the same two games. */
const VERSION_1 = {
  daily:
    "fete1.milk-churns.2026-12-21_1.2026-12-23.0_0_811c9dc5.2_0_my035e5c_0_0_03.1_0_my032tk0_1_0_033103.d0215d85",
  seeded:
    "fete1.milk-churns.milk-churns-v2-tFeteZ0020Dairy-8-3-1-12-10-9-7-0-10-0-0-m-067a46ad..0_1.1_1_my032tk0_0_0_12.4b974f35",
};
const VERSION_2 = {
  daily:
    "fete2.milk-churns..6d3e0bd8_0.1_1_2026-12-21.0.811c9dc5_my0308yo.my031j9c_1_my0343uo_0_033103_my0343uo_2_0_1_0.my035e5c_2_my036og0_1_03.863883cc",
  seeded:
    "fete2.milk-churns.1529cc18.milk-churns-v2-tFeteZ0020Dairy-8-3-1-12-10-9-7-0-10-0-0-m-067a46ad_0.1_0_a.0.solver_my0343uo.my0308yo_1_my032tk0_0_1223--.a56895ab",
};

function read(value: string) {
  return readIncoming(value, (id) => id === churns.ID ? churns : undefined);
}

function faultsIn(value: string) {
  return read(value).refused.map(({ reason }) => reason);
}

function opened(text: string) {
  const record = read(text).puzzles[0]![0]!;
  return played(Puzzle.of(churns, record)!, { ...record, key: "", text });
}

/** A text with one thing replaced, and a checksum that fits. */
function rewritten(text: string, from: string, to: string) {
  const body = text.slice(0, text.lastIndexOf(".")).replace(from, to);
  return `${body}.${hash(body)}`;
}

Deno.test("version 2 is written as it was pinned", () => {
  const daily = new Device().open(dailyOf("2026-12-21"));
  daily.countHint();
  win(daily).restart();
  daily.play(churns.hint(daily.state));

  const seeded = new Device().open();
  seeded.records = new Records(seeded.store, "ann");
  playOn(seeded, WIN.slice(0, 2)).act(churns.undo);
  seeded.countSolver();
  assertEquals(
    { daily: daily.record.text, seeded: seeded.record.text },
    VERSION_2,
  );
});

for (const [index, texts] of [VERSION_1, VERSION_2].entries()) {
  Deno.test(`version ${index + 1} is read whole`, () => {
    assertEquals(statusOf(opened(texts.daily)), {
      day: "2026-12-21",
      grade: 1,
      hints: 1,
      solver: false,
      attempt: 2,
      result: {
        verdict: "won",
        score: 0,
        hints: 1,
        solver: false,
        code:
          "milk-churns-v2-tFeteZ0020Dairy-2-3-1-10-9-5-4-10-0-0-0-m033103-91b6a724",
      },
      progress: texts.daily,
    });
    const seeded = opened(texts.seeded);
    assertEquals([
      churns.history(seeded.shown.game as churns.ChurnsState).length,
      statusOf(seeded).solver,
    ], [1, true]);
  });

  Deno.test(`a text of version ${index + 1} that is cut anywhere, or changed in any one place, is refused`, () => {
    const { daily } = texts;
    for (let at = 1; at < daily.length; at++) {
      const [start, rest] = [daily.slice(0, at), daily.slice(at + 1)];
      assertEquals(faultsIn(start), ["damaged"]);
      assertEquals(faultsIn(`${start}X${rest}`), ["damaged"]);
    }
  });
}

Deno.test("a text needs no escaping, whatever the puzzle or its seed is called", () => {
  const name = '<é "🐄"_Z0041.>';
  const session = new Device().open();
  const level = { ...session.state.level, solution: WIN, name };
  const graded = { seed: name, grade: 1, daily: false };
  session.open(new Puzzle(churns, churns.start(level), graded));
  const text = win(session).record.text!;
  assertMatch(text, /^[\w.-]+$/);
  assertEquals([opened(text).first, opened(text).graded], [
    session.state,
    graded,
  ]);
  assertEquals(writeText(opened(text)), text);
});

Deno.test("a text with a good checksum is still refused if it makes no sense", () => {
  const changes: [string, string, string][] = [
    [VERSION_1.daily, "_033103", "_000000"],
    [VERSION_1.daily, "2026-12-21_1", "2026-12-21_9"],
    [VERSION_1.daily, "2026-12-21_1", "nothing"],
    [VERSION_1.daily, "_811c9dc5", "_811"],
    [VERSION_1.daily, "_my035e5c", "_"],
    [VERSION_2.daily, "2026-12-21", "2026-02-31"],
    [VERSION_2.daily, ".1_1_2026", ".9_1_2026"],
    [VERSION_2.daily, "_033103_", "_033103_x_"],
  ];
  for (const change of changes) {
    assertEquals(faultsIn(rewritten(...change)), ["damaged"], change.join(" "));
  }
});

Deno.test("a clock at the end of time leaves a text that can be read", () => {
  const device = Object.assign(new Device(), { time: 8e15 });
  playOn(device.open(), WIN);
  assertEquals(device.open().state.over, true);
});

Deno.test("a newer text, another game's, and too much of it are each named", () => {
  const most = `${VERSION_2.daily} `.repeat(MOST_TEXTS);
  assertEquals(read(most).puzzles.length, 1);
  assertEquals(
    [
      "fete3.anything",
      rewritten(VERSION_2.daily, "milk-churns", "mill-race"),
      most + VERSION_2.daily,
      "x".repeat(MOST_CHARACTERS + 1),
    ].flatMap(faultsIn),
    ["newer", "wrong-game", "too-many", "too-long"],
  );
});
