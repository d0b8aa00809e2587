// Saving all history to a file, and restoring it on another device.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { milkChurns } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { restore, saveBackup } from "./_backups.ts";
import { DAYS, flawed, pathOf, playedOn, puzzleOf, wonOn } from "./_fete.ts";
import { after, winningMoves } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { allStored, fillStorage, savedGames, shows } from "./_reading.ts";
import version1 from "./fixtures/storage_v1.json" with { type: "json" };
import version2 from "./fixtures/storage_v2.json" with { type: "json" };

const arcade = arcadeForTests();
const { thursday, friday, saturday } = DAYS;
const CHURNS = "milk-churns";

async function backupOf(storage: Record<string, string>): Promise<string> {
  await using visit = await arcade().visit("", { stoppedClock: true, storage });
  return await saveBackup(visit.page);
}

Deno.test("a new device gets all that both releases stored, and twice is the same as once", async () => {
  const storage = { ...version1, ...version2 };
  const backup = await backupOf({ ...storage, "another-site": "not ours" });
  await using visit = await arcade().visit("", { at: "2026-12-23T12:00Z" });
  const { page } = visit;
  assertStringIncludes(await restore(page, backup), "7 puzzles added");
  await shows(page, "#streak", "3 days");
  assertStringIncludes(await restore(page, backup), "all here already");
  assertEquals(await allStored(page), storage);
});

Deno.test("restoring loses nothing on either side, and twice is the same as once", async () => {
  const puzzle = puzzleOf(CHURNS, saturday);
  const begun = after(puzzle, winningMoves(puzzle, 1));
  const other = puzzleOf(CHURNS, DAYS.monday);
  const [mine, theirs] = milkChurns.legalMoves(other as milkChurns.ChurnsState)
    .map((move) => after(other, [move]));
  const backup = await backupOf({
    ...wonOn(thursday),
    ...playedOn(DAYS.monday, theirs!),
    ...playedOn(saturday, flawed(puzzle)),
    "village-fete:coconut-shy:best": "14",
  });
  await using visit = await arcade().visit(pathOf(CHURNS, saturday), {
    stoppedClock: true,
    storage: {
      ...wonOn(friday),
      ...playedOn(DAYS.monday, mine!),
      ...playedOn(saturday, begun),
      "village-fete:coconut-shy:best": "9",
    },
  });
  const { page } = visit;
  await playWell(page, begun);
  await visit.go("");
  await restore(page, backup);
  await shows(page, "#streak", "3 days");
  // The other device finished first, so its game is the day's result.
  await shows(page, `#${CHURNS} .standing`, "Won:");
  const once = await allStored(page);
  assertEquals(once["village-fete:coconut-shy:best"], "14");
  await restore(page, backup);
  assertEquals(await allStored(page), once);

  await visit.go(pathOf(CHURNS, saturday));
  assertEquals(await (await savedGames(page, "#finished")).count(), 4);
  assertEquals(await (await savedGames(page, "#unfinished")).count(), 2);
});

Deno.test("a file that is wrong, damaged, newer, too large or has no room changes nothing", async () => {
  const backup = await backupOf(version2);
  await using visit = await arcade().visit("", {
    stoppedClock: true,
    storage: wonOn(friday),
  });
  const { page } = visit;
  const refuses = async (file: string, cause: string): Promise<void> => {
    const before = await allStored(page);
    assertStringIncludes(await restore(page, file), cause);
    assertEquals(await allStored(page), before);
  };
  await refuses("", "not a Village Fete backup");
  await refuses('{"name":"a shopping list"}', "not a Village Fete backup");
  await refuses(backup.slice(0, -40), "damaged");
  await refuses(backup.replace("2026-12-22", "2026-12-20"), "damaged");
  await refuses(backup.replace('"version":1', '"version":2'), "newer version");
  await refuses(backup.padEnd(16_000_001), "over 16 MB");
  await fillStorage(page, 1000);
  await refuses(backup, "no room");
});

Deno.test("with storage full, a result offers a backup, which holds it as the player's own", async () => {
  await using visit = await arcade().visit(pathOf(CHURNS, saturday), {
    phone: true,
    stoppedClock: true,
  });
  await fillStorage(visit.page);
  await playWell(visit.page, puzzleOf(CHURNS, saturday));
  await shows(visit.page, "#onward", "Save a backup");
  const backup = await saveBackup(visit.page);

  await using elsewhere = await arcade().visit("", { stoppedClock: true });
  await restore(elsewhere.page, backup);
  await shows(elsewhere.page, `#${CHURNS} .standing`, "Perfect");
  await shows(elsewhere.page, "#streak", "1 day");
});
