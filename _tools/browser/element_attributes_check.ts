// How an element follows its attributes. What each value means is tested beside `element/attributes.ts`.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { milkChurns } from "../../mod.ts";
import { AHEAD, DAYS, flawed, playedOn, puzzleOf, won } from "./_fete.ts";
import { after, winningMoves } from "./_games.ts";
import { playMoves, playWell } from "./_hands.ts";
import { heard, hostPagesForTests, stateOf, tagFor } from "./_host_pages.ts";
import { allStored, pictures, reaches, shows } from "./_reading.ts";

const host = hostPagesForTests();
const { monday, friday, saturday, sunday } = DAYS;
const CHURNS = "milk-churns";
const STOPPED = { stoppedClock: true };

Deno.test("a bad value shows its cause as text, fires fete-error, and leaves no puzzle", async () => {
  const cause = '"<b>soon</b>" as day';
  await using page = await host.visit(
    `<${CHURNS} day="<b>soon</b>"></${CHURNS}>`,
  );
  const element = page.locator(CHURNS);
  const [error, ...others] = await heard(page, "fete-error");
  assertStringIncludes(String(error!.message), cause);
  assertStringIncludes(await element.getByRole("alert").innerText(), cause);
  assertEquals([others, await stateOf(element), await allStored(page)], [
    [],
    null,
    {},
  ]);
  const result = await element.evaluate((it: FeteElement) => it.play([0, 1]));
  assertEquals(result.ok || result.reason, "no-puzzle");
  await element.evaluate((it: FeteElement, day) => it.day = day, monday.seed);
  await reaches(page, puzzleOf(CHURNS, monday));
});

Deno.test("properties can be set before the script loads, apply together, and are cleared by null", async () => {
  await using page = await host.visit(
    `<${CHURNS}></${CHURNS}><script>
       Object.assign(document.querySelector("${CHURNS}"), { seed: "marrow", grade: 3 });
     </script>`,
    STOPPED,
  );
  const element = page.locator(CHURNS);
  const assign = (properties: object): Promise<void> =>
    element.evaluate((it, all) => void Object.assign(it, all), properties);
  await reaches(page, milkChurns.create({ seed: "marrow", grade: 3 }));
  await assign({ day: friday.seed, seed: null, grade: null });
  await reaches(page, puzzleOf(CHURNS, friday));
  assertEquals(await element.getAttribute("seed"), null);
  await assign({ day: null, timeZone: AHEAD });
  await reaches(page, puzzleOf(CHURNS, sunday));
  assertEquals(await heard(page, "fete-error"), []);
});

Deno.test("controls chooses the buttons, and a game's own are there until its end", async () => {
  const puzzle = puzzleOf(CHURNS, saturday);
  await using page = await host.visit(`<${CHURNS}></${CHURNS}>`, {
    ...STOPPED,
    storage: playedOn(saturday, won(puzzle)),
  });
  const element = page.locator(CHURNS);
  const buttons = element.locator(":is(#bar, #outcome) button:visible");
  async function assertButtons(...cases: [string | null, string][]) {
    for (const [controls, names] of cases) {
      await element.evaluate(
        (it: FeteElement, to) => it.controls = to,
        controls,
      );
      assertEquals((await buttons.allTextContents()).join(" "), names);
    }
  }
  await assertButtons(["hint review", "Review"], ["", ""], [
    null,
    "Share Review Play again",
  ]);
  await page.click("#again");
  await page.locator("#undo").waitFor();
  await assertButtons([null, "Undo Restart Share"], [
    "hint review",
    "Undo Hint",
  ], ["", "Undo"]);
});

Deno.test("readonly takes no move and stores nothing, and its review is a replay", async () => {
  const puzzle = puzzleOf(CHURNS, monday);
  const finished = flawed(puzzle);
  await using page = await host.visit(tagFor(puzzle, "readonly"));
  const element = page.locator(CHURNS);
  await element.focus();
  for (const key of "12") await page.keyboard.press(key);
  await page.locator(".place").first().click({ force: true });
  assertEquals(await page.locator(".lifted").count(), 0);
  const result = await element.evaluate((it: FeteElement) => it.play([0, 1]));
  assertEquals(result.ok || result.reason, "readonly");
  assertEquals(await stateOf(element), puzzle);

  const code = milkChurns.save(finished as milkChurns.ChurnsState);
  await element.evaluate((it: FeteElement, code) => it.code = code, code);
  await page.click("#review-open");
  await pictures(page, puzzle);
  await page.click("#review-forward");
  await pictures(page, after(puzzle, winningMoves(puzzle, 1)));
  assertEquals(await stateOf(element), finished);
  assertEquals(await allStored(page), {});
});

Deno.test("storage that is off is not touched until it is turned on", async () => {
  const puzzle = milkChurns.start(5);
  await using page = await host.visit(tagFor(puzzle, 'storage="off"'));
  const played = await playMoves(page, "mouse", puzzle, [[0, 1]]);
  assertEquals(await allStored(page), {});
  assert(await page.isHidden("#unsaved-badge"));
  await page.locator(CHURNS).evaluate((it) => it.removeAttribute("storage"));
  await page.reload();
  await page.locator(CHURNS).evaluate((it) => it.removeAttribute("storage"));
  await reaches(page, played);
});

Deno.test("readonly holds a begun game still, through another tab's move and midnight", async () => {
  const puzzle = puzzleOf(CHURNS, saturday);
  const begun = after(puzzle, winningMoves(puzzle, 1));
  await using page = await host.visit(`<${CHURNS}></${CHURNS}>`, {
    ...STOPPED,
    storage: playedOn(saturday, begun),
  });
  const element = page.locator(CHURNS);
  await element.evaluate((it: FeteElement) => it.readonly = true);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.focus(CHURNS);
  const latest = await playWell(tab, begun, 1);
  await page.clock.fastForward("12:00:00");
  assertEquals(await stateOf(element), begun);
  await element.evaluate((it: FeteElement) => it.readonly = false);
  await reaches(page, latest);
});

Deno.test("at midnight an untouched puzzle becomes the new day's, and a begun one offers it", async () => {
  await using page = await host.visit(
    `<mill-race></mill-race><${CHURNS}></${CHURNS}>
     <coconut-shy day="${saturday.seed}"></coconut-shy>`,
    { ...STOPPED, screen: { width: 400, height: 2400 } },
  );
  const churns = page.locator(CHURNS);
  const puzzle = puzzleOf(CHURNS, saturday);
  const moves = winningMoves(puzzle, 1);
  await churns.evaluate((it: FeteElement, [move]) => it.play(move!), moves);
  await page.clock.fastForward("12:00:00");
  await shows(page, "mill-race #caption", "Sunday");
  await shows(page, "coconut-shy #caption", "Saturday");
  assertEquals(await stateOf(churns), after(puzzle, moves));
  assertEquals(await page.locator("#today-badge:visible").count(), 1);
  await page.getByRole("button", { name: "Play today’s puzzle" }).click();
  assertEquals(await stateOf(churns), puzzleOf(CHURNS, sunday));
});
