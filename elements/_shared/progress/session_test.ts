import { assert, assertEquals } from "@std/assert";
import type { FullGame, Status } from "@village-fete/games";
import * as churns from "@village-fete/games/milk-churns";
import * as race from "@village-fete/games/mill-race";
import { Device, playOn, SEED_A, SLOW_WIN, WIN, win } from "./_testing.ts";
import { without } from "./changes.ts";
import { DAY_MS } from "./days.ts";
import { dailyOf } from "./graded.ts";
import { LastingStore } from "./lasting_store.ts";
import { finishedIn, unfinishedIn } from "./record.ts";
import { OUT_OF_DATE, Session } from "./session.ts";
import { statusOf } from "./status.ts";
import { Store } from "./store.ts";

function statusIn<State extends Status>(session: Session<State>) {
  return statusOf(session.rules, session.ownRecord);
}

function withStorageOff<State extends Status>(
  device: Device,
  rules: FullGame<State>,
) {
  const session = new Session({ rules }, new Store(), device.now);
  session.openGraded(SEED_A);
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
  session.carryInto(new LastingStore(device));
  session.restart();
  assertEquals(statusIn(playOn(session, WIN)).hints, 3);
  session.merge([[apart, stored.record]]);
  assertEquals(statusIn(device.open()).hints, 3);
});

Deno.test("a hint on a day's puzzle counts for it however the puzzle was opened", () => {
  const daily = dailyOf("2026-12-23");
  const puzzle = churns.create(daily);
  const ways: ((session: Session<churns.ChurnsState>) => void)[] = [
    (session) => session.openGraded({ ...daily, daily: false }),
    (session) => session.open(puzzle),
    (session) =>
      session.openShared(churns.play(puzzle, churns.hint(puzzle)!).state),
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
  stored.openGraded(SEED_A);
  playOn(stored, turns.slice(0, 6));

  const session = playOn(withStorageOff(device, race), [turns[7]]);
  const onScreen = session.state;
  session.carryInto(new LastingStore(device));
  assertEquals(session.state, onScreen);
  assertEquals(session.notices, { lines: ["tryKept"], wayBack: stored.state });
  session.goBack();
  assertEquals(unfinishedIn(session.record), [stored.state, onScreen]);
});

Deno.test("a new try that repeats a win's first moves goes on when that win is merged", () => {
  const session = playOn(new Device().open(), WIN);
  const backedUp = session.record;
  session.restart();
  playOn(session, WIN.slice(0, 2)).merge([[backedUp]]);
  assertEquals([session.state.pours, session.record.game.pours], [2, 2]);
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
  looking.resume(looking.record, looking.record.first);
  playOn(playing, [SLOW_WIN[1]]);
  looking.refresh();
  assertEquals([looking.state.over, playing.state.pours], [true, 2]);
});

Deno.test("to finish somebody else's game is no result of the player's", () => {
  const device = new Device();
  const session = device.open();
  const finishes: unknown[] = [];
  session.on("finished", (record) => finishes.push(record));
  session.openShared(churns.play(session.state, WIN[0]!).state);
  assert(win(session).state.over);
  assertEquals([finishes, statusIn(device.open()).result], [[], null]);
});

Deno.test("a record that cannot be read is never written over", () => {
  const game = churns.save(churns.create(SEED_A));
  const record = { version: 1, owner: "player", game, setAside: [] };
  const newer = [{ version: 2 }, { owner: "a later kind" }, {
    setAside: ["a later code"],
  }]
    .map((change) => JSON.stringify({ ...record, ...change }));
  for (const unreadable of ["{", ...newer]) {
    const device = new Device();
    playOn(device.open(), [WIN[0]]);
    const [key = ""] = device.keys();
    device.set(key, unreadable);
    const { state } = playOn(device.open(), WIN);
    assertEquals(device.get(key), unreadable);
    assertEquals(device.open().state, state);
  }
});

Deno.test("fields that a later release has added to a record survive a move", () => {
  const device = new Device();
  playOn(device.open(), [WIN[0]]);
  const [key, text] = [...device.texts][0]!;
  device.set(key, JSON.stringify({ ...JSON.parse(text), rosette: "blue" }));
  playOn(device.open(), [WIN[1]]);
  assertEquals(JSON.parse(device.get(key)!).rosette, "blue");
});

Deno.test("a device whose clock is years behind still plays on, and loses nothing", () => {
  const [right, wrong] = [new Device(), new Device()];
  wrong.time -= 3_000 * DAY_MS;
  const phone = playOn(right.open(), SLOW_WIN);
  const laptop = wrong.open();
  laptop.merge([[phone.record]]);
  laptop.restart();
  playOn(laptop, WIN);
  phone.merge([[laptop.record]]);
  const { first, best } = phone.record;
  assertEquals([first?.pours, best?.pours], [SLOW_WIN.length, WIN.length]);
});

Deno.test("a try that an older release has gone back to is the one in play", () => {
  const device = new Device();
  const session = playOn(device.open(), [WIN[0]]);
  const { state } = session;
  session.restart();
  playOn(session, [SLOW_WIN[0]]);
  const [key, text] = [...device.texts][0]!;
  const { game, setAside, ...rest } = JSON.parse(text);
  const swapped = { game: setAside[0], setAside: [game] };
  device.set(key, JSON.stringify({ ...rest, ...swapped }));
  assertEquals(unfinishedIn(device.open().record), [state, session.state]);
});

Deno.test("an earlier result that an older release has restored stands, though its moves are the same", () => {
  const device = new Device();
  const firstAt = device.now();
  const session = device.open();
  session.countHint();
  playOn(session, WIN).restart();
  const [key, text] = [...device.texts][0]!;
  device.set(key, JSON.stringify({ ...JSON.parse(text), firstAt, helped: [] }));
  assertEquals(statusIn(device.open()).result?.verdict, "perfect");
});

Deno.test("a win in practice is no result, and to practise from there again keeps it", () => {
  const session = playOn(new Device().open(), SLOW_WIN);
  const { result } = statusIn(session);
  const position = churns.play(churns.create(SEED_A), WIN[0]!).state;
  const practise = () =>
    session.resume(session.records.practice(position, SEED_A), position);
  practise();
  const { state } = playOn(session, WIN.slice(1));
  practise();
  playOn(session, [WIN[1]]);
  assertEquals(finishedIn(session.record), [state]);
  assertEquals(statusIn(session).result, result);
});

Deno.test("a game's own figures, such as a best score, hear nothing of somebody else's game", () => {
  const credited: churns.ChurnsState[] = [];
  const session = new Device().tab<churns.ChurnsState>({
    rules: churns,
    credit: (state) => credited.push(state),
  });
  session.openGraded(SEED_A);
  const { state } = playOn(session, [WIN[0]]);
  session.openShared(churns.play(churns.create(SEED_A), SLOW_WIN[0]!).state);
  win(session);
  assertEquals(credited, [state]);
});

Deno.test("a removed game gives its room back", () => {
  const device = new Device();
  const { records, record, state } = playOn(device.open(), [WIN[0]]);
  records.putOrRemove(without(churns, record, state, device.now()));
  assertEquals(device.texts.size, 0);
});
