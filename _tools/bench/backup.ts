/// <reference lib="dom" />
// Restoring and listing years of daily play, each beside the browser's bare work on its storage.
import { type GameId, GAMES } from "../../mod.ts";
import { openArcade } from "../browser/_arcade.ts";
import { download, restore } from "../browser/_backups.ts";
import { copyElementScripts } from "../browser/_built.ts";
import type { Site } from "../browser/_site.ts";
import type { Page } from "../chromium.ts";
import { writeFile } from "../project.ts";
import { duration, report, round } from "./measure.ts";
import { dailyWins } from "./years.ts";

const RUNS = 5;

/** From the choice of the file to the page's report, and to the end of the redraw that follows. */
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

/** The first time in a new page, so that nothing is cached or compiled. */
async function timeInPage(page: Page, work: string): Promise<number> {
  await page.reload();
  return await page.evaluate<number>(`{
    const began = performance.now();
    ${work};
    performance.now() - began;
  }`);
}

/** Takes the two in turn, and compares their medians. */
async function reportBeside(
  name: string,
  bareName: string,
  ...works: [() => Promise<number>, () => Promise<number>]
): Promise<void> {
  const times: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    for (const [index, work] of works.entries()) {
      times[index]!.push(await work());
    }
  }
  const [ours, bare] = times.map((all) =>
    all.sort((a, b) => a - b)[RUNS >> 1]!
  );
  report(
    name,
    `${duration(ours!)}, ${round(ours! / bare!)}× as long as ${bareName}`,
  );
}

async function benchYears(arcade: Site, days: number): Promise<void> {
  const storage = dailyWins(days, Object.keys(GAMES) as GameId[]);
  await using old = await arcade.visit("", { storage });
  const backup = await download(old, "#backup");
  console.log(
    `${days} days of all four games, a backup of ${
      round(backup.length / 1e6)
    } MB`,
  );

  const inNewPage = (work: typeof timeRestore) => async () => {
    await using page = await arcade.visit("");
    return await work(page, backup);
  };
  await reportBeside(
    "restoring",
    "only writing it",
    inNewPage(timeRestore),
    inNewPage(timeWriting),
  );

  await old.goto("profile.html");
  await reportBeside(
    "listing",
    "reading the stored texts",
    () => timeInPage(old, "new FeteProfile().puzzles()"),
    () =>
      timeInPage(
        old,
        "Object.keys(localStorage).map((key) => localStorage.getItem(key))",
      ),
  );
}

export async function benchBackup(): Promise<void> {
  await using arcade = await openArcade();
  await copyElementScripts(`${arcade.folder}/fete`, ["profile"]);
  await writeFile(
    `${arcade.folder}/fete/profile.html`,
    '<link rel="icon" href="data:,"><script src="elements/profile.js"></script>',
  );
  // A browser holds no more than the larger.
  for (const days of [365, 3653]) await benchYears(arcade, days);
}
