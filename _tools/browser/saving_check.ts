// Saving, as far as it needs a real browser. What is kept and merged is tested beside `progress/` and `history/`.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { FeteProfile } from "../../elements/profile.ts";
import { coconutShy, milkChurns } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { download, restore } from "./_backups.ts";
import { churnsWords } from "./_english.ts";
import { DAYS, flawed, pathOf, playedOn, puzzleOf } from "./_fete.ts";
import { linkTo } from "./_games.ts";
import { playWell } from "./_hands.ts";
import {
  allStored,
  blockStorage,
  counter,
  reaches,
  savedGames,
  shows,
} from "./_reading.ts";
import version1 from "./fixtures/storage_v1.json" with { type: "json" };
import version2 from "./fixtures/storage_v2.json" with { type: "json" };

const arcade = arcadeForTests();
const CHURNS = milkChurns.start(5);

/** Uses up the browser's real quota, but for some characters. Gives a way to free it. */
async function fillStorage(page: Page, room = 0): Promise<() => Promise<void>> {
  await page.evaluate((room) => {
    localStorage.setItem("room", "x".repeat(room));
    for (let power = 23; power >= 0; power--) {
      try {
        localStorage.setItem(`filler${power}`, "x".repeat(2 ** power));
      } catch {
        // Too long: try half as much.
      }
    }
    localStorage.removeItem("room");
  }, room);
  return () =>
    page.evaluate(() => {
      for (let power = 23; power >= 0; power--) {
        localStorage.removeItem(`filler${power}`);
      }
    });
}

Deno.test("a game comes back from Restart, even under the solver, and from Remove", async () => {
  await using page = await arcade().visit(linkTo(CHURNS));
  const begun = await playWell(page, CHURNS, 2);
  await page.click("#watch");
  await page.dblclick("#restart");
  await reaches(page, CHURNS);
  await page.getByRole("button", { name: churnsWords.goBackButton }).click();
  await reaches(page, begun);

  await page.click("#another");
  await savedGames(page, "#unfinished");
  await page.getByRole("button", { name: "Remove" }).click();
  await shows(page, "#unfinished", "None");
  await page.getByRole("button", { name: "Bring it back" }).click();
  const won = await playWell(page, begun);
  await page.click("#another");
  await (await savedGames(page, "#finished")).click();
  await reaches(page, won);
});

Deno.test("a page that Back brings out of the cache shows the latest position, as another tab does", async () => {
  await using page = await arcade().visit(linkTo(CHURNS));
  const tab = await page.context().newPage();
  await tab.goto(linkTo(CHURNS));
  const begun = await playWell(page, CHURNS, 1);
  await page.evaluate(() => document.body.dataset.cached = "yes");
  await page.click(".home");
  const won = await playWell(tab, begun);
  // A page from the cache fires no load event.
  await page.goBack({ waitUntil: "commit" });
  await page.locator("body[data-cached]").waitFor();
  await reaches(page, won);
});

Deno.test("a page opens what version 1 stored, and tells of what it cannot read", async () => {
  const unreadable = {
    "village-fete:milk-churns": milkChurns.save(CHURNS).slice(0, -3),
    "village-fete:milk-churns:aside": "",
    "village-fete:coconut-shy:record:unknown": "{",
  };
  const storage = { ...version1, ...unreadable };
  await using page = await arcade().visit("coconut-shy/", { storage });
  const loaded = coconutShy.load(version1["village-fete:coconut-shy"]);
  assert(loaded.ok);
  await reaches(page, loaded.state);
  assertEquals(await counter(page, "Best"), "13");
  await savedGames(page, "#unfinished");
  await shows(page, "#unreadable", "1 saved game");
  await page.goto("milk-churns/");
  await shows(page, "#notice", "Part of it is missing");
  const now = await allStored(page);
  assertEquals({ ...now, ...unreadable }, now);
});

Deno.test("a backup takes all that was stored to a new device, and a file that will not do changes nothing", async () => {
  await using old = await arcade().visit("", {
    storage: { ...version1, ...version2, "another-site": "not ours" },
  });
  const { "another-site": _, ...storage } = await allStored(old);
  const backup = await download(old, "#backup");
  await shows(old, "#restored", ".json");

  await using page = await arcade().visit("", { at: "2026-12-23T12:00Z" });
  const free = await fillStorage(page, 1000);
  assertStringIncludes(await restore(page, backup), "no room");
  await free();
  assertStringIncludes(await restore(page, backup.slice(0, -40)), "damaged");
  assertStringIncludes(await restore(page, backup.padEnd(16e6 + 1)), "16 MB");
  assertEquals(await allStored(page), {});

  assertStringIncludes(await restore(page, backup), "puzzles added");
  await shows(page, "#streak", "3 days");
  await shows(page, "#mill-race .action", "Carry on");
  assertStringIncludes(await restore(page, backup), "all here already");
  assertEquals(await allStored(page), storage);
});

Deno.test("a restore says when its earlier result takes first place, and what it cannot read", async () => {
  const { monday, tuesday } = DAYS;
  const puzzle = puzzleOf("milk-churns", monday);
  await using old = await arcade().visit("", {
    storage: {
      ...playedOn(monday, flawed(puzzle)),
      [`village-fete:milk-churns:record:day:${tuesday.seed}`]: "{",
    },
  });
  await using page = await arcade().visit(pathOf(puzzle.game, monday), {
    stoppedClock: true,
  });
  await playWell(page, puzzle);
  await page.click("#onward");
  await shows(page, "#milk-churns .standing", "Perfect");
  const report = await restore(page, await download(old, "#backup"));
  assertStringIncludes(report, "On 1 puzzle the backup changes your result");
  assertStringIncludes(report, "from a newer version: 1 saved game");
  await shows(page, "#milk-churns .standing", "Won:");
});

Deno.test("with storage full, the page says so until there is room, and a result offers a backup", async () => {
  const puzzle = puzzleOf("milk-churns", DAYS.monday);
  await using page = await arcade().visit(pathOf(puzzle.game, DAYS.monday), {
    stoppedClock: true,
  });
  const free = await fillStorage(page);
  const won = await playWell(page, puzzle);
  await shows(page, "#unsaved", "not being saved");
  const backup = await download(page, "#onward");
  const [kept] = Object.values<string>(JSON.parse(backup).entries);
  const profile = new FeteProfile();
  profile.merge(kept!);
  assertEquals(profile.puzzles()[0]?.result?.score, won.score);

  await free();
  await page.click("#again");
  await playWell(page, puzzle, 1);
  assert(await page.isHidden("#unsaved"));
  await page.goto(`?day=${DAYS.monday.seed}`);
  await shows(page, "#milk-churns .standing", "Perfect");
});

Deno.test("with storage blocked, a game is played and says that it is not saved", async () => {
  const shy = coconutShy.start("fete");
  await using page = await arcade().visit(linkTo(shy), {
    before: blockStorage,
  });
  await playWell(page, shy, 2);
  assert(await page.isVisible("#unsaved"));
  assert(await page.isVisible("#unsaved-badge"));
});
