/// <reference lib="dom" />
// What a long history costs, at one size and at ten times that. Pages are timed by their main thread's CPU.
import { Device } from "../../elements/_shared/progress/_testing.ts";
import { saveCodeOf } from "../../elements/_shared/progress/logs.ts";
import { Puzzle } from "../../elements/_shared/progress/puzzle.ts";
import { millRace } from "../../mod.ts";
import { openArcade } from "../browser/_arcade.ts";
import { download, restore } from "../browser/_backups.ts";
import type { Site } from "../browser/_site.ts";
import type { Page } from "../chromium.ts";
import { BOARDS_WITHIN } from "../hostile/levels.ts";
import { cpuMs } from "./elements/cpu.ts";
import { reportGrowth } from "./measure.ts";
import { dailyWins } from "./years.ts";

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

async function recordCosts(arcade: Site, records: number): Promise<Costs> {
  await using old = await arcade.visit("", {
    storage: dailyWins(records, ["mill-race"]),
  });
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
  await tab.locator("#finished li").first().waitFor();
  costs["a move, Finished games open"] = await cpuOfPress(tab, tile);
  return costs;
}

/** A finished game on the board where a turn costs most, in which a spare tile has been turned and turned. */
function longRace(turns: number): millRace.RaceState {
  const level = millRace.createLevel(
    BOARDS_WITHIN["a flooded winding channel"]!,
  )!;
  const puzzle = millRace.start(level);
  // It is loaded, since `playAll` would keep the flow of water after every turn.
  const { log } = millRace.play(puzzle, [0, puzzle.board.height - 1]).state;
  const code = saveCodeOf(millRace.puzzleCode(puzzle), log.repeat(turns));
  const loaded = millRace.load(code);
  if (!loaded.ok) throw new Error(loaded.message);
  const turned = loaded.state;
  return millRace.playAll(turned, millRace.solve(puzzle)!).state;
}

async function reviewCosts(arcade: Site, turns: number): Promise<Costs> {
  const game = longRace(turns);
  const session = new Device().tab({ rules: millRace });
  session.open(new Puzzle(millRace, game));
  session.act(() => ({ ok: true, state: game, events: [] }));
  const storage = {
    [`village-fete:${session.record.key}`]: session.record.text!,
  };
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
  await page.click("#again");
  await page.focus(".tile >> nth=0");
  costs["a move"] = await cpuOf(page, () => page.keyboard.press("Space"));
  return costs;
}

export async function benchHistory(): Promise<void> {
  await using arcade = await openArcade();
  await reportGrowth("records", 146, (size) => recordCosts(arcade, size));
  await reportGrowth("turns", 9_000, (size) => reviewCosts(arcade, size));
}
