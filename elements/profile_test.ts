import { assert, assertEquals, assertThrows } from "@std/assert";
import { stub } from "@std/testing/mock";
import * as churns from "@village-fete/games/milk-churns";
import * as race from "@village-fete/games/mill-race";
import texts from "../_tools/browser/fixtures/progress_texts_v1.json" with {
  type: "json",
};
import { churnsTag, Tag } from "./_shared/element/_testing.ts";
import { Device, WIN, win } from "./_shared/progress/_testing.ts";
import { MOST_TEXTS } from "./_shared/progress/incoming.ts";
import { Puzzle } from "./_shared/progress/puzzle.ts";
import { FeteProfile } from "./profile.ts";

function tagOn(day: string, time = `${day}T12:00Z`, attributes = {}) {
  const device = Object.assign(new Device(), { time: Date.parse(time) });
  return churnsTag(device, { day, ...attributes });
}

function winOn(day: string, time?: string, attributes = {}) {
  return win(tagOn(day, time, attributes).session).record.text!;
}

function profileWith(...given: string[]) {
  const profile = new FeteProfile();
  assertEquals(profile.merge(given).refused, []);
  return profile;
}

Deno.test("puzzles() lists each puzzle as frozen, plain data, the last played first", () => {
  const seeded = new Tag({ rules: race }, new Device(), {
    seed: "a",
    grade: 2,
  });
  seeded.session.countSolver();
  const won = winOn("2026-12-21");
  const puzzles = profileWith(won, seeded.status.progress!).puzzles();
  assertEquals(puzzles, [{
    game: "mill-race",
    day: null,
    grade: 2,
    onTime: false,
    playedAt: Date.parse("2026-12-23T12:02Z"),
    hints: 0,
    solver: true,
    result: null,
    progress: seeded.status.progress!,
  }, {
    game: "milk-churns",
    day: "2026-12-21",
    grade: 1,
    onTime: true,
    playedAt: Date.parse("2026-12-21T12:04Z"),
    hints: 0,
    solver: false,
    result: { verdict: "perfect", score: 0, hints: 0, solver: false },
    progress: won,
  }]);
  assert([puzzles, puzzles[1], puzzles[1]!.result].every(Object.isFrozen));
});

Deno.test("a puzzle is on time if it was begun while its day lasted anywhere", () => {
  const onTime = ["2026-12-23T11:50Z", "2026-12-23T12:00Z"]
    .map((time) => profileWith(winOn("2026-12-22", time)).puzzles()[0]!.onTime);
  assertEquals(onTime, [true, false]);
});

Deno.test("somebody else's game and practice are not the reader's puzzles", () => {
  const { session } = tagOn("2026-12-23");
  const { state } = churns.play(session.state, [0, 1]);
  const profile = new FeteProfile();
  for (const owner of ["friend", "practice"] as const) {
    session.open(new Puzzle(churns, state, session.record.graded, owner));
    assertEquals(profile.merge(win(session).record.text).changed, 0);
  }
  assertEquals(profile.puzzles(), []);
});

Deno.test("a hint by the day's seed is listed with that day, and no other day's hint is", () => {
  const bySeed = tagOn("", "2027-08-30T09:00Z", {
    seed: "2027-08-30",
    grade: 1,
  });
  const byDay = tagOn("2027-08-30", "2027-08-30T09:00Z");
  const verdicts = [bySeed, byDay].map(({ session }) => {
    session.countHint();
    const profile = profileWith(winOn("2027-12-13"), session.record.text!);
    return profile.puzzles()[0]!.result?.verdict;
  });
  assertEquals(verdicts, ["won", "perfect"]);
});

Deno.test("today() gives the date, its end and the streak in a zone", () => {
  const profile = profileWith(
    ...["10", "11", "12", "21"].map((day) => winOn(`2026-12-${day}`)),
    winOn("2026-12-22", undefined, { grade: 1 }),
    winOn("2026-12-20", "2026-12-22T12:00Z"),
  );
  using _ = stub(Date, "now", () => Date.parse("2026-12-23T13:00Z"));
  assertEquals(["UTC", "Pacific/Auckland"].map((zone) => profile.today(zone)), [
    {
      day: "2026-12-23",
      endsAt: Date.parse("2026-12-24T00:00Z"),
      streak: 2,
      bestStreak: 3,
    },
    {
      day: "2026-12-24",
      endsAt: Date.parse("2026-12-24T11:00Z"),
      streak: 0,
      bestStreak: 3,
    },
  ]);
  assertThrows(() => profile.today("Mars/Olympus"), RangeError, "time zone");
});

Deno.test("merge() takes any profile's texts as its own, counts what changed, and names each bad text", () => {
  const bobs = winOn("2026-12-21", undefined, { profile: "bob" });
  const ann = new FeteProfile("ann");
  assertEquals(
    ann.merge([`${bobs},${winOn("2026-12-22")}`, null, "cut fete3.x"]),
    {
      changed: 2,
      refused: [{ text: "cut", reason: "damaged" }, {
        text: "fete3.x",
        reason: "newer",
      }],
    },
  );
  assertEquals(ann.merge(bobs), { changed: 0, refused: [] });
  const progress = ann.puzzles().map(({ progress }) => progress);
  const verdicts = ["ann", "bob"].map((profile) =>
    tagOn("2026-12-21", undefined, { profile, progress }).status.result?.verdict
  );
  assertEquals(verdicts, ["perfect", undefined]);
});

Deno.test("merge() reads version 1, of every game", () => {
  for (const { text, status } of texts) {
    const { day, hints, result } = profileWith(text).puzzles()[0]!;
    assertEquals<unknown>(
      [day, hints, result?.verdict, result?.score],
      [status.day, status.hints, status.result?.verdict, status.result?.score],
    );
  }
});

Deno.test("too many texts are all refused, and a wrong type or name is an error", () => {
  const profile = new FeteProfile();
  const { changed, refused } = profile.merge(
    Array(MOST_TEXTS + 1).fill(winOn("2026-12-21")),
  );
  assertEquals([changed, refused[0]?.reason, profile.puzzles()], [
    0,
    "too-many",
    [],
  ]);
  assertThrows(
    () => profile.merge([{}] as never),
    TypeError,
    "a progress text",
  );
  assertThrows(() => new FeteProfile({} as never), RangeError, "as profile");
  assertThrows(
    () => new FeteProfile("a", { storage: "no" as never }),
    RangeError,
    "as storage",
  );
});

Deno.test("change fires once for a merge or an erasure, and never for no change", () => {
  const profile = new FeteProfile();
  const lengths: number[] = [];
  profile.addEventListener(
    "change",
    () => lengths.push(profile.puzzles().length),
  );
  const wins = [
    winOn("2026-12-21"),
    churnsTag(new Device(), { seed: "a" }).play(WIN).status.progress,
  ];
  profile.erase();
  profile.merge(wins);
  profile.merge([...wins, "cut"]);
  profile.erase();
  profile.erase();
  assertEquals(lengths, [2, 0]);
});

Deno.test("where there is no document, no two profiles share anything", () => {
  new FeteProfile("ann", { storage: "on" }).merge(winOn("2026-12-21"));
  assertEquals(new FeteProfile("ann", { storage: "on" }).puzzles(), []);
});
