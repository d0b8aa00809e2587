import { assertEquals, assertThrows } from "@std/assert";
import * as hill from "@village-fete/games/cheese-rolling";
import * as race from "@village-fete/games/mill-race";
import { Device } from "../../../elements/_shared/progress/_testing.ts";
import {
  addDays,
  dailyOf,
  Puzzle,
  today,
} from "../../../elements/for_arcade.ts";
import {
  dayIn,
  isCutShort,
  LinkFault,
  queryOf,
  readLink,
  readQuery,
  unusedParts,
} from "./links.ts";
import { classicSeed } from "./puzzles.ts";

Deno.test("a link that has been through HTML, even twice, is read as it was sent", () => {
  for (const and of ["&", "&amp;", "&amp;amp;", "&amp%3B"]) {
    const query = readQuery(`?grade=3${and}seed=marrow-1`);
    assertEquals(Object.fromEntries(query), { grade: "3", seed: "marrow-1" });
  }
});

Deno.test("a link that stops in the name of a part is cut short, and a whole one is not", () => {
  const cut = ["?grade=3&se", "?grade=3&", "?grade=3&amp;s"];
  const whole = [
    "?grade=3",
    "?grade=3&today",
    "?grade=3&utm",
    "?grade=3&seed=a",
  ];
  assertEquals([...cut, ...whole].filter(isCutShort), cut);
});

Deno.test("a part that was not used, or was given twice over, is named", () => {
  const query = readQuery("?seed=a&seed=b&level=2&grade=3&utm_source=mail");
  assertEquals(unusedParts(query, ["grade", "seed"]), ["seed", "level"]);
});

function read(search: string) {
  const levels = [1, 2, 3].map((level) => ({
    name: `Level ${level}`,
    start: (seed: string) => race.start(seed, level),
    matches: () => false,
  }));
  const session = new Device().tab({ rules: race });
  return readLink(readQuery(search), { session, levels });
}

const FRIDAY = dailyOf("2024-01-05");

Deno.test("each kind of link opens its puzzle", () => {
  const puzzles = {
    "day=today": race.create(dailyOf(today())),
    "day=today&grade=2": race.create(dailyOf(today(), 2)),
    "today&grade=2": race.create(dailyOf(today(), 2)),
    "day=2024-01-05": race.create(FRIDAY),
    "grade=3&seed=marrow": race.create({ seed: "marrow", grade: 3 }),
    "today": race.start(classicSeed()),
    "classic": race.start(classicSeed()),
    "level=2": race.start(classicSeed(), 2),
    "seed=Big+Marrow&level=3": race.start("big marrow", 3),
    "utm_source=mail": undefined,
  };
  for (const [search, puzzle] of Object.entries(puzzles)) {
    assertEquals(read(search)?.state, puzzle, search);
  }
});

Deno.test("the query of a record opens its puzzle on any day, and holds no moves", () => {
  const session = new Device().tab({ rules: race });
  for (const search of ["day=today", "today&grade=2", "grade=3", "today"]) {
    const { state, graded } = read(search)!;
    session.open(new Puzzle(race, state, graded));
    session.play(session.rules.hint(state));
    const query = String(queryOf(graded, session.record.code, undefined));
    assertEquals([read(query)?.state, query.includes("today")], [state, false]);
  }
});

Deno.test("a day is put on a code only if it is that day's puzzle", () => {
  const gradedOf = (state: race.RaceState) =>
    read(`day=${FRIDAY.seed}&code=${race.save(state)}`)?.graded;
  assertEquals(gradedOf(race.create(FRIDAY)), FRIDAY);
  assertEquals(gradedOf(race.start("fete")), undefined);
});

Deno.test("a part that does not go with the rest is left out", () => {
  const unused = {
    "day=today&level=3": "level",
    "day=today&seed=marrow": "seed",
    "today&seed=marrow": "seed",
    "grade=2&level=3": "level",
    [`code=${race.save(race.start("fete"))}&grade=2`]: "grade",
  };
  for (const [search, part] of Object.entries(unused)) {
    assertEquals(unusedParts(readQuery(search), read(search)!.used), [part]);
  }
});

Deno.test("every kind of bad link says why in plain words", () => {
  const faults = {
    [`code=${hill.save(hill.start("fete"))}`]: "It is for Cheese Rolling.",
    [`code=${race.save(race.start("fete")).slice(0, -3)}`]:
      "Part of it is missing",
    "code=": "It does not hold a game that can be played.",
    "code=%E0%A4%A": "It does not hold a game that can be played.",
    "seed=": "its seed, is missing.",
    "grade=2&seed=": "its seed, is missing.",
    [`seed=${"x".repeat(300)}`]: "its seed, is too long.",
    "seed=fete&level=4": "There is no level 4, only 1 to 3.",
    "level=0": "There is no level 0",
    "level=1.5": "Its level is not a whole number.",
    "grade=8": "from 1 to 7",
    "day=2024-02-30": "not a date",
    [`day=${addDays(today(), 3)}`]: "has not opened yet",
    "day=0001-01-01": "The first fete",
  };
  for (const [search, why] of Object.entries(faults)) {
    assertThrows(() => read(search), LinkFault, why);
  }
});

Deno.test("a damaged daily link still names its day", () => {
  for (const damage of [").", "&code=mill-race-v2-6", "&grade=easy"]) {
    assertEquals(dayIn(readQuery(`day=${FRIDAY.seed}${damage}`)), FRIDAY);
  }
});
