import { assertEquals, assertThrows } from "@std/assert";
import type { Status } from "@village-fete/games";
import * as shy from "@village-fete/games/coconut-shy";
import * as churns from "@village-fete/games/milk-churns";
import { keepBest, keptBest, withKeptBest } from "../../coconut_shy/best.ts";
import { Device, playOn, SLOW_WIN, WIN, win } from "../progress/_testing.ts";
import { DAY_MS } from "../progress/days.ts";
import { LastingStore } from "../progress/lasting_store.ts";
import type { Keeper, Session } from "../progress/session.ts";
import type { Attributes } from "./attributes.ts";
import { Relay } from "./relay.ts";
import { Visit } from "./visit.ts";

const EVENTS = ["fete-move", "fete-finish", "fete-reveal", "fete-status"];

/** An element without its page. Only the device's own disk has no profile. */
class Tag<State extends Status> {
  attributes = {};
  events: string[] = [];
  visit: Visit<State>;
  session: Session<State>;
  relay: Relay<State>;
  #stores = new Map<string | undefined, LastingStore>();

  constructor(keeper: Keeper<State>, device: Device, attributes: Attributes) {
    const target = new EventTarget();
    for (const type of EVENTS) {
      target.addEventListener(type, () => this.events.push(type));
    }
    this.#stores.set(undefined, new LastingStore(device));
    this.visit = new Visit(keeper, (it) => this.#storeOf(it), device.now);
    this.session = this.visit.session;
    this.relay = new Relay(this.session, {
      target,
      opening: () => this.visit.opening,
      actedOut: () => undefined,
    });
    this.set(attributes);
  }

  get status() {
    return this.relay.status!;
  }

  set(changes: Attributes) {
    Object.assign(this.attributes, changes);
    this.visit.apply(this.attributes, Object.keys(changes));
    this.relay.tellStatus();
    return this;
  }

  play(moves: unknown[]) {
    playOn(this.session, moves);
    return this;
  }

  #storeOf(profile: string | undefined) {
    const store = this.#stores.get(profile) ?? new LastingStore(new Device());
    this.#stores.set(profile, store);
    return store;
  }
}

function churnsTag(device: Device, attributes: Attributes) {
  return new Tag({ rules: churns }, device, attributes);
}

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
  const keeper = { rules: shy, adopt: withKeptBest, credit: keepBest };
  const code = shy.save(shy.start("a"));
  const { down } =
    shy.playAll(shy.start("a"), shy.solve(shy.start("a"))!).state;
  const bestAfter = (stored: number) => {
    const device = new Device();
    device.set("coconut-shy:best", String(stored));
    const tag = new Tag(keeper, device, { storage: "off", code });
    win(tag.session);
    tag.set({ storage: "on", code: "", seed: "b" });
    return keptBest(new LastingStore(device));
  };
  assertEquals([bestAfter(1), bestAfter(down + 1)], [down, down + 1]);
});

Deno.test("the shy's result keeps its code when it comes back from another device", () => {
  const keeper = { rules: shy, adopt: withKeptBest };
  const code = shy.save(shy.start("a"));
  const device = new Device();
  device.set("coconut-shy:best", "2");
  const tag = new Tag(keeper, device, { code });
  win(tag.session);
  const { result, progress } = tag.status;
  const laptop = new Tag(keeper, new Device(), { code, progress });
  laptop.session.restart();
  tag.set({ progress: laptop.status.progress });
  assertEquals(tag.status.result, result);
});

Deno.test("an undo or a restart with storage off stays when it comes back on", () => {
  const changes: [(session: Session<churns.ChurnsState>) => void, number][] = [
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

Deno.test("one bad text among good ones is named, and none is stored", () => {
  const { progress } = onSeedA().play(WIN).status;
  const device = new Device();
  const tag = onSeedA(device);
  assertThrows(
    () => tag.set({ progress: `${progress} ${progress?.slice(0, -1)}` }),
    RangeError,
    "cut short or altered",
  );
  assertEquals([tag.relay.status, device.texts.size], [null, 0]);
  assertEquals(tag.set({ progress }).status.progress, progress);
});

Deno.test("a change of profile carries nothing over, not even the progress that was given", () => {
  const { progress } = onSeedA().play(WIN).status;
  for (const storage of ["on", "off"]) {
    const tag = onSeedA(undefined, { profile: "ann", progress, storage });
    assertEquals(tag.set({ profile: "bob" }).status.progress, null);
    assertEquals(tag.set({ profile: "" }).status.progress, null);
    assertEquals(tag.set({ profile: "ann" }).status.progress, progress);
  }
});

Deno.test("a text that is fed back as the profile changes goes to the new reader only if it comes second", () => {
  const annsTag = () => onSeedA(undefined, { profile: "ann" }).play(WIN);
  const { progress } = annsTag().status;
  const bobs = onSeedA().play(SLOW_WIN).status.progress;
  assertEquals(
    [
      { progress, profile: "bob" },
      { profile: "bob", progress },
      { progress: bobs, profile: "bob" },
    ].map((changes) => annsTag().set(changes).status.progress),
    [null, progress, bobs],
  );
});

Deno.test("a game on show is the one that the page named, and stores nothing", () => {
  const device = new Device();
  onSeedA(device).play(WIN);
  assertEquals(onSeedA(device, { readonly: true }).session.state.pours, 0);
});
