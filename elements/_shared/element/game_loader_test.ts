import { assert, assertEquals, assertThrows } from "@std/assert";
import * as shy from "@village-fete/games/coconut-shy";
import * as churns from "@village-fete/games/milk-churns";
import { keepBest, keptBest, withKeptBest } from "../../coconut_shy/best.ts";
import {
  type ChurnsSession,
  Device,
  SLOW_WIN,
  WIN,
  win,
} from "../progress/_testing.ts";
import { DAY_MS } from "../progress/days.ts";
import { LastingStore } from "../progress/lasting_store.ts";
import { writeText } from "../progress/record_text.ts";
import { churnsTag, Tag } from "./_testing.ts";
import type { Attributes } from "./attributes.ts";

function onSeedA(device = new Device(), attributes: Attributes = {}) {
  return churnsTag(device, { seed: "a", ...attributes });
}

Deno.test("all that was done with storage off is carried in, whatever else changes with it", () => {
  const orders = [
    [{ seed: "b" }, { storage: "on" }],
    [{ seed: "b", storage: "on" }],
  ];
  for (const changes of orders) {
    const device = new Device();
    const tag = onSeedA(device, { storage: "off" }).play(WIN);
    tag.session.store.write("a-setting", "its value");
    assertEquals(device.texts.size, 0);
    for (const change of changes) tag.set(change);
    assertEquals(onSeedA(device).status.result?.verdict, "perfect");
    assertEquals(device.get("a-setting"), "its value");
  }
});

Deno.test("the shy's best is carried in, and never lowers the one that is stored", () => {
  const game = { rules: shy, withStored: withKeptBest, keepScore: keepBest };
  const code = shy.save(shy.start("a"));
  const { down } =
    shy.playAll(shy.start("a"), shy.solve(shy.start("a"))!).state;
  const bestAfter = (stored: number) => {
    const device = new Device();
    device.set("coconut-shy:best", String(stored));
    const tag = new Tag(game, device, { storage: "off", code });
    win(tag.session);
    tag.set({ storage: "on", code: "", seed: "b" });
    return keptBest(new LastingStore(device));
  };
  assertEquals([bestAfter(1), bestAfter(down + 1)], [down, down + 1]);
});

Deno.test("the shy's result keeps its code when it comes back from another device", () => {
  const game = { rules: shy, withStored: withKeptBest };
  const code = shy.save(shy.start("a"));
  const device = new Device();
  device.set("coconut-shy:best", "2");
  const tag = new Tag(game, device, { code });
  win(tag.session);
  const { result, progress } = tag.status;
  const laptop = new Tag(game, new Device(), { code, progress });
  laptop.session.restart();
  tag.set({ progress: laptop.status.progress });
  assertEquals(tag.status.result, result);
});

Deno.test("an undo or a restart with storage off stays when it comes back on", () => {
  const changes: [(session: ChurnsSession) => void, number][] = [
    [(session) => session.act(churns.undo), 1],
    [(session) => session.restart(), 0],
  ];
  for (const [change, pours] of changes) {
    const device = new Device();
    const tag = onSeedA(device).play(WIN.slice(0, 2)).set({ storage: "off" });
    change(tag.session);
    assertEquals(tag.set({ storage: "on" }).session.state.pours, pours);
    assertEquals(onSeedA(device).session.state.pours, pours);
  }
});

Deno.test("a game begun on one device goes on on another, with no move or finish told", () => {
  const phone = onSeedA().play(WIN.slice(0, 2));
  const laptop = onSeedA(undefined, { progress: phone.status.progress });
  laptop.play([WIN[2]]);
  phone.events.length = 0;
  phone.set({ progress: laptop.status.progress });
  assertEquals(phone.status, laptop.status);
  assertEquals(phone.session.state.phase, "won");
  assertEquals(phone.events, ["fete-status"]);
});

Deno.test("the earlier finish stands on both devices", () => {
  const early = onSeedA().play(SLOW_WIN);
  const late = onSeedA(Object.assign(new Device(), { time: Date.UTC(2027) }));
  const { result, progress } = early.status;
  early.set({ progress: late.play(WIN).status.progress });
  late.set({ progress });
  assertEquals([early.status.result, late.status.result], [result, result]);
});

Deno.test("progress that is fed back, at once or late, changes nothing and tells nothing", () => {
  const tag = onSeedA().play(WIN.slice(0, 2));
  const beforeUndo = tag.status.progress;
  tag.session.act(churns.undo);
  const { status } = tag;
  tag.events.length = 0;
  tag.session.on("opened", () => tag.events.push("redrawn"));
  tag.set({ progress: status.progress }).set({ progress: beforeUndo });
  assertEquals([tag.status, tag.events], [status, []]);
});

Deno.test("a finish is told in order, and revealed afterwards", async () => {
  const tag = onSeedA().play(WIN.slice(0, 2));
  tag.events.length = 0;
  tag.play([WIN[2]]);
  assertEquals(tag.events, ["fete-move", "fete-finish", "fete-status"]);
  await Promise.resolve();
  assertEquals(tag.events.at(-1), "fete-reveal");
});

Deno.test("progress with storage off is shown, and writes nothing", () => {
  const { progress } = onSeedA().play(WIN).status;
  const device = new Device();
  const tag = onSeedA(device, { storage: "off", progress });
  assertEquals([tag.status.progress, device.texts.size], [progress, 0]);
});

Deno.test("a text for yesterday is kept for yesterday", () => {
  const yesterday = churnsTag(new Device(), { timeZone: "UTC" });
  win(yesterday.session);
  const device = new Device();
  device.time += DAY_MS;
  const { progress, result, day } = yesterday.status;
  const tag = churnsTag(device, { timeZone: "UTC", progress });
  assertEquals([tag.status.day, tag.status.result], ["2026-12-24", null]);
  assertEquals(churnsTag(device, { day }).status.result, result);
});

Deno.test("a change of profile carries nothing over, not even the progress that was given", () => {
  const { progress, result } = onSeedA().play(WIN).status;
  for (const storage of ["on", "off"]) {
    const tag = onSeedA(undefined, { profile: "ann", progress, storage });
    assertEquals(tag.set({ profile: "bob" }).status.progress, null);
    assertEquals(tag.set({ profile: "" }).status.progress, null);
    assertEquals(tag.set({ profile: "ann" }).status.result, result);
  }
});

Deno.test("a game on show is the one that the page named, and stores nothing", () => {
  const device = new Device();
  onSeedA(device).play(WIN);
  assertEquals(onSeedA(device, { readonly: true }).session.state.pours, 0);
});

Deno.test("a reader's text is ignored under another profile, whichever is set first, and a guest's is taken", () => {
  const annsTag = () => onSeedA(undefined, { profile: "ann" }).play(WIN);
  const { progress } = annsTag().status;
  const guests = onSeedA().play(SLOW_WIN).status.progress;
  const tags = [
    annsTag().set({ progress, profile: "bob" }),
    annsTag().set({ profile: "bob" }).set({ progress }),
    annsTag().set({ profile: "" }).set({ progress }),
    annsTag().set({ profile: "bob", progress: guests }),
  ];
  assertEquals(tags.map(({ status, fault }) => [status.result?.score, fault]), [
    [undefined, undefined],
    [undefined, undefined],
    [undefined, undefined],
    [-2, undefined],
  ]);
});

Deno.test("a profile or a seed that is an object is refused with the cause, and a number is not", () => {
  for (const name of ["profile", "seed"]) {
    for (
      const value of [{ id: 7 }, "[object Object]", Promise.resolve(), NaN]
    ) {
      const message = `as ${name}: it must be text or a number`;
      assertThrows(() => onSeedA().set({ [name]: value }), RangeError, message);
    }
    assertEquals(onSeedA().set({ [name]: 7 }).status.attempt, 1);
  }
});

Deno.test("good texts are merged from a list, between commas, and beside a bad one", () => {
  const won = onSeedA().play(WIN).status.progress!;
  const other = onSeedA(undefined, { seed: "b" });
  other.session.countHint();
  const hinted = other.status.progress!;
  const values: [unknown, string?][] = [
    [[won, null, hinted]],
    [`${won},${hinted}.`],
    [JSON.stringify([won, hinted])],
    [`${won} ${won.slice(0, -1)} ${hinted}`, "damaged"],
    [`fete3.later ${won} ${hinted}`, "newer"],
  ];
  for (const [progress, fault] of values) {
    const tag = churnsTag(new Device(), { timeZone: "UTC", progress });
    assertEquals(tag.fault, fault);
    assert(win(tag.session).state.over);
    assertEquals(tag.set({ seed: "a" }).status.progress, won);
    assertEquals([tag.set({ seed: "b" }).status.hints, tag.fault], [
      1,
      undefined,
    ]);
  }
});

Deno.test("a text whose moves are illegal is refused, and is never shown even if it was stored", () => {
  const { record } = onSeedA().play(WIN).session;
  const forged = { ...record, tries: [{ ...record.tries[0]!, trail: "0000" }] };
  const tag = onSeedA(undefined, { progress: writeText(forged) });
  assertEquals([tag.fault, tag.status.progress], ["damaged", null]);
  tag.session.records.add([forged]);
  tag.loader.refresh();
  assertEquals(tag.status.result, null);
  assertEquals(tag.play(SLOW_WIN).status.result?.score, -2);
});

Deno.test("what has been erased does not come back from `progress`, or from a time with storage off", () => {
  const { progress } = onSeedA().play(WIN).status;
  const device = new Device();
  const tag = onSeedA(device, { progress }).set({ storage: "off" });
  tag.session.restart();
  tag.storeOf(undefined).erase([...device.keys()]);
  tag.set({ storage: "on" }).set({ controls: "hint" });
  assertEquals([tag.status.progress, device.texts.size], [null, 0]);
});
