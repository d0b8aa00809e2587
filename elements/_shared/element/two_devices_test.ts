// A and B are two devices on one daily puzzle of Milk Churns.
import { assert, assertEquals } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { Device, win } from "../progress/_testing.ts";
import { HOUR_MS } from "../progress/days.ts";
import { churnsTag, type Tag } from "./_testing.ts";

type ChurnsTag = Tag;

const DAILY = { day: "2026-12-23" };
/** The first pour of the shortest win, and a pour that takes it back. */
const [POUR, BACK] = [[0, 1], [1, 0]];
const STRAY = [0, 2];

/** Both have the right time, and B is used an hour after A. */
function devices() {
  const [diskA, diskB] = [new Device(), new Device()];
  diskB.time += HOUR_MS;
  const [a, b] = [churnsTag(diskA, DAILY), churnsTag(diskB, DAILY)];
  return { a, b, diskA, diskB };
}

function sync(a: ChurnsTag, b: ChurnsTag) {
  b.set({ progress: a.status.progress });
  a.set({ progress: b.status.progress });
  assertEquals(a.status, b.status);
  assertEquals(a.session.state, b.session.state);
}

function undo({ session }: ChurnsTag) {
  assert(session.act(churns.undo).ok);
}

function verdictIn({ status: { result } }: ChurnsTag) {
  return [result?.verdict, result?.hints];
}

Deno.test("a hint on A counts against a later win on B", () => {
  const { a, b } = devices();
  a.session.countHint();
  win(b.session);
  sync(a, b);
  assertEquals(verdictIn(b), ["won", 1]);
});

Deno.test("a hint on B, or the solver, leaves an earlier win on A perfect", () => {
  const { a, b } = devices();
  win(a.session);
  b.session.countHint();
  b.session.countSolver();
  sync(a, b);
  assertEquals(verdictIn(b), ["perfect", 0]);
  assertEquals([b.status.solver, b.status.result?.solver], [true, false]);
});

Deno.test("the solver on A counts against a later win on B", () => {
  const { a, b } = devices();
  a.session.countSolver();
  win(b.session);
  sync(a, b);
  assertEquals([verdictIn(b), b.status.result?.solver], [["won", 0], true]);
});

Deno.test("a hint counts though consent was withdrawn between it and the win", () => {
  const { a, diskA } = devices();
  a.session.countHint();
  const reloaded = churnsTag(diskA, { ...DAILY, storage: "off" });
  win(reloaded.session);
  assertEquals(verdictIn(reloaded.set({ storage: "on" })), ["won", 1]);
});

Deno.test("a pour that is undone between syncs makes one try", () => {
  const { a, b } = devices();
  sync(a.play([POUR]), b);
  undo(a);
  sync(a, b);
  assertEquals([b.session.record.tries.length, b.session.state.pours], [1, 0]);
});

Deno.test("an earlier text that is fed back after an undo and a reload changes nothing", () => {
  const { a, diskA } = devices();
  const { progress } = a.play([POUR]).status;
  undo(a);
  assertEquals(churnsTag(diskA, { ...DAILY, progress }).status, a.status);
});

Deno.test("1,000 pours with an undo every ten make one try, little longer than its moves", () => {
  const { a, b } = devices();
  for (let pour = 1; pour <= 1000; pour++) {
    a.play([a.session.state.pours % 2 ? BACK : POUR]);
    if (pour % 10 > 0) continue;
    sync(a, b);
    undo(a);
    sync(a, b);
  }
  assertEquals([b.session.record.tries.length, b.status.attempt], [1, 1]);
  assert(b.status.progress!.length < 2400);
});

Deno.test("a restart after going back leaves both blank, also after a reload", () => {
  const { a, b, diskA, diskB } = devices();
  a.play([POUR]).session.restart();
  undo(a.play([STRAY]));
  sync(a, b);
  b.session.goBack();
  sync(a, b);
  assertEquals([a.session.state.pours, a.status.attempt], [1, 1]);
  b.session.restart();
  sync(a, b);
  for (const tag of [a, churnsTag(diskA, DAILY), churnsTag(diskB, DAILY)]) {
    assertEquals([tag.session.state.pours, tag.status.attempt], [0, 2]);
  }
});

Deno.test("an undo onto the moves of another device's win does not change the attempt", () => {
  const { a, b } = devices();
  win(a.session);
  sync(a, b.play([POUR, BACK]));
  assertEquals(b.status.attempt, 2);
  b.session.goBack();
  undo(b);
  assertEquals([b.status.attempt, b.session.state.pours], [2, 1]);
});

Deno.test("a stray pour on a device that was offline leaves the result on show, and is offered", () => {
  const { a: finisher, b: offline } = devices();
  const { state: won } = win(finisher.session);
  const { state: stray } = offline.play([STRAY]).session;
  sync(finisher, offline);
  for (const { session } of [finisher, offline]) {
    assertEquals([session.state, session.notices.wayBack], [won, stray]);
  }
  finisher.session.goBack();
  assertEquals(finisher.session.notices.wayBack, won);
});

Deno.test("when both play on from one position, both games are kept", () => {
  const { a, b } = devices();
  sync(a.play([POUR]), b);
  sync(a.play([BACK]), b.play([STRAY]));
  const logs = [a.session.state.log, a.session.notices.wayBack?.log];
  assertEquals(logs, ["0102", "0110"]);
});

Deno.test("hints on one day do not count for another day that draws the same puzzle", () => {
  const tag = churnsTag(new Device(), { day: "2027-08-30" });
  const puzzle = tag.session.state;
  tag.session.countHint();
  tag.play([churns.hint(puzzle)]).session.countHint();
  assertEquals(tag.set({ day: "2027-12-13" }).session.state, puzzle);
  win(tag.session);
  assertEquals(verdictIn(tag), ["perfect", 0]);
});

Deno.test("a hint by the day's seed on A counts against a later win of the day on B", () => {
  const { b, diskA } = devices();
  const a = churnsTag(diskA, { seed: DAILY.day, grade: 3 });
  a.session.countHint();
  win(b.session);
  assertEquals(verdictIn(b.set({ progress: a.status.progress })), ["won", 1]);
});
