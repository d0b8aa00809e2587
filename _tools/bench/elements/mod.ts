// How light the elements are, printed as the table of `docs/measurements.md`.
import { gzipSync } from "node:zlib";
import { type Browser, launchChromium } from "../../chromium.ts";
import { percentile, report, round } from "../measure.ts";
import { buildContenders } from "./contenders.ts";
import { idling, leftBehind, pressesMs, startMs, unseenMs } from "./trials.ts";

const START_ROUNDS = 21;
const PRESS_ROUNDS = 5;

function printRow(label: string, cells: string[]): void {
  console.log(`| ${[label, ...cells].join(" | ")} |`);
}

/** Prints the peer's figure, and then each of ours with its ratio to that. */
function printRatios(label: string, [peer, ...ours]: number[]): void {
  const cells = ours.map((it) => `${round(it)} (${(it / peer!).toFixed(2)}×)`);
  printRow(label, [round(peer!), ...cells]);
}

export async function benchElements(): Promise<void> {
  const { contenders, foursomes } = await buildContenders();
  await using browser = await launchChromium();

  /** Each contender's figure in each round. They take turns, so that a busy moment costs them all. */
  async function inTurns<Contender, Figure>(
    contenders: readonly Contender[],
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

  const starts = (await inTurns(contenders, START_ROUNDS, startMs))
    .map((times) => percentile(times, 0.5));
  printRatios("Start, CPU ms", starts);

  const presses = (await inTurns(contenders, PRESS_ROUNDS, pressesMs))
    .map((games) => percentile(games.flat(), 0.95));
  printRatios("Press, CPU ms at p95", presses);

  const idle = (await inTurns(contenders, 1, idling)).flat();
  printRow(
    "Idle: timers, animations",
    idle.map(({ timers, animations }) => `${timers}, ${animations}`),
  );

  const left = (await inTurns(contenders, 1, leftBehind)).flat();
  printRow(
    "Left behind: kB, nodes",
    left.map(({ bytes, nodes }) => `${Math.round(bytes / 1000)}, ${nodes}`),
  );

  const [boards, games] = (await inTurns(foursomes, START_ROUNDS, unseenMs))
    .map((times) => percentile(times, 0.5)) as [number, number];

  function judge(work: string, goal: string, isMet: boolean[]): void {
    const met = isMet.slice(1).filter(Boolean).length;
    const all = contenders.length - 1;
    report(work, `${met} of ${all} games`, goal, met === all);
  }
  console.log();
  judge("script", "under the peer's", sizes.map((it) => it < sizes[0]!));
  judge("start", "no slower", starts.map((it) => it <= starts[0]!));
  judge("press", "no slower", presses.map((it) => it <= presses[0]!));
  report(
    "four below the fold",
    `${round(games)} CPU ms to ${round(boards)} (${
      (games / boards).toFixed(2)
    }×)`,
    "no slower",
    games <= boards,
  );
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
