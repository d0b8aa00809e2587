// How light the elements are, printed as the table of `docs/measurements.md`.
import { gzipSync } from "node:zlib";
import { type Browser, launchChromium } from "../../chromium.ts";
import { FRAME_MS, percentile, report, round } from "../measure.ts";
import { buildContenders, type Contender } from "./contenders.ts";
import { idling, leftBehind, pressesMs, startMs } from "./trials.ts";

const START_ROUNDS = 11;
const PRESS_ROUNDS = 3;

function printRow(label: string, cells: string[]): void {
  console.log(`| ${[label, ...cells].join(" | ")} |`);
}

/** Prints the peer's figure, and then each of ours with its ratio to that. */
function printRatios(label: string, [peer, ...ours]: number[]): void {
  const cells = ours.map((it) => `${round(it)} (${(it / peer!).toFixed(2)}×)`);
  printRow(label, [round(peer!), ...cells]);
}

export async function benchElements(): Promise<void> {
  const contenders = await buildContenders();
  await using browser = await launchChromium();

  /** Each contender's figure in each round. They take turns, so that a busy moment costs them all. */
  async function inTurns<Figure>(
    rounds: number,
    trial: (browser: Browser, it: Contender, round: number) => Promise<Figure>,
  ): Promise<Figure[][]> {
    const figures = contenders.map((): Figure[] => []);
    for (let round = 0; round < rounds; round++) {
      for (const [index, contender] of contenders.entries()) {
        figures[index]!.push(await trial(browser, contender, round));
      }
    }
    return figures;
  }

  console.log(
    `Elements in Chromium ${browser.version()}. The peer is chessboard-element with chess.js.\n`,
  );
  printRow("Measure", contenders.map(({ name }) => name));
  printRow("-", contenders.map(() => "-"));

  const sizes = contenders
    .map(({ script }) => gzipSync(script, { level: 9 }).length / 1000);
  printRatios("Script, kB gzipped", sizes);

  const starts = (await inTurns(START_ROUNDS, startMs))
    .map((times) => percentile(times, 0.5));
  printRatios("Start, ms", starts);

  const presses = (await inTurns(PRESS_ROUNDS, pressesMs))
    .map((games) => percentile(games.flat(), 0.95));
  printRatios("Press, ms at p95", presses);

  const idle = (await inTurns(1, idling)).flat();
  printRow(
    "Idle: timers, animations",
    idle.map(({ timers, animations }) => `${timers}, ${animations}`),
  );

  const left = (await inTurns(1, leftBehind)).flat();
  printRow(
    "Left behind: kB, nodes",
    left.map(({ bytes, nodes }) => `${Math.round(bytes / 1000)}, ${nodes}`),
  );

  function judge(work: string, goal: string, isMet: boolean[]): void {
    const met = isMet.slice(1).filter(Boolean).length;
    const games = contenders.length - 1;
    report(work, `${met} of ${games} games`, goal, met === games);
  }
  console.log();
  judge("script", "under the peer's", sizes.map((it) => it < sizes[0]!));
  judge("start", "no slower", starts.map((it) => it <= starts[0]!));
  judge("press", "one frame", presses.map((it) => it < FRAME_MS));
  judge(
    "idle",
    "midnight's timer alone",
    idle.map(({ timers, animations }) => timers <= 1 && animations === 0),
  );
  // Compiled code grows a little, and Chromium's style cache can hold an element or two.
  judge(
    "left behind",
    "under 100 bytes an element",
    left.map(({ bytes }) => bytes < 100_000),
  );
}
