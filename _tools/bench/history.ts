/// <reference lib="dom" />
// What a long history costs, at one size and at ten times that. Pages are timed by their main thread's CPU.
import { Device, win } from "../../elements/_shared/progress/_testing.ts";
import { addDays, gradeOn } from "../../elements/_shared/progress/days.ts";
import { logOf, replayed } from "../../elements/_shared/progress/logs.ts";
import {
  readProgress,
  splitProgress,
  writeProgress,
} from "../../elements/_shared/progress/progress_text.ts";
import { milkChurns, millRace } from "../../mod.ts";
import { openArcade } from "../browser/_arcade.ts";
import { download, restore } from "../browser/_backups.ts";
import { playedOn, won } from "../browser/_fete.ts";
import type { Site } from "../browser/_site.ts";
import type { Page } from "../chromium.ts";
import { BOARDS_WITHIN } from "../hostile/levels.ts";
import { cpuMs } from "./elements/cpu.ts";
import { compare, duration, report, round, timed } from "./measure.ts";

const LAST_DAY = "2031-06-21";
const PRESSES = 20;
/** Longer than the front page waits for a restore's writes to stop. */
const QUIET_MS = 1_000;

type Costs = Record<string, number>;

/** It includes what the work sets going. */
function cpuOf(page: Page, work: () => Promise<unknown>): Promise<number> {
  return cpuMs(page, () => work().then(() => page.waitForTimeout(QUIET_MS)));
}

/** It is found first, since finding it costs the page more when the page is longer. */
async function cpuOfPress(page: Page, selector: string): Promise<number> {
  await page.hover(selector);
  const total = await cpuOf(page, async () => {
    for (let press = 0; press < PRESSES; press++) {
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForTimeout(50);
    }
  });
  return total / PRESSES;
}

function dailyWins(days: number): Record<string, string> {
  const wins = Array.from({ length: days }, (_, ago) => {
    const seed = addDays(LAST_DAY, -ago);
    const day = { seed, grade: gradeOn(seed) };
    return playedOn(day, won(millRace.create(day)));
  });
  return Object.assign({}, ...wins);
}

async function recordCosts(arcade: Site, records: number): Promise<Costs> {
  await using old = await arcade.visit("", { storage: dailyWins(records) });
  const backup = await download(old, "#backup");
  await using fresh = await arcade.visit("");
  const tab = await fresh.context().newPage();
  await tab.goto("mill-race/?grade=1&seed=a");
  const costs: Costs = {};
  costs["a restore, to another tab"] = await cpuOf(tab, async () => {
    costs["a restore"] = await cpuOf(
      fresh,
      () => restore(fresh, backup),
    );
  });
  const tile = ".tile >> nth=0";
  costs["a move, Finished games closed"] = await cpuOfPress(tab, tile);
  await tab.click("#finished summary");
  await tab.locator("#finished li").nth(records - 1).waitFor();
  costs["a move, Finished games open"] = await cpuOfPress(tab, tile);
  return costs;
}

/** A finished game on the board where a turn costs most, in which a spare tile has been turned and turned. */
function longRace(turns: number): millRace.RaceState {
  const level = millRace.createLevel(
    BOARDS_WITHIN["a flooded winding channel"]!,
  )!;
  const puzzle = millRace.start(level);
  const { state } = millRace.play(puzzle, [0, puzzle.board.height - 1]);
  const turned = replayed(millRace, puzzle, logOf(state).repeat(turns))!;
  return millRace.playAll(turned, millRace.solve(puzzle)!).state;
}

async function reviewCosts(arcade: Site, turns: number): Promise<Costs> {
  const game = longRace(turns);
  const storage = playedOn({ seed: LAST_DAY, grade: gradeOn(LAST_DAY) }, game);
  await using page = await arcade.visit("mill-race/?classic", { storage });
  const costs: Costs = {};
  costs["loading the game"] = await cpuOf(page, async () => {
    await page.click("#finished summary");
    await page.click("#finished button");
  });
  costs["opening its review"] = await cpuOf(
    page,
    () => page.click("#review-open"),
  );
  await page.fill("#review-step", String(turns - 100));
  costs["a step forward"] = await cpuOfPress(page, "#review-forward");
  costs["a step back"] = await cpuOfPress(page, "#review-back");
  await page.click("#review-close");
  await page.click("#restart");
  await page.focus(".tile >> nth=0");
  costs["a move"] = await cpuOf(page, () => page.keyboard.press("Space"));
  return costs;
}

/** Each text is a win of the same puzzle on a device of its own, by a different way round. */
function mergeCosts(count: number): Costs {
  const texts = Array.from({ length: count }, (_, index) => {
    const session = new Device().open();
    for (const digit of index.toString(2).padStart(11, "0")) {
      const other = 2 + Number(digit);
      session.play([1, other]);
      session.play([other, 1]);
    }
    return writeProgress(milkChurns, win(session).record);
  }).join(" ");
  const merge = (): void =>
    new Device().open()
      .merge(readProgress(milkChurns, splitProgress(milkChurns.ID, texts)));
  return compare({ "merging them": timed(1, 1, merge) }, 5);
}

async function reportGrowth(
  unit: string,
  size: number,
  costsAt: (size: number) => Costs | Promise<Costs>,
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

export async function benchHistory(): Promise<void> {
  await using arcade = await openArcade();
  await reportGrowth("records", 146, (size) => recordCosts(arcade, size));
  await reportGrowth("turns", 9_000, (size) => reviewCosts(arcade, size));
  await reportGrowth("progress texts", 200, mergeCosts);
}
