// What the root offers. These tests are type-checked too, so they have no casts.
import { assert, assertEquals, assertThrows } from "@std/assert";
import { seal } from "./_shared/envelope.ts";
import { assertFails } from "./_shared/testing/results.ts";
import config from "./deno.json" with { type: "json" };
import * as fete from "./mod.ts";
import {
  type Game,
  type GameId,
  GAMES,
  getGame,
  load,
  type Status,
} from "./mod.ts";

Deno.test("GAMES holds the namespace of every subpath by ID, and cannot be changed", () => {
  assertEquals(
    [".", ...Object.keys(GAMES).map((id) => `./${id}`)],
    Object.keys(config.exports),
  );
  const namespaces = [
    fete.milkChurns,
    fete.millRace,
    fete.cheeseRolling,
    fete.coconutShy,
  ];
  for (const game of namespaces) assert(GAMES[game.ID] === game);
  assert(Object.isFrozen(GAMES));
});

Deno.test("each namespace is a Game of its own types", () => {
  function win<State extends Status, Move, Event, Reason>(
    game: Game<State, Move, Event, Reason>,
  ): State {
    const puzzle = game.create({ seed: "fete" });
    return game.playAll(puzzle, game.solve(puzzle) ?? []).state;
  }
  const churns: Game<
    fete.ChurnsState,
    fete.ChurnsMove,
    fete.ChurnsEvent,
    fete.ChurnsReason
  > = fete.milkChurns;
  const race: Game<
    fete.RaceState,
    fete.RaceMove,
    fete.RaceEvent,
    fete.RaceReason
  > = fete.millRace;
  const hill: Game<
    fete.HillState,
    fete.HillMove,
    fete.HillEvent,
    fete.HillReason
  > = fete.cheeseRolling;
  const shy: Game<fete.ShyState, fete.ShyMove, fete.ShyEvent, fete.ShyReason> =
    fete.coconutShy;
  assertEquals([
    win(churns).score,
    win(race).levelsCleared,
    win(hill).lead,
    win(shy).down,
  ], [0, 5, 0, 18]);
});

Deno.test("load() opens any game's code, and its state narrows on game", () => {
  const ids: GameId[] = [
    "milk-churns",
    "mill-race",
    "cheese-rolling",
    "coconut-shy",
  ];
  for (const id of ids) {
    const state = GAMES[id].create({ seed: "fete" });
    const loaded = load(GAMES[id].save(state));
    assert(loaded.ok);
    assertEquals(
      GAMES[loaded.state.game].toText(loaded.state),
      GAMES[id].toText(state),
    );
    if (loaded.state.game === "coconut-shy") {
      assertEquals(loaded.state.ballsLeft, 5);
    }
  }
});

Deno.test("load() says why it cannot open a code", () => {
  for (const game of ["tombola", "constructor"]) {
    assertFails(
      load(seal(game, 1, "m")),
      "wrong-game",
      `for "${game}", which is not one of these games`,
    );
  }
  assertFails(load(undefined), "malformed", "not undefined");
});

Deno.test("getGame() gives a game with its own types for a literal ID", () => {
  const churns = getGame("milk-churns");
  const race = getGame("mill-race");
  const hill = getGame("cheese-rolling");
  const shy = getGame("coconut-shy");
  assertEquals([
    churns.start(churns.generateLevel(1, { churns: 4 })).fill.length,
    race.start(race.generateLevel(1, { width: 8 })).board.width,
    hill.start(hill.generateLevel(1, { lanes: 12 })).hill.lanes,
    shy.start(shy.generateLevel(1), { best: 3 }).best,
  ], [4, 8, 12, 3]);
  // @ts-expect-error: a board has no lanes.
  assertThrows(() => race.generateLevel(1, { lanes: 12 }), TypeError);
});

Deno.test("GAMES, and getGame() for any ID, give whole games that take any state", () => {
  for (const game of Object.values(GAMES)) {
    const state = game.start(game.generateLevel("fete"));
    assert(game === getGame(game.ID));
    assertEquals(getGame(state.game).review(state), {
      best: game.bestScore(state)!,
      mistakes: [],
    });
  }
});

Deno.test("getGame() names the games that there are", () => {
  const lookUp = (id: string) => () => getGame(JSON.parse(id));
  assertThrows(
    lookUp('"constructor"'),
    RangeError,
    '"constructor" as the game: it must be one of milk-churns, mill-race',
  );
  assertThrows(lookUp("null"), TypeError, "null as the game");
});
