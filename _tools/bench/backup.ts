/// <reference lib="dom" />
// Restoring ten years of daily play, beside only writing it to the browser's storage.
import { addDays, gradeOn } from "../../elements/_shared/progress/days.ts";
import { GAMES } from "../../mod.ts";
import { openArcade } from "../browser/_arcade.ts";
import { download, restore } from "../browser/_backups.ts";
import { playedOn, won } from "../browser/_fete.ts";
import type { Page } from "../chromium.ts";
import { duration, report, round } from "./measure.ts";

const DAYS = 3653;
const LAST_DAY = "2031-06-21";

/** A win a day, of each game in turn. */
function tenYears(): Record<string, string> {
  const games = Object.values(GAMES);
  const days = Array.from({ length: DAYS }, (_, ago) => {
    const seed = addDays(LAST_DAY, -ago);
    const day = { seed, grade: gradeOn(seed) };
    return playedOn(day, won(games[ago % games.length]!.create(day)));
  });
  return Object.assign({}, ...days);
}

/** From the choice of the file to the page's report. */
async function timeRestore(page: Page, backup: string): Promise<number> {
  await page.evaluate(() => {
    addEventListener("change", () => performance.mark("chosen"), true);
    new MutationObserver(() => performance.mark("reported"))
      .observe(document.querySelector("#restored")!, { childList: true });
  });
  const line = await restore(page, backup);
  if (!line.startsWith("Restored")) throw new Error(line);
  return await page.evaluate(() =>
    performance.measure("restore", "chosen", "reported").duration
  );
}

function timeWriting(page: Page, backup: string): Promise<number> {
  return page.evaluate((backup) => {
    const began = performance.now();
    const { entries } = JSON.parse(backup);
    for (const key in entries) localStorage.setItem(key, entries[key]);
    return performance.now() - began;
  }, backup);
}

export async function benchBackup(): Promise<void> {
  await using arcade = await openArcade();
  const at = `${LAST_DAY}T12:00Z`;
  await using old = await arcade.visit("", { at, storage: tenYears() });
  const backup = await download(old, "#backup");
  console.log(`Restoring ${DAYS} days, ${round(backup.length / 1e6)} MB`);

  await using bare = await arcade.visit("");
  const writing = await timeWriting(bare, backup);
  await using fresh = await arcade.visit("");
  for (const work of ["into empty storage", "a second time"]) {
    const ms = await timeRestore(fresh, backup);
    report(
      work,
      `${duration(ms)}, ${round(ms / writing)}× as long as only writing it`,
    );
  }
}
