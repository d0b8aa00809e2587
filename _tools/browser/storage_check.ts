// Storage that is old, damaged, newer than the page, full or blocked.
import { assert, assertEquals } from "@std/assert";
import { type AnyState, GAMES, load, milkChurns } from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { pathOf } from "./_fete.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { playWell } from "./_hands.ts";
import {
  allStored,
  counter,
  fillStorage,
  reaches,
  recordKey,
  savedGames,
  shows,
  store,
  stored,
} from "./_reading.ts";
import version1 from "./fixtures/storage_v1.json" with { type: "json" };
import version2 from "./fixtures/storage_v2.json" with { type: "json" };

const arcade = arcadeForTests();
const VERSION_1: Readonly<Record<string, string>> = version1;
const CHURNS = milkChurns.start(5);

function version1Games(key: string): AnyState[] {
  return VERSION_1[`village-fete:${key}`]!.split(" ").map((code) => {
    const loaded = load(code);
    assert(loaded.ok);
    return loaded.state;
  });
}

for (const { game } of PUZZLES) {
  Deno.test(`${game} opens all that version 1 stored, and leaves it there`, async () => {
    const [current] = version1Games(game);
    const aside = version1Games(`${game}:aside`);
    await using visit = await arcade().visit(`${game}/`, {
      storage: VERSION_1,
    });
    const { page } = visit;
    await reaches(page, current!);
    assert(await page.isHidden("#performer"));
    if (game === "coconut-shy") assertEquals(await counter(page, "Best"), "13");
    const entries = await savedGames(page, "#unfinished");
    assertEquals(await entries.count(), aside.length);

    for (const state of [...aside, current!]) {
      await visit.go(linkTo(GAMES[game].restart(state).state));
      await reaches(page, state);
    }
    // The old code is not imported again over what has happened since.
    await page.click("#restart");
    await page.reload();
    await reaches(page, GAMES[game].restart(current!).state);
    const now = await allStored(page);
    for (const key of Object.keys(VERSION_1)) {
      assertEquals(now[key], VERSION_1[key]);
    }
  });
}

Deno.test("all that version 2 stored opens whole, and is left as it was", async () => {
  await using visit = await arcade().visit("", {
    at: "2026-12-23T18:00Z",
    storage: version2,
  });
  const { page } = visit;
  await shows(page, "#streak", "3 days");
  await shows(page, "#done", "2 of 4");
  await shows(page, "#milk-churns .standing", "Perfect");
  await shows(page, "#mill-race .action", "Carry on");
  for (const [key, text] of Object.entries(version2)) {
    if (!key.includes(":record:")) continue;
    const { game, graded } = JSON.parse(text);
    const { state } = load(game) as { state: AnyState };
    await visit.go(
      graded?.daily ? pathOf(state.game, graded) : `${state.game}/`,
    );
    await reaches(page, state);
  }
  assertEquals(await allStored(page), version2);
});

Deno.test("version 1's win, and its other try at that puzzle, are both kept", async () => {
  const won = after(CHURNS, winningMoves(CHURNS));
  const other = after(CHURNS, [[0, 2]]);
  await using visit = await arcade().visit("milk-churns/?classic", {
    storage: {
      "village-fete:milk-churns": milkChurns.save(won),
      "village-fete:milk-churns:aside": `damaged ${milkChurns.save(other)}`,
    },
  });
  await reaches(visit.page, won);
  await (await savedGames(visit.page, "#unfinished")).click();
  await reaches(visit.page, other);
  await shows(visit.page, "#result", `${won.pours} pours`);
});

Deno.test("a damaged save of version 1 is explained, and left as it is", async () => {
  const cutShort = milkChurns.save(CHURNS).slice(0, -3);
  await using visit = await arcade().visit("milk-churns/", {
    storage: { "village-fete:milk-churns": cutShort },
  });
  const { page } = visit;
  await shows(page, "#notice", "Part of it is missing");
  await page.getByRole("button", { name: "Start a fresh game" }).click();
  await page.reload();
  assert(await page.isHidden("#notice"));
  assertEquals(await stored(page, "milk-churns"), cutShort);
});

Deno.test("a record that is damaged or newer is never written over", async () => {
  const record = { version: 1, owner: "player", game: milkChurns.save(CHURNS) };
  for (
    const unreadable of [
      "{",
      JSON.stringify({ ...record, setAside: [], version: 2 }),
      JSON.stringify({ ...record, setAside: [], owner: "a later kind" }),
      JSON.stringify({ ...record, setAside: ["a later code"] }),
    ]
  ) {
    await using visit = await arcade().visit(linkTo(CHURNS));
    const { page } = visit;
    await store(page, recordKey(CHURNS), unreadable);
    await page.reload();
    await shows(page, "#message", "cannot be opened");
    const begun = await playWell(page, CHURNS, 1);
    await page.reload();
    await reaches(page, begun);
    await savedGames(page, "#unfinished");
    await shows(page, "#unreadable", "1 saved game");
    assertEquals(await stored(page, recordKey(CHURNS)), unreadable);
  }
});

Deno.test("a record keeps the fields that a later release gave it", async () => {
  await using visit = await arcade().visit(linkTo(CHURNS));
  const { page } = visit;
  const read = async () => JSON.parse((await stored(page, recordKey(CHURNS)))!);
  const begun = await playWell(page, CHURNS, 1);
  const later = { ...await read(), stars: 3 };
  await store(page, recordKey(CHURNS), JSON.stringify(later));
  const game = milkChurns.save(await playWell(page, begun, 1));
  const now = await read();
  assertEquals([now.game, now.stars], [game, 3]);
});

Deno.test("with storage full a friend's link drops nothing, and the page says what is unsaved", async () => {
  const theirs = after(milkChurns.start(6), [[0, 1]]);
  await using visit = await arcade().visit(linkTo(CHURNS));
  const { page } = visit;
  const mine = await playWell(page, CHURNS, 2);
  await fillStorage(page);
  await visit.go(linkTo(theirs));
  const playedOn = await playWell(page, theirs, 1);
  await shows(page, "#unsaved", "not being saved");

  const tab = await page.context().newPage();
  await visit.go(linkTo(CHURNS), tab);
  await reaches(tab, mine);
  await tab.close();

  await page.evaluate(() => localStorage.removeItem("filler"));
  const latest = await playWell(page, playedOn, 1);
  assert(await page.isHidden("#unsaved"));
  await page.reload();
  await reaches(page, latest);
});

for (const puzzle of PUZZLES) {
  Deno.test(`${puzzle.game} plays with storage blocked`, async () => {
    await using visit = await arcade().visit(linkTo(puzzle), {
      before: () =>
        Object.defineProperty(globalThis, "localStorage", {
          get(): never {
            throw new DOMException("Blocked", "SecurityError");
          },
        }),
    });
    await playWell(visit.page, puzzle, 2);
    assert(await visit.page.isVisible("#unsaved"));
    assert(await visit.page.isVisible("#unsaved-badge"));
    await visit.page.reload();
    await reaches(visit.page, puzzle);
  });
}
