/// <reference lib="dom" />
// The example puzzles page, and through it `FeteProfile` on a browser's storage.
import { assert, assertEquals } from "@std/assert";
import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "../chromium.ts";
import { ROOT } from "../project.ts";
import { audit } from "./_audit.ts";
import { copyElementScripts } from "./_built.ts";
import { DAYS, playedOn, puzzleOf, won, wonOn } from "./_fete.ts";
import { after, winningMoves } from "./_games.ts";
import { playByScript, stateOf } from "./_host_pages.ts";
import { allStored, shows, until } from "./_reading.ts";
import { PHONE, siteForTests } from "./_site.ts";

const PAGE = "examples/puzzles/index.html";
const { thursday, friday, saturday } = DAYS;
const TODAYS = puzzleOf("milk-churns", saturday);
const CHURNS = "document.querySelector('milk-churns')";

const site = siteForTests(async (folder) => {
  const example = "examples/puzzles";
  cpSync(join(ROOT, example), join(folder, example), { recursive: true });
  await copyElementScripts(join(folder, "dist"), ["village-fete"]);
});

function hasLog(page: Page, { log }: { log: string }): Promise<void> {
  return until(page, `${CHURNS}.state.log`, (it) => assertEquals(it, log));
}

Deno.test("the puzzles page marks the days, counts the streak, and opens any day or another puzzle", async () => {
  const storage = {
    ...wonOn(thursday, friday),
    ...playedOn(friday, won(puzzleOf("mill-race", friday))),
  };
  await using page = await site().visit(PAGE, { storage, phone: true });
  await shows(page, "#streak", "2");
  assert(/^1[01] h \d+ min$/.test(await page.innerText("#next")));
  await playByScript(page.locator("milk-churns"), winningMoves(TODAYS));
  await shows(page, "#streak", "3");
  const marks = await page.locator("#days button").evaluateAll((all) =>
    all.map((it) => it.dataset.marks)
  );
  assertEquals([marks.length, ...marks.slice(-4)], [30, "", "●", "●●", "●"]);
  await audit(page, PHONE.width);

  await page.getByRole("button", { name: "19 June 2031: 1 finished" }).click();
  assertEquals(
    await stateOf(page.locator("milk-churns")),
    won(puzzleOf("milk-churns", thursday)),
  );
  await page.getByText("Play another Milk Churns").click();
  const { day, grade, result } = await page.evaluate<Record<string, unknown>>(
    `${CHURNS}.status`,
  );
  assertEquals([day, grade, result], [null, thursday.grade, null]);
});

Deno.test("a guest signs in and loses nothing, and an erasure holds in every tab", async () => {
  const draft = { "village-fete:maker:game": "mill-race" };
  const storage = {
    ...wonOn(friday),
    ...draft,
    "village-fete:coconut-shy:best": "3",
  };
  await using page = await site().visit(PAGE, { storage });
  const [first, second] = winningMoves(TODAYS);
  await playByScript(page.locator("milk-churns"), [first]);
  await page.fill("[name=reader]", "<b>ann");
  await page.keyboard.press("Enter");
  await shows(page, "#reader", "<b>ann");
  await shows(page, "#streak", "1");
  await hasLog(page, after(TODAYS, [first!]));

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  // This tab's move finds no room, and waits in its memory.
  await tab.evaluate(() => {
    const { setItem } = Storage.prototype;
    Object.assign(globalThis, {
      makeRoom: () => Storage.prototype.setItem = setItem,
    });
    Storage.prototype.setItem = () => {
      throw new Error("Full");
    };
  });
  await tab.evaluate(`${CHURNS}.seed = "unsaved"`);
  await playByScript(
    tab.locator("milk-churns"),
    winningMoves((await stateOf(tab.locator("milk-churns")))!, 1),
  );
  await tab.evaluate("void makeRoom()");

  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#erase");
  for (const each of [page, tab]) {
    await hasLog(each, TODAYS);
    await shows(each, "#streak", "0");
  }
  assertEquals(await allStored(page), draft);
  await tab.evaluate(`${CHURNS}.seed = null`);
  await playByScript(tab.locator("milk-churns"), [first, second]);
  await hasLog(page, after(TODAYS, [first!, second!]));
  assertEquals(Object.keys(await allStored(page)).length, 2);
});
