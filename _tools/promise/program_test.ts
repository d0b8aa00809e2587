// The documented uses of the types and constants, which no pinned output holds. This must
// type-check and run on every release, so mend the library and not this file. It has no casts.
import { assert, assertEquals } from "@std/assert";
import * as fete from "@village-fete/games";
import * as hill from "@village-fete/games/cheese-rolling";
import * as shy from "@village-fete/games/coconut-shy";
import * as churns from "@village-fete/games/milk-churns";
import * as race from "@village-fete/games/mill-race";

/** Compiles only if the two types are the same. */
function sameType<A, B>(
  _proof: [A, B] extends [B, A] ? true : never,
): void {}

Deno.test("a Game can be written by hand", () => {
  const real = fete.GAMES["mill-race"];
  const played: fete.AnyMove[] = [];
  const recording: fete.Game<fete.AnyState, fete.AnyMove, fete.AnyEvent> = {
    ID: real.ID,
    create: ({ seed, level }) => real.create({ seed, level }),
    play(state, move) {
      played.push(move);
      return real.play(state, move);
    },
    playAll: real.playAll,
    restart: real.restart,
    legalMoves: real.legalMoves,
    solve: real.solve,
    hint: real.hint,
    history: real.history,
    toText: real.toText,
    describe: real.describe,
    save: real.save,
    load: real.load,
    puzzleCode: real.puzzleCode,
    verify: real.verify,
  };
  const game: fete.AnyGame = recording;

  assert(game.play(game.create({ seed: "fete" }), [1, 3]).ok);
  assertEquals(played, [[1, 3]]);
});

Deno.test("tables of every reason, event type and tile kind are still whole", () => {
  type Ending = "restarted" | "won" | "lost";
  sameType<fete.Phase, "playing" | "won" | "lost">(true);
  sameType<
    fete.LoadReason,
    | "malformed"
    | "damaged"
    | "too-long"
    | "wrong-game"
    | "unknown-version"
    | "illegal-move"
    | "wrong-puzzle"
    | "unfinished"
  >(true);
  sameType<
    fete.ChurnsReason,
    | "already-won"
    | "game-over"
    | "invalid-move"
    | "unknown-churn"
    | "same-churn"
    | "source-empty"
    | "target-full"
    | "nothing-to-undo"
  >(true);
  sameType<
    fete.RaceReason,
    "game-over" | "invalid-move" | "off-grid" | "blank-tile"
  >(true);
  sameType<fete.HillReason, "game-over" | "unknown-action" | "off-hill">(true);
  sameType<
    fete.ShyReason,
    "game-over" | "invalid-move" | "invalid-power" | "invalid-angle"
  >(true);
  sameType<fete.ChurnsEvent["type"], Ending | "poured" | "undone">(true);
  sameType<
    fete.RaceEvent["type"],
    Ending | "turned" | "level-cleared" | "level-started"
  >(true);
  sameType<
    fete.HillEvent["type"],
    Ending | "ran" | "rolled" | "tripped" | "missed-tick" | "caught"
  >(true);
  sameType<
    fete.ShyEvent["type"],
    | Ending
    | "thrown"
    | "missed"
    | "wobbled"
    | "knocked-off"
    | "bonus-ball"
    | "round-started"
  >(true);
  sameType<fete.HillMove, "left" | "right" | "down" | "stay">(true);
  sameType<fete.Coconut["status"], "up" | "wobbled" | "down">(true);

  const arms: Record<fete.TileKind, number> = {
    straight: 2,
    bend: 2,
    tee: 3,
    blank: 0,
  };
  for (const tile of race.start("fete", 5).board.tiles) {
    assertEquals(race.openSides(tile).length, arms[tile.kind]);
  }
});

Deno.test("levels and refusals can be written out", () => {
  const level: churns.Level = {
    name: "Mine",
    capacities: [5, 3, 2],
    fill: [5, 0, 0],
    target: 2,
    solution: [[0, 1]],
  };
  const options: churns.ChurnsLevelOptions = {
    name: "Mine",
    capacities: [5, 3, 2],
    target: 2,
  };
  assertEquals(churns.createLevel(options), level);

  const state = churns.start(level);
  const refusal: churns.ChurnsResult = {
    ok: false,
    state,
    reason: "same-churn",
    message: "",
  };
  const refused = churns.pour(state, 0, 0);
  assert(!refused.ok);
  assertEquals({ ...refused, message: "" }, refusal);

  const failure: fete.LoadFailure = {
    ok: false,
    reason: "malformed",
    message: "",
  };
  const failed = fete.load("hello");
  assert(!failed.ok);
  assertEquals({ ...failed, message: "" }, failure);
});

Deno.test("the constants keep their values", () => {
  const raceLevels: fete.RaceLevel[] = [
    { width: 4, height: 4, par: 5 },
    { width: 5, height: 5, par: 8 },
    { width: 6, height: 6, par: 11 },
    { width: 7, height: 7, par: 13 },
    { width: 9, height: 9, par: 16 },
  ];
  const hillLevels: fete.HillLevel[] = [
    { lanes: 7, rows: 20, headStart: 4, tripTicks: 1, tickMs: 600 },
    { lanes: 8, rows: 24, headStart: 5, tripTicks: 2, tickMs: 540 },
    { lanes: 9, rows: 28, headStart: 5, tripTicks: 2, tickMs: 480 },
    { lanes: 10, rows: 32, headStart: 6, tripTicks: 2, tickMs: 420 },
    { lanes: 11, rows: 36, headStart: 7, tripTicks: 3, tickMs: 360 },
  ];
  const difficulties: fete.ChurnsDifficulty[] = [
    { name: "Easy Milking", minPours: 3, maxPours: 4, maxCapacity: 40 },
    { name: "Steady Milking", minPours: 5, maxPours: 7, maxCapacity: 40 },
    { name: "Tricky Milking", minPours: 8, maxPours: 11, maxCapacity: 45 },
    { name: "Hard Milking", minPours: 12, maxPours: 16, maxCapacity: 50 },
    { name: "Champion Milking", minPours: 17, maxPours: 24, maxCapacity: 60 },
  ];
  assertEquals(race.LEVELS, raceLevels);
  assertEquals(hill.LEVELS, hillLevels);
  assertEquals(churns.DIFFICULTIES, difficulties);
  assertEquals([churns.LEVELS.length, race.ALLOWED_OVER_PAR], [12, 12]);
  assertEquals(hill.ACTIONS, ["left", "right", "down", "stay"]);
  assertEquals(
    [shy.COCONUT_WIDTH, shy.WINDOW, shy.GLANCE_RADIUS, shy.ROUNDS, shy.WIN_AT],
    [240, 160, 160, 3, 9],
  );
  assertEquals(shy.POWER_RANGE, { min: 0, max: 100, step: 1 });
  assertEquals(shy.ANGLE_RANGE, { min: -12, max: 12, step: 0.1 });
});
