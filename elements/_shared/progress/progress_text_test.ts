import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { hash } from "../../../_shared/hash.ts";
import { Device, playOn, WIN, win } from "./_testing.ts";
import { dailyOf } from "./graded.ts";
import {
  BadProgress,
  MOST_CHARACTERS,
  MOST_TEXTS,
  readProgress,
  splitProgress,
  writeProgress,
} from "./progress_text.ts";
import { statusOf } from "./status.ts";

/** Version 1 of the format. Sites have stored such texts, so these never change. */
const DAILY_TEXT =
  "fete1.milk-churns.2026-12-21_1.2026-12-23.0_0_811c9dc5.2_0_my035e5c_0_0_03.1_0_my032tk0_1_0_033103.d0215d85";
const SEEDED_TEXT =
  "fete1.milk-churns.milk-churns-v2-tFeteZ0020Dairy-8-3-1-12-10-9-7-0-10-0-0-m-067a46ad..0_1.1_1_my032tk0_0_0_12.4b974f35";

function read(value: string) {
  return readProgress(churns, splitProgress(churns.ID, value)).flat();
}

function faultIn(value: string) {
  return assertThrows(() => read(value), BadProgress).fault;
}

/** A text with one thing replaced, and a checksum that fits. */
function rewritten(text: string, from: string, to: string) {
  const body = text.slice(0, text.lastIndexOf(".")).replace(from, to);
  return `${body}.${hash(body)}`;
}

Deno.test("version 1 is written as it was pinned", () => {
  const daily = new Device().open(dailyOf("2026-12-21"));
  daily.countHint();
  win(daily).restart();
  daily.play(churns.hint(daily.state));
  assertEquals(writeProgress(churns, daily.record), DAILY_TEXT);

  const seeded = playOn(new Device().open(), WIN.slice(0, 2));
  seeded.act(churns.undo);
  seeded.countSolver();
  assertEquals(writeProgress(churns, seeded.record), SEEDED_TEXT);
});

Deno.test("version 1 is read whole", () => {
  const [daily, seeded] = read(` ${DAILY_TEXT}\n${SEEDED_TEXT} `);
  assertEquals(statusOf(churns, daily!), {
    day: "2026-12-21",
    grade: 1,
    hints: 1,
    attempt: 2,
    result: {
      verdict: "won",
      score: 0,
      hints: 1,
      code:
        "milk-churns-v2-tFeteZ0020Dairy-2-3-1-10-9-5-4-10-0-0-0-m033103-91b6a724",
    },
    progress: DAILY_TEXT,
  });
  assertEquals([seeded!.game.pours, seeded!.solver], [1, true]);
  assertEquals(writeProgress(churns, seeded!), SEEDED_TEXT);
});

Deno.test("a text needs no escaping, whatever the puzzle is called", () => {
  const session = new Device().open();
  const level = { ...session.state.level, solution: WIN, name: '<é "🐄".>' };
  session.open(churns.start(level));
  const text = writeProgress(churns, win(session).record)!;
  assertMatch(text, /^[\w.-]+$/);
  assertEquals(read(text)[0]!.first, session.state);
});

Deno.test("a text that is cut anywhere, or changed in any one place, is refused", () => {
  for (let at = 1; at < DAILY_TEXT.length; at++) {
    const [start, rest] = [DAILY_TEXT.slice(0, at), DAILY_TEXT.slice(at + 1)];
    assertEquals(faultIn(start), "damaged");
    assertEquals(faultIn(`${start}X${rest}`), "damaged");
  }
});

Deno.test("a text with a good checksum is still refused if it makes no sense", () => {
  const changes: [string, string][] = [
    ["_033103", "_000000"],
    ["2026-12-21_1", "2026-12-21_9"],
    ["2026-12-21_1", "nothing"],
    ["2026-12-23", "tomorrow"],
    [".2_0_", ".0_0_"],
    ["_811c9dc5", "_811"],
  ];
  for (const change of changes) {
    assertEquals(faultIn(rewritten(DAILY_TEXT, ...change)), "damaged");
  }
});

Deno.test("a newer text, another game's, and too much of it are each named", () => {
  const most = `${DAILY_TEXT} `.repeat(MOST_TEXTS);
  assertEquals(read(most).length, 1);
  assertEquals(
    [
      "fete2.anything",
      rewritten(DAILY_TEXT, "milk-churns", "mill-race"),
      most + DAILY_TEXT,
      "x".repeat(MOST_CHARACTERS + 1),
    ].map(faultIn),
    ["newer", "wrong-game", "too-many", "too-long"],
  );
});
