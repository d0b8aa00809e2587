// Which puzzle an element's attributes choose, and what it says of bad ones.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { milkChurns, millRace } from "../../mod.ts";
import { AHEAD, DAYS, flawed, playedOn, puzzleOf, won } from "./_fete.ts";
import { after, winningMoves } from "./_games.ts";
import { playMoves, playWell } from "./_hands.ts";
import { heard, hostPagesForTests, stateOf, tagFor } from "./_host_pages.ts";
import { allStored, pictures, reaches, shows } from "./_reading.ts";

const host = hostPagesForTests();
const { monday, friday, saturday, sunday } = DAYS;
const CHURNS = "milk-churns";
const STOPPED = { stoppedClock: true };

Deno.test("each attribute chooses its puzzle", async () => {
  const classic = milkChurns.start(3);
  const chosen = {
    "": puzzleOf(CHURNS, saturday),
    'day="today"': puzzleOf(CHURNS, saturday),
    [`time-zone="${AHEAD}"`]: puzzleOf(CHURNS, sunday),
    [`day="${friday.seed}"`]: puzzleOf(CHURNS, friday),
    'grade="2"': milkChurns.create({ seed: saturday.seed, grade: 2 }),
    'seed="marrow"': milkChurns.create({ seed: "marrow", grade: 1 }),
    'seed="marrow" grade="4"': milkChurns.create({ seed: "marrow", grade: 4 }),
    [`code="${milkChurns.puzzleCode(classic)}"`]: classic,
  };
  const tags = Object.keys(chosen).map((it) => `<${CHURNS} ${it}></${CHURNS}>`);
  await using visit = await host.visit(tags.join(""), STOPPED);
  const elements = await visit.page.locator(CHURNS).all();
  assertEquals(await Promise.all(elements.map(stateOf)), Object.values(chosen));
  assertEquals(await allStored(visit.page), {});
});

Deno.test("a bad value shows its cause, fires fete-error, and leaves no puzzle", async () => {
  const race = millRace.save(millRace.start("fete"));
  const causes = {
    'day="2031-02-30"': '"2031-02-30" as day',
    'day="<b>soon</b>"': '"<b>soon</b>" as day',
    'time-zone="Mars"': '"Mars" as time-zone',
    'grade="8"': '"8" as grade',
    'grade="easy"': '"easy" as grade',
    'grade=""': '"" as grade',
    'seed=""': "seed",
    'controls="hint solver"': '"solver" as controls',
    'storage="no"': '"no" as storage',
    [`code="${race}"`]: "Cannot use the code",
    'day="today" seed="marrow"': "not day and seed",
  };
  const tags = Object.keys(causes).map((it) => `<${CHURNS} ${it}></${CHURNS}>`);
  await using visit = await host.visit(tags.join(""));
  const { page } = visit;
  const errors = await heard(page, "fete-error");
  assertEquals(errors.length, tags.length);
  for (const [index, cause] of Object.values(causes).entries()) {
    const element = page.locator(CHURNS).nth(index);
    assertStringIncludes(String(errors[index]!.message), cause);
    assertStringIncludes(await element.getByRole("alert").innerText(), cause);
    assertEquals(await stateOf(element), null);
  }
  assertEquals(await page.locator("#stage, b").count(), 0);
  assertEquals(await allStored(page), {});

  const first = page.locator(CHURNS).first();
  const result = await first.evaluate((it: FeteElement) => it.play([0, 1]));
  assertEquals(result.ok || result.reason, "no-puzzle");
  await first.evaluate((it: FeteElement, day) => it.day = day, monday.seed);
  await reaches(page, puzzleOf(CHURNS, monday));
});

Deno.test("properties can be set before the script loads, apply together, and are cleared by null", async () => {
  await using visit = await host.visit(
    `<${CHURNS}></${CHURNS}><script>
       Object.assign(document.querySelector("${CHURNS}"), { seed: "marrow", grade: 3 });
     </script>`,
    STOPPED,
  );
  const { page } = visit;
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

Deno.test("controls chooses the buttons, and a game's own are always there", async () => {
  const puzzle = puzzleOf(CHURNS, saturday);
  await using visit = await host.visit(`<${CHURNS}></${CHURNS}>`, {
    ...STOPPED,
    storage: playedOn(saturday, won(puzzle)),
  });
  const element = visit.page.locator(CHURNS);
  const buttons = element.locator(":is(#bar, #outcome) button:visible");
  for (
    const [controls, names] of [
      [null, "Share Review Play again Undo Restart Share"],
      ["hint review", "Review Undo Hint"],
      ["", "Undo"],
    ] as const
  ) {
    await element.evaluate((it: FeteElement, to) => it.controls = to, controls);
    assertEquals((await buttons.allTextContents()).join(" "), names);
  }
});

Deno.test("readonly takes no move and stores nothing, and its review is a replay", async () => {
  const puzzle = puzzleOf(CHURNS, monday);
  const finished = flawed(puzzle);
  await using visit = await host.visit(tagFor(puzzle, "readonly"));
  const { page } = visit;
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

Deno.test("storage that is off is not touched, and turning it on keeps the games of both", async () => {
  const puzzle = milkChurns.create(saturday);
  const [stored, played] = milkChurns.legalMoves(puzzle)
    .map((move) => after(puzzle, [move]));
  const storage = playedOn(saturday, stored!);
  await using visit = await host.visit(
    `<${CHURNS} storage="off"></${CHURNS}>`,
    {
      ...STOPPED,
      storage,
    },
  );
  const { page } = visit;
  await playMoves(page, "mouse", puzzle, milkChurns.history(played!));
  assertEquals(await allStored(page), storage);
  assert(await page.isHidden("#unsaved-badge"));

  await page.locator(CHURNS).evaluate((it) => it.removeAttribute("storage"));
  await reaches(page, played!);
  const { game, setAside } = JSON.parse(
    Object.values(await allStored(page))[0]!,
  );
  assertEquals([game, ...setAside], [played!, stored!].map(milkChurns.save));
});

Deno.test("readonly holds a begun game still, through another tab's move and midnight", async () => {
  const puzzle = puzzleOf(CHURNS, saturday);
  const begun = after(puzzle, winningMoves(puzzle, 1));
  await using visit = await host.visit(`<${CHURNS}></${CHURNS}>`, {
    ...STOPPED,
    storage: playedOn(saturday, begun),
  });
  const { page } = visit;
  const element = page.locator(CHURNS);
  await element.evaluate((it: FeteElement) => it.readonly = true);
  const tab = await page.context().newPage();
  await visit.go(page.url(), tab);
  await tab.focus(CHURNS);
  const latest = await playWell(tab, begun, 1);
  await page.clock.fastForward("12:00:00");
  assertEquals(await stateOf(element), begun);
  await element.evaluate((it: FeteElement) => it.readonly = false);
  await reaches(page, latest);
});

Deno.test("at midnight an untouched puzzle becomes the new day's, and a begun one offers it", async () => {
  await using visit = await host.visit(
    `<mill-race></mill-race><${CHURNS}></${CHURNS}>
     <coconut-shy day="${saturday.seed}"></coconut-shy>`,
    STOPPED,
  );
  const { page } = visit;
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
