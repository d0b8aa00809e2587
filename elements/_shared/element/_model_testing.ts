// A model of one reader's play that shares no code with the records. It keeps every event for good,
// and each position points at the one that it replaces, so what a device knows is a plain set.

/** A try's first position has no parent. */
export interface Position {
  parent?: Position;
  began: number;
  log: string;
  over: boolean;
  /** The same move from the same position is the same position, on any device. */
  next: Map<string, Position>;
}

export type Event =
  | { position: Position; at: number; knewResult: boolean }
  | { hint: string; at: number };

export class Knowledge {
  events = new Set<Event>();

  constructor(...others: Knowledge[]) {
    this.learn(...others);
  }

  learn(...others: Knowledge[]) {
    for (const { events } of others) {
      for (const event of events) this.events.add(event);
    }
  }

  /** What was done in the positions that nothing has replaced, the latest first. */
  get standing() {
    const all = [...this.events].filter((event) => "position" in event);
    const replaced = new Set(all.map(({ position }) => position.parent));
    return all.filter(({ position }) => !replaced.has(position))
      .sort((one, other) => other.at - one.at);
  }

  get firstFinish() {
    return this.standing.findLast(({ position }) => position.over);
  }

  /** When each hint was first shown. */
  get hintTimes() {
    const hints = [...this.events].filter((event) => "hint" in event);
    return [...Map.groupBy(hints, ({ hint }) => hint).values()]
      .map((same) => Math.min(...same.map(({ at }) => at)));
  }

  /** The positions that may be on show. There are two only if they were played in the same millisecond. */
  get shown() {
    const { standing, firstFinish } = this;
    const latest = standing.filter(({ at }) => at === standing[0]!.at);
    const firsts = standing
      .filter(({ at, position }) => position.over && at === firstFinish?.at);
    return latest.flatMap((event) =>
      firstFinish && !event.knewResult ? firsts : event
    )
      .map(({ position }) => position);
  }

  timeAt(now: number) {
    const times = [...this.standing.map(({ at }) => at), ...this.hintTimes];
    return Math.max(now, ...times.map((time) => time + 1));
  }

  visit(position: Position, at: number) {
    this.events.add({ position, at, knewResult: !!this.firstFinish });
  }
}
