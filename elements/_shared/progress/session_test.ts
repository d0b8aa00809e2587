import { assert, assertEquals } from "@std/assert";
import { type FullGame, GAMES } from "@village-fete/games";
import * as churns from "@village-fete/games/milk-churns";
import * as race from "@village-fete/games/mill-race";
import {
  Device,
  playOn,
  SEED_A,
  send,
  SLOW_WIN,
  WIN,
  win,
} from "./_testing.ts";
import { DAY_MS } from "./days.ts";
import { dailyOf } from "./graded.ts";
import { LastingStore } from "./lasting_store.ts";
import { gamesIn } from "./played.ts";
import { Puzzle } from "./puzzle.ts";
import { Records } from "./records.ts";
import type { GameState } from "./rules.ts";
import { OUT_OF_DATE, Session } from "./session.ts";
import { statusOf } from "./status.ts";
import { Store } from "./store.ts";

function sharedAfter(move: churns.ChurnsMove, puzzle = churns.create(SEED_A)) {
  return new Puzzle(
    churns,
    churns.play(puzzle, move).state,
    undefined,
    "friend",
  );
}

function statusIn(session: Session) {
  return statusOf(session.ownRecord);
}

function withStorageOff(device: Device, rules: FullGame<GameState>) {
  const session = new Session({ rules }, new Records(new Store()), device.now);
  session.open(Puzzle.graded(rules, SEED_A));
  return session;
}

Deno.test("a reload carries on from the last move, and to open a puzzle stores nothing", () => {
  const device = new Device();
  const session = device.open();
  assertEquals(device.texts.size, 0);
  assertEquals(statusIn(session).progress, null);
  playOn(session, WIN.slice(0, 2));
  assertEquals(device.open().state, session.state);
});

Deno.test("the first result stands, and a better one is kept as the best", () => {
  const device = new Device();
  const session = playOn(device.open(), SLOW_WIN);
  const { result } = statusIn(session);
  session.restart();
  playOn(session, WIN);
  const reloaded = device.open();
  assertEquals(statusIn(reloaded).result, result);
  assertEquals(statusIn(reloaded).attempt, 2);
  assertEquals(reloaded.record.best?.pours, WIN.length);
});

Deno.test("only the best score without help is perfect", () => {
  const helped = new Device().open();
  helped.countHint();
  const verdicts = [
    playOn(new Device().open(), WIN),
    playOn(new Device().open(), SLOW_WIN),
    playOn(helped, WIN),
  ].map((session) => statusIn(session).result?.verdict);
  assertEquals(verdicts, ["perfect", "won", "won"]);
});

Deno.test("a hint after the finish does not mark the result", () => {
  const session = playOn(new Device().open(), WIN);
  session.restart();
  session.countHint();
  const { hints, result } = statusIn(session);
  assertEquals([hints, result?.hints, result?.verdict], [1, 0, "perfect"]);
});

Deno.test("a hint in the same position counts once, after a reload or a restart", () => {
  const device = new Device();
  device.open().countHint();
  const session = device.open();
  session.countHint();
  playOn(session, [WIN[0]]).restart();
  session.countHint();
  assertEquals(statusIn(session).hints, 1);
});

Deno.test("hints given apart add up, and count once however often they are merged", () => {
  const device = new Device();
  const stored = device.open();
  for (const move of WIN.slice(0, 2)) {
    stored.countHint();
    stored.play(move);
  }
  stored.play(WIN[2]);

  const session = playOn(withStorageOff(device, churns), WIN.slice(0, 2));
  session.countHint();
  const apart = playOn(session, [WIN[2]]).record;
  session.carryInto(new Records(new LastingStore(device)));
  session.restart();
  assertEquals(statusIn(playOn(session, WIN)).hints, 3);
  session.records.add([apart, stored.record]);
  assertEquals(statusIn(device.open()).hints, 3);
});

Deno.test("a hint on a day's puzzle counts for it however the puzzle was opened", () => {
  const daily = dailyOf("2026-12-23");
  const puzzle = churns.create(daily);
  const ways: ((session: Session) => void)[] = [
    (session) =>
      session.open(Puzzle.graded(churns, { ...daily, daily: false })),
    (session) => session.open(new Puzzle(churns, puzzle)),
    (session) => session.open(sharedAfter(churns.hint(puzzle)!, puzzle)),
  ];
  for (const open of ways) {
    const device = new Device();
    const session = device.tab({ rules: churns });
    open(session);
    session.countHint();
    assertEquals(statusIn(win(device.open(daily))).result?.hints, 1);
  }
});

Deno.test("a try that loses its place when storage comes on is kept, and offered", () => {
  const device = new Device();
  const turns = race.legalMoves(race.create(SEED_A));
  const stored = device.tab({ rules: race });
  stored.open(Puzzle.graded(race, SEED_A));
  playOn(stored, turns.slice(0, 6));

  const session = playOn(withStorageOff(device, race), [turns[7]]);
  const onScreen = session.state;
  session.carryInto(new Records(new LastingStore(device)));
  assertEquals(session.state, onScreen);
  assertEquals(session.notices, { lines: ["tryKept"], wayBack: stored.state });
  session.goBack();
  assertEquals(gamesIn(session.record), [stored.state, onScreen]);
});

Deno.test("a new try that repeats a win's first moves goes on when that win is merged", () => {
  const session = playOn(new Device().open(), WIN);
  const backedUp = session.record;
  session.restart();
  playOn(session, WIN.slice(0, 2)).records.add([backedUp]);
  session.refresh();
  assertEquals(session.state.pours, 2);
  assertEquals(statusIn(session).attempt, 2);
});

Deno.test("a win that found no room outlives another tab's move", () => {
  const device = new Device();
  const [session, other] = [device.open(), device.open()];
  device.refuses = () => true;
  const { state } = playOn(session, WIN);
  device.refuses = () => false;
  playOn(other, [SLOW_WIN[0]]);
  session.refresh();
  assertEquals(session.record.first, state);
  assertEquals(device.open().record.first, state);
});

Deno.test("a move that was chosen before another tab's is refused, and the tab catches up", () => {
  const device = new Device();
  const [session, other] = [device.open(), device.open()];
  playOn(other, [WIN[0]]);
  const result = session.play(SLOW_WIN[0]);
  assertEquals(result.ok || result.reason, OUT_OF_DATE);
  assertEquals(session.state, other.state);
});

Deno.test("to look at a result leaves alone the try that another tab is playing", () => {
  const device = new Device();
  const playing = playOn(device.open(), WIN);
  playing.restart();
  playOn(playing, [SLOW_WIN[0]]);
  const looking = device.open();
  looking.open(looking.puzzle, looking.record.first, "looking");
  playOn(playing, [SLOW_WIN[1]]);
  looking.refresh();
  assertEquals([looking.state.over, playing.state.pours], [true, 2]);
});

Deno.test("to finish somebody else's game is no result of the player's", () => {
  const device = new Device();
  const session = device.open();
  const finishes: unknown[] = [];
  session.on("finished", (record) => finishes.push(record));
  session.open(sharedAfter(WIN[0]!));
  assert(win(session).state.over);
  assertEquals([finishes, statusIn(device.open()).result], [[], null]);
});

Deno.test("a record that cannot be read is never written over", () => {
  for (const unreadable of ["{", "fete2.cut", "fete3.of-a-later-release"]) {
    const device = new Device();
    playOn(device.open(), [WIN[0]]);
    const [key = ""] = device.keys();
    device.set(key, unreadable);
    const { state } = playOn(device.open(), WIN);
    assertEquals(device.get(key), unreadable);
    assertEquals(device.open().state, state);
  }
});

Deno.test("a device whose clock is years behind still plays on, and loses nothing", () => {
  const [right, wrong] = [new Device(), new Device()];
  wrong.time -= 3_000 * DAY_MS;
  const phone = playOn(right.open(), SLOW_WIN);
  const laptop = wrong.open();
  send(phone, laptop);
  laptop.restart();
  playOn(laptop, WIN);
  send(laptop, phone);
  const { first, best } = phone.record;
  assertEquals([first?.pours, best?.pours], [SLOW_WIN.length, WIN.length]);
});

Deno.test("a win in practice is no result, and to practise from there again keeps it", () => {
  const session = playOn(new Device().open(), SLOW_WIN);
  const { result } = statusIn(session);
  const position = churns.play(churns.create(SEED_A), WIN[0]!).state;
  const practise = () =>
    session.open(new Puzzle(churns, position, SEED_A, "practice"), position);
  practise();
  const { state } = playOn(session, WIN.slice(1));
  practise();
  playOn(session, [WIN[1]]);
  assertEquals(gamesIn(session.record), [session.state, state]);
  assertEquals(statusIn(session).result, result);
});

Deno.test("a game's own figures, such as a best score, hear nothing of somebody else's game", () => {
  const credited: churns.ChurnsState[] = [];
  const session = new Device().tab({
    rules: churns,
    keepScore: (state) => credited.push(state as churns.ChurnsState),
  });
  session.open(Puzzle.graded(churns, SEED_A));
  const { state } = playOn(session, [WIN[0]]);
  session.open(sharedAfter(SLOW_WIN[0]!));
  win(session);
  assertEquals([...new Set(credited)], [state]);
});

Deno.test("what has been removed from storage is not written back by the next move", () => {
  const device = new Device();
  const session = playOn(device.open(), WIN.slice(0, 2));
  device.texts.clear();
  assertEquals(session.play(WIN[2]).ok, false);
  assertEquals([session.state.pours, device.texts.size], [0, 0]);
});

Deno.test("a hint by a day's seed, after that day was won by a fast clock, leaves it perfect", () => {
  const daily = dailyOf("2026-12-23");
  const fast = Object.assign(new Device(), { time: Date.UTC(2030) });
  const device = new Device();
  send(win(fast.open(daily)), device.open(daily));
  device.open({ ...daily, daily: false }).countHint();
  const { hints, result } = statusIn(device.open(daily));
  assertEquals([hints, result?.verdict], [1, "perfect"]);
});

Deno.test("a move reads storage twice", () => {
  const device = new Device();
  const session = device.open(dailyOf("2026-12-23"));
  session.countHint();
  device.reads = 0;
  playOn(session, [churns.hint(session.state)]);
  statusIn(session);
  assertEquals(device.reads, 2);
});

Deno.test("a reload searches no more with ten tries than with one", () => {
  const device = new Device();
  const first = device.open();
  for (let tries = 0; tries < 10; tries++) playOn(first, WIN).restart();
  const unwanted = () => {
    throw new Error("It has searched.");
  };
  const rules = {
    ...churns,
    load: unwanted,
    solve: unwanted,
    bestScore: unwanted,
  };
  const session = device.tab({ rules });
  session.open(Puzzle.graded(rules, SEED_A));
  assertEquals(statusIn(session).result?.verdict, "perfect");
});

Deno.test("a day with a hint and a restart takes at most 320 characters, with its key", () => {
  for (const rules of Object.values(GAMES)) {
    const device = new Device();
    const session = device.tab({ rules });
    session.open(Puzzle.graded(rules, dailyOf("2026-12-27")));
    session.countHint();
    playOn(session, session.rules.solve(session.state)!.slice(0, 3)).restart();
    win(session);
    const stored = `village-fete:${[...device.texts].flat().join("")}`;
    assert(stored.length <= 320, stored);
  }
});

Deno.test("a very long game is reopened whole, without playing each move", () => {
  const device = new Device();
  const pours = Array.from({ length: 1_200 }, (_, at) => SLOW_WIN[at % 2]);
  const { state } = playOn(device.open(), pours);
  const play = () => {
    throw new Error("It has played a move.");
  };
  const rules = { ...churns, play };
  const session = device.tab({ rules });
  session.open(Puzzle.graded(rules, SEED_A));
  assertEquals(session.state, state);
});
