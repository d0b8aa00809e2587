// How light the elements are, printed as rows of the table in `docs/measurements.md`.
import { gzipSync } from "node:zlib";
import { type Browser, launchChromium } from "../../chromium.ts";
import { percentile, report, round } from "../measure.ts";
import { buildContenders, type Contender } from "./contenders.ts";
import { idling, leftBehind, pressesMs, startMs } from "./trials.ts";

const START_ROUNDS = 21;
const PRESS_ROUNDS = 5;

/** Built once, however many benchmarks run. */
let contenders: Contender[] | undefined;

function printRow(label: string, cells: string[]): void {
  console.log(`| ${[label, ...cells].join(" | ")} |`);
}

/** Prints the peer's figure, and then each of ours with its ratio to that. */
function printRatios(label: string, [peer, ...ours]: number[]): void {
  const cells = ours.map((it) => `${round(it)} (${(it / peer!).toFixed(2)}×)`);
  printRow(label, [round(peer!), ...cells]);
}

/** Reports how many of our games meet a goal. The peer's entry comes first, and is left out. */
function judge(work: string, goal: string, [, ...ours]: boolean[]): void {
  const met = ours.filter(Boolean).length;
  report(work, `${met} of ${ours.length} games`, goal, met === ours.length);
}

/** Each contender's figure in each round. They take turns, so that a busy moment costs them all. */
async function inTurns<Figure>(
  rounds: number,
  trial: (
    browser: Browser,
    it: Contender,
    round: number,
  ) => Figure | Promise<Figure>,
): Promise<Figure[][]> {
  contenders ??= await buildContenders();
  await using browser = await launchChromium();
  printRow(`Chromium ${browser.version()}`, contenders.map(({ name }) => name));
  const figures = contenders.map((): Figure[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      figures[index]!.push(await trial(browser, contender, round));
    }
  }
  return figures;
}

async function benchSize(): Promise<void> {
  const sizes = (await inTurns(
    1,
    (_, { script }) => gzipSync(script, { level: 9 }).length / 1000,
  )).flat();
  printRatios("Script, kB gzipped", sizes);
  judge("script", "under the peer's", sizes.map((it) => it < sizes[0]!));
}

async function benchStart(): Promise<void> {
  const starts = (await inTurns(START_ROUNDS, startMs))
    .map((times) => percentile(times, 0.5));
  printRatios("Start, CPU ms", starts);
  judge("start", "no slower", starts.map((it) => it <= starts[0]!));
}

async function benchPress(): Promise<void> {
  const presses = (await inTurns(PRESS_ROUNDS, pressesMs))
    .map((games) => percentile(games.flat(), 0.95));
  printRatios("Press, CPU ms at p95", presses);
  judge("press", "no slower", presses.map((it) => it <= presses[0]!));
}

async function benchIdle(): Promise<void> {
  const idle = (await inTurns(1, idling)).flat();
  printRow(
    "Idle: timers, animations",
    idle.map(({ timers, animations }) => `${timers}, ${animations}`),
  );
  judge(
    "idle",
    "midnight's timer alone",
    idle.map(({ timers, animations }) => timers <= 1 && animations === 0),
  );
}

async function benchHeap(): Promise<void> {
  const left = (await inTurns(1, leftBehind)).flat();
  printRow(
    "Left behind: kB, nodes",
    left.map(({ bytes, nodes }) => `${Math.round(bytes / 1000)}, ${nodes}`),
  );
  // Compiled code grows a little, and Chromium's style cache can hold an element or two.
  judge(
    "left behind",
    "under 100 bytes an element",
    left.map(({ bytes }) => bytes < 100_000),
  );
}

/** The elements' benchmarks, by name. */
export const ELEMENT_BENCHES: Readonly<Record<string, () => Promise<void>>> = {
  size: benchSize,
  start: benchStart,
  press: benchPress,
  idle: benchIdle,
  heap: benchHeap,
};
