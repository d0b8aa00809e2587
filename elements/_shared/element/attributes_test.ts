import { assertEquals, assertThrows } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { type Attributes, readPuzzle, readSettings } from "./attributes.ts";

const NOW = Date.parse("2026-12-23T23:30:00Z");

function puzzleOf(attributes: Attributes) {
  return readPuzzle(churns, readSettings(attributes).choice, NOW);
}

Deno.test("each way in which a framework writes a missing value means unset", () => {
  const names = ["day", "timeZone", "grade", "code", "progress", "link"];
  for (const value of ["", null, undefined, false, "false", "null"]) {
    const attributes = Object.fromEntries(names.map((name) => [name, value]));
    assertEquals(readSettings(attributes), readSettings({}));
  }
  assertEquals(
    readSettings({ seed: "", profile: false, storage: "", readonly: "" }),
    readSettings({}),
  );
});

Deno.test("a value that has a meaning keeps it, even if it looks like none", () => {
  const { controls, choice, usesStorage, isReadonly } = readSettings(
    { controls: "", seed: "null", storage: false, readonly: "false" },
  );
  assertEquals([controls, choice.seed, usesStorage, isReadonly], [
    [],
    "null",
    false,
    true,
  ]);
});

Deno.test("each attribute chooses its puzzle", () => {
  const classic = churns.start(3);
  const create = (seed: string, grade: number) =>
    churns.create({ seed, grade });
  const cases: [Attributes, churns.ChurnsState][] = [
    [{ timeZone: "UTC" }, create("2026-12-23", 3)],
    [{ timeZone: "UTC", day: "today", grade: "2" }, create("2026-12-23", 2)],
    [{ day: "2026-12-18" }, create("2026-12-18", 5)],
    [{ seed: "marrow" }, create("marrow", 1)],
    [{ seed: "marrow", grade: 4 }, create("marrow", 4)],
    [{ code: churns.puzzleCode(classic) }, classic],
  ];
  for (const [attributes, puzzle] of cases) {
    assertEquals(puzzleOf(attributes).start, puzzle);
  }
});

Deno.test("today is the date in the time zone", () => {
  const days = ["Europe/London", "Europe/Paris"]
    .map((timeZone) => puzzleOf({ timeZone }).label.graded?.seed);
  assertEquals(days, ["2026-12-23", "2026-12-24"]);
});

Deno.test("a bad value is refused by name", () => {
  const cases: [Attributes, string][] = [
    [{ day: "2026-02-30" }, '"2026-02-30" as day'],
    [{ timeZone: "Mars/Olympus" }, '"Mars/Olympus" as time-zone'],
    [{ timeZone: "BST" }, '"Europe/London", and not an abbreviation'],
    [{ grade: 8 }, '"8" as grade'],
    [{ controls: "hint cheat" }, '"cheat" as controls'],
    [{ link: "https://" }, '"https://" as link'],
    [{ storage: "maybe" }, '"maybe" as storage'],
    [{ code: "milk-churns-v2" }, "Cannot use the code."],
    [{ day: "today", seed: "a" }, "day and seed"],
  ];
  for (const [attributes, cause] of cases) {
    assertThrows(() => puzzleOf(attributes), RangeError, cause);
  }
});
