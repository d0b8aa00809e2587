// Timing and weighing.

/** Does some work, and gives the milliseconds that one unit of it took. */
export type Timed = () => number;

const ROUNDS = 15;
const ROUND_MS = 40;
export const FRAME_MS = 1000 / 60;

/** Keeps results alive, so that the engine cannot skip the work. */
export const sink: unknown[] = [];

/** Times work that is `units` long, repeating it so that reading the clock costs nothing. */
export function timed(
  units: number,
  repeats: number,
  work: () => unknown,
): Timed {
  return () => {
    const began = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) sink[0] = work();
    return (performance.now() - began) / units / repeats;
  };
}

/** The value that a share of the values lie below. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]!;
}

/** Each contender's median over rounds. They take turns, so that a busy moment costs them all. */
export function compare<Name extends string>(
  contenders: Record<Name, Timed>,
  roundCount: number = ROUNDS,
): Record<Name, number> {
  const entries = Object.entries<Timed>(contenders);
  const rounds = Array.from(
    { length: roundCount },
    () => entries.map(([, run]) => mean(run)),
  );
  return Object.fromEntries(
    entries.map((
      [name],
      index,
    ) => [name, percentile(rounds.map((round) => round[index]!), 0.5)]),
  ) as Record<Name, number>;
}

function mean(run: Timed): number {
  let [total, runs] = [0, 0];
  for (
    const end = performance.now() + ROUND_MS;
    performance.now() < end;
    runs++
  ) total += run();
  return total / runs;
}

/** The bytes of heap that each of many values keeps alive. */
export function heapOf(
  count: number,
  make: (index: number) => unknown,
): number {
  const used = (): number => {
    Reflect.get(globalThis, "gc")();
    return Deno.memoryUsage().heapUsed;
  };
  sink.length = 0;
  const before = used();
  for (let index = 0; index < count; index++) sink.push(make(index));
  return (used() - before) / count;
}

/** Milliseconds, in a unit that suits them. */
export function duration(ms: number): string {
  if (ms < 0.001) return `${round(ms * 1e6)} ns`;
  if (ms < 0.1) return `${round(ms * 1e3)} µs`;
  return `${round(ms)} ms`;
}

/** Three significant figures. */
export function round(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en");
}

/** Two times, and how many times as fast the first is. */
export function speedUp(ours: number, theirs: number): string {
  return `${duration(ours)} to ${duration(theirs)}, ` +
    `${round(theirs / ours)}× as fast`;
}

/** Prints one comparison, and whether it meets its goal if it has one. */
export function report(
  work: string,
  figures: string,
  goal?: string,
  met?: boolean,
): void {
  const verdict = goal ? `  [goal ${goal}: ${met ? "met" : "MISSED"}]` : "";
  console.log(`  ${work.padEnd(34)} ${figures}${verdict}`);
}

/** Times each call once, and prints their p99 beside a share of a 60 Hz frame. */
export function reportAgainstFrame(
  work: string,
  calls: (() => unknown)[],
  goalShare = 1,
): void {
  const p99 = percentile(calls.map((call) => timed(1, 1, call)()), 0.99);
  report(
    work,
    `${duration(p99)}, ${round(100 * p99 / FRAME_MS)}% of a frame`,
    `under ${100 * goalShare}%`,
    p99 < goalShare * FRAME_MS,
  );
}

/** Prints what some works cost, in milliseconds, at a size and at ten times that. */
export async function reportGrowth(
  unit: string,
  size: number,
  costsAt: (
    size: number,
  ) => Record<string, number> | Promise<Record<string, number>>,
): Promise<void> {
  console.log(`With ${round(size)} ${unit}, and with ten times as many`);
  const [small, large] = [await costsAt(size), await costsAt(10 * size)];
  for (const [work, ms] of Object.entries(small)) {
    const later = large[work]!;
    report(
      work,
      `${duration(ms)} and ${duration(later)}, ${round(later / ms)}×`,
    );
  }
}
