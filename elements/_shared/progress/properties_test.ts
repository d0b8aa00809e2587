// Simulated players make random moves, hints, restarts, reloads, tabs, merges and storage failures.
import { assert, assertEquals } from "@std/assert";
import {
  type FullGame,
  GAMES,
  type Result,
  type Status,
} from "@village-fete/games";
import {
  chance,
  type Draw,
  pick,
  seededDraw,
} from "../../../_shared/random.ts";
import { Device, win } from "./_testing.ts";
import { DAY_MS } from "./days.ts";
import { dailyOf } from "./graded.ts";
import { logOf } from "./logs.ts";
import { readProgress, writeProgress } from "./progress_text.ts";
import { finishedIn, gameThrough, helpIn, merged } from "./record.ts";
import type { Session } from "./session.ts";
import { statusOf } from "./status.ts";
import { readRecord, writeRecord } from "./stored_record.ts";

const DAILY = dailyOf("2026-12-21");
const STEPS = 60;
/** The other games' solvers are slower, and their records are no different. */
const RUNS: Record<string, number> = { "milk-churns": 40, "mill-race": 6 };
const FEWEST_RUNS = 3;

type Rules = FullGame & { undo?(state: Status): Result<Status> };

/** One reader, with two tabs on each of three devices. The last one's clock is wrong. */
class Reader {
  rules: Rules;
  draw: Draw;
  devices = [new Device(), new Device(), new Device()];
  tabs: { device: Device; session: Session<Status> }[] = [];
  texts = new Set<string>();
  finished = new Set();
  hinted = new Set();

  constructor(rules: Rules, draw: Draw) {
    this.rules = rules;
    this.draw = draw;
    this.devices[2]!.time += draw(-400, 400) * DAY_MS;
    for (const device of [...this.devices, ...this.devices]) {
      this.tabs.push({ device, session: this.open(device) });
    }
  }

  open(device: Device) {
    const session = device.tab({ rules: this.rules });
    session.openGraded(DAILY);
    session.on("finished", ({ game }) => this.finished.add(logOf(game)));
    return session;
  }

  /** Does one thing in one tab, and gives that tab. */
  step({ merges, fails }: { merges: boolean; fails: boolean }) {
    const { rules, draw } = this;
    const tab = pick(draw, this.tabs)!;
    const { device, session } = tab;
    const move = () =>
      session.play(pick(draw, rules.legalMoves(session.state)));
    const finish = () => {
      session.catchUp();
      if (!session.state.over && rules.solve(session.state)) win(session);
    };
    const hint = () => {
      this.hinted.add(logOf(session.state));
      session.countHint();
    };
    // What only a closing tab's memory holds is lost, as its notice has said.
    const reload = () => {
      if (!session.store.isFailing) tab.session = this.open(device);
    };
    const merge = () => {
      const texts = [...this.texts].filter(() => chance(draw, 30));
      if (merges) session.merge(readProgress(rules, texts));
    };
    const fillOrEmpty = () => {
      const isFull = fails && chance(draw, 50);
      device.refuses = () => isFull;
    };
    pick(draw, [
      move,
      move,
      move,
      finish,
      hint,
      reload,
      merge,
      fillOrEmpty,
      () => rules.undo && session.act(rules.undo),
      () => session.restart(),
      () => session.goBack(),
      () => session.refresh(),
    ])!();
    const text = writeProgress(rules, tab.session.record);
    if (text) this.texts.add(text);
    return tab;
  }
}

function forEachReader(name: string, test: (reader: Reader) => void) {
  for (const rules of Object.values(GAMES) as unknown as Rules[]) {
    Deno.test(`${rules.ID}: ${name}`, () => {
      for (let run = 0; run < (RUNS[rules.ID] ?? FEWEST_RUNS); run++) {
        test(new Reader(rules, seededDraw(rules.ID, name, run)));
      }
    });
  }
}

function shuffled(draw: Draw, items: string[]) {
  return items.map((item) => ({ item, place: draw(0, 1e6) }))
    .sort((one, other) => one.place - other.place).map(({ item }) => item);
}

forEachReader("no finished game and no hint is lost", (reader) => {
  for (let step = 0; step < STEPS; step++) {
    reader.step({ merges: true, fails: true });
  }
  for (const device of reader.devices) device.refuses = () => false;
  for (const { session } of reader.tabs) session.store.write("setting", "1");
  const all = merged(reader.devices.map((it) => reader.open(it).record));
  assertEquals(new Set(finishedIn(all).map(logOf)), reader.finished);
  assertEquals(helpIn(all)?.hints ?? 0, reader.hinted.size);
});

forEachReader("play never changes the first result", (reader) => {
  const results = new Map();
  for (let step = 0; step < STEPS; step++) {
    const { device } = reader.step({ merges: false, fails: false });
    const { result } = statusOf(reader.rules, reader.open(device).record);
    assertEquals(result, results.get(device) ?? result);
    results.set(device, result);
  }
});

forEachReader("texts merge alike in any order, and with repeats", (reader) => {
  const { rules, draw } = reader;
  for (let step = 0; step < STEPS; step++) {
    reader.step({ merges: true, fails: true });
  }
  const texts = [...reader.texts];
  const atOnce = reader.open(new Device());
  atOnce.merge(readProgress(rules, texts));

  const device = new Device();
  for (const text of shuffled(draw, [...texts, ...texts])) {
    reader.open(device).merge(readProgress(rules, [text]));
  }
  const { record } = reader.open(device);
  assertEquals(statusOf(rules, record), statusOf(rules, atOnce.record));
  for (const { game } of readProgress(rules, texts).flat()) {
    assert(gameThrough(record, game), "A try was deleted.");
  }
});

forEachReader("a record comes back whole from storage", (reader) => {
  const { rules } = reader;
  for (let step = 0; step < STEPS; step++) {
    const { record } = reader.step({ merges: true, fails: false }).session;
    const stored = JSON.parse(writeRecord(rules, record));
    assertEquals(
      statusOf(rules, readRecord(rules, record.key, stored)!),
      statusOf(rules, record),
    );
  }
});
