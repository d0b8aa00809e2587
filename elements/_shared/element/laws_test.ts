// Simulated readers play on three devices, and each tab is held against the model after every step.
import { assert, assertEquals } from "@std/assert";
import { GAMES, milkChurns } from "@village-fete/games";
import {
  chance,
  type Draw,
  pick,
  seededDraw,
} from "../../../_shared/random.ts";
import { Device } from "../progress/_testing.ts";
import { DAY_MS, MINUTE_MS } from "../progress/days.ts";
import { gamesIn } from "../progress/played.ts";
import { Knowledge, type Position } from "./_model_testing.ts";
import { Tag } from "./_testing.ts";

type Rules = typeof GAMES["mill-race"];

const ATTRIBUTES = { day: "2026-12-21", profile: "ann" };
const STEPS = 80;
/** The other games' solvers are slower, and only Milk Churns can undo. */
const RUNS: Record<string, number> = { "milk-churns": 40, "mill-race": 4 };
const FEWEST_RUNS = 2;

class ClockedDevice extends Device {
  override now = () => this.time;
  stored = new Knowledge();
}

class Tab {
  tag!: Tag;
  known = new Knowledge();
  usesStorage = true;

  constructor(readonly rules: Rules, readonly device: ClockedDevice) {
    this.reload();
  }

  /** What only its memory held is lost. */
  reload() {
    const attributes = { ...ATTRIBUTES, storage: this.usesStorage };
    this.tag = new Tag(this, this.device, attributes, ATTRIBUTES.profile);
    this.known = new Knowledge();
  }

  catchUp() {
    this.tag.loader.refresh();
    if (!this.usesStorage) return;
    this.known.learn(this.device.stored);
    if (!this.tag.session.isUnsaved) this.device.stored.learn(this.known);
  }

  get shown() {
    return this.known.shown.find(({ log }) =>
      log === this.tag.session.state.log
    );
  }
}

class Reader {
  devices = [0, 1, 2].map(() => new ClockedDevice());
  tabs: Tab[];
  /** Any of these may arrive late, twice or never. */
  sent: { text: string; known: Knowledge }[] = [];
  #starts = new Map<number, Position>();
  #strangers: string;

  constructor(readonly rules: Rules, readonly draw: Draw) {
    this.devices[1]!.time += draw(1, 999);
    this.devices[2]!.time += draw(-400, 400) * DAY_MS + draw(1, 999);
    this.tabs = [...this.devices, ...this.devices].map((it) =>
      new Tab(rules, it)
    );
    const bob = new Tag(this, new Device(), { ...ATTRIBUTES, profile: "bob" });
    this.#strangers = bob.play(rules.solve(bob.session.state)!).status
      .progress!;
  }

  step() {
    const { rules, draw } = this;
    for (const device of this.devices) device.time += MINUTE_MS;
    const tab = pick(draw, this.tabs)!;
    tab.catchUp();
    const { state } = tab.tag.session;
    const move = () => this.play(tab, pick(draw, rules.legalMoves(state)));
    const receive = () =>
      this.receive(tab, this.sent.filter(() => chance(draw, 15)));
    pick(draw, [
      ...[move, move, move, move, receive, receive],
      () => this.play(tab, "undo"),
      () => this.play(tab, "undo"),
      () =>
        chance(draw, 40) &&
        rules.solve(state)?.forEach((it) => this.play(tab, it)),
      () => this.hint(tab),
      () => this.restart(tab),
      () => this.goBack(tab),
      () => tab.reload(),
      () => this.switchStorage(tab),
      () => {
        const isFull = chance(draw, 40);
        tab.device.refuses = () => isFull;
      },
    ])!();
    this.check(tab);
    this.send(tab);
  }

  /** A try begins at a time, and two that begin in the same millisecond are one. */
  start(began: number) {
    const start = this.#starts.get(began) ??
      { began, log: "", over: false, next: new Map() };
    this.#starts.set(began, start);
    return start;
  }

  play(tab: Tab, move: unknown) {
    const { tag, known } = tab;
    const at = known.timeAt(tab.device.time);
    const parent = tab.shown ?? this.start(at);
    const { attempt } = tag.status;
    const canUndo = move === "undo" && this.rules.ID === milkChurns.ID;
    const { ok, state: { log, over } } = canUndo
      ? tag.session.act(milkChurns.undo)
      : tag.session.play(move);
    assertEquals(tag.status.attempt, attempt, "Law 4");
    if (!ok) return;
    const { began, next } = parent;
    next.set(
      log,
      next.get(log) ?? { parent, began, log, over, next: new Map() },
    );
    known.visit(next.get(log)!, at);
  }

  hint({ tag: { session }, known, device }: Tab) {
    known.events.add({
      hint: session.state.log,
      at: known.timeAt(device.time),
    });
    session.countHint();
  }

  restart({ tag: { session }, known, device }: Tab) {
    const at = known.timeAt(device.time);
    const positions = known.standing.map(({ position }) => position);
    const last = Math.max(...positions.map(({ began }) => began));
    const blank = positions.find(({ began, log }) => began === last && !log);
    if (session.state.log) known.visit(blank ?? this.start(at), at);
    session.restart();
  }

  goBack(tab: Tab) {
    const { session } = tab.tag;
    const { wayBack } = session.notices;
    if (!wayBack) return;
    this.choose(tab, wayBack.log);
    session.goBack();
  }

  choose({ known, device }: Tab, log: string) {
    const found = known.standing.find(({ position }) => position.log === log);
    if (found) known.visit(found.position, known.timeAt(device.time));
  }

  /** Whether the game in play stays on screen is left to other tests, so the tab reopens its puzzle first. */
  switchStorage(tab: Tab) {
    tab.tag.session.open(tab.tag.session.puzzle);
    tab.usesStorage = !tab.usesStorage;
    tab.tag.set({ storage: tab.usesStorage });
  }

  send({ tag: { status: { progress } }, known }: Tab) {
    if (progress) {
      this.sent.push({ text: progress, known: new Knowledge(known) });
    }
  }

  /** Another reader's win, and a text that is cut short, come with them. */
  receive(tab: Tab, messages: Reader["sent"]) {
    const texts = messages.map(({ text }) => text);
    const cut = this.#strangers.slice(0, -this.draw(1, 30));
    tab.tag.set({ progress: [this.#strangers, ...texts, cut] });
    assertEquals(tab.tag.fault, "damaged", "Law 6");
    tab.known.learn(...messages.map(({ known }) => known));
  }

  check(tab: Tab) {
    tab.catchUp();
    const { known, tag: { session, status } } = tab;
    const logs = known.standing.map(({ position }) => position.log);
    const kept = gamesIn(session.record).map(({ log }) => log);
    assertEquals(new Set(kept), new Set(logs.filter(Boolean)), "Laws 2 and 5");
    assert(tab.shown || logs.length === 0, "Another game is on show.");

    const { firstFinish, hintTimes } = known;
    const before = firstFinish &&
      hintTimes.filter((at) => at <= firstFinish.at);
    assertEquals(
      [status.hints, status.result?.hints, session.record.first?.log],
      [hintTimes.length, before?.length, firstFinish?.position.log],
      "Law 3",
    );
  }
}

function forEachReader(name: string, test: (reader: Reader) => void) {
  for (const rules of Object.values(GAMES)) {
    Deno.test(`${rules.ID}: ${name}`, () => {
      for (let run = 0; run < (RUNS[rules.ID] ?? FEWEST_RUNS); run++) {
        const reader = new Reader(rules, seededDraw(rules.ID, name, run));
        for (let step = 0; step < STEPS; step++) reader.step();
        test(reader);
      }
    });
  }
}

forEachReader(
  "devices that have exchanged everything agree, also after a reload",
  (reader) => {
    for (const device of reader.devices) device.refuses = () => false;
    const views = reader.tabs.flatMap((tab) => {
      const view = () => [tab.tag.status, tab.tag.session.state.log];
      if (!tab.usesStorage) reader.switchStorage(tab);
      reader.receive(tab, reader.sent);
      reader.check(tab);
      const before = view();
      tab.tag.session.store.write("a-setting", "makes it try again");
      tab.reload();
      return [before, view()];
    });
    for (const view of views) assertEquals(view, views[0]);
  },
);

forEachReader(
  "texts merge alike in any order and grouping, and with repeats",
  (reader) => {
    const { rules, draw } = reader;
    const merge = (progress: string[]) =>
      new Tag({ rules }, new Device(), { ...ATTRIBUTES, progress }).status
        .progress!;
    const texts = reader.sent.map(({ text }) => text);
    const pile = [...texts, ...texts];
    while (pile.length > 1) {
      const group = Array.from({ length: draw(2, 12) })
        .flatMap(() => pile.splice(draw(0, Math.max(0, pile.length - 1)), 1));
      pile.push(merge(group));
    }
    assertEquals(pile, [merge(texts)], "Law 1");
  },
);
