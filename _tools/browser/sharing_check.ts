// Sharing a result or a puzzle, by the share sheet, the clipboard or neither.
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { milkChurns } from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { churnsWords } from "./_english.ts";
import { AHEAD, DAYS, flawed, pathOf, playedOn, puzzleOf } from "./_fete.ts";
import { linkTo } from "./_games.ts";
import { playWell } from "./_hands.ts";
import { hostPagesForTests } from "./_host_pages.ts";
import { exampleIn } from "./_manual.ts";
import { reaches, shows } from "./_reading.ts";

const host = hostPagesForTests();
const arcade = arcadeForTests();
const { monday, sunday } = DAYS;
const CHURNS = "milk-churns";

/** Stands in for a phone's share sheet. It fails as the page's `data-sheet` says. */
function addShareSheet(): void {
  navigator.share = (data) => {
    const { dataset } = document.body;
    if (dataset.sheet) {
      return Promise.reject(new DOMException("", dataset.sheet));
    }
    dataset.shared = data?.text;
    return Promise.resolve();
  };
}

function readClipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

Deno.test("the day's first result is shared, and gives a friend who is a day behind the same puzzle and date", async () => {
  const puzzle = puzzleOf(CHURNS, sunday);
  const first = flawed(puzzle);
  await using page = await arcade().visit(`${CHURNS}/?day=today`, {
    phone: true,
    stoppedClock: true,
    timeZone: AHEAD,
    storage: playedOn(sunday, first),
    before: addShareSheet,
  });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.tap("#again");
  await playWell(page, puzzle);
  await shows(page, "#result", "Your result for the day");
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  for (const error of ["", "AbortError", "NotAllowedError"]) {
    assertEquals(await readClipboard(page), "untouched");
    await page.evaluate((name) => document.body.dataset.sheet = name, error);
    await page.tap("#share-result");
  }
  await shows(page, "#message", "The result is copied");
  const text = await readClipboard(page);
  assertEquals(await page.getAttribute("body", "data-shared"), text);
  const [, date, result, squares, later, link] = text.split("\n");
  assertEquals(date, "Sunday 22 June 2031, grade 7");
  assertStringIncludes(result!, "Won:");
  assertMatch(squares!, /^🟩🟨[🟩🟨]{1,10}$/u);
  assertStringIncludes(later!, "On a later try");
  assert(link!.endsWith(pathOf(CHURNS, sunday)));

  await page.check("#share-moves");
  await using friend = await arcade().visit(
    await page.inputValue("#share-link"),
    { stoppedClock: true, timeZone: "Pacific/Honolulu" },
  );
  await reaches(friend, first);
  await friend.click("#again");
  await reaches(friend, puzzle);
  await shows(friend, "#caption", date!);

  await page.goto("");
  await page.getByRole("link", { name: "Review or share" }).tap();
  await reaches(page, first);
});

Deno.test("a hint and the solver show in the result, its text and its card", async () => {
  const verdict = "Won with 1 hint after watching the solver";
  await using page = await arcade().visit(pathOf(CHURNS, monday), {
    stoppedClock: true,
  });
  for (const button of ["#hint", "#watch"]) await page.click(button);
  await page.reload();
  await playWell(page, puzzleOf(CHURNS, monday));
  await shows(page, "#outcome", verdict);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.click("#share-result");
  await shows(page, "#message", "The result is copied");
  assertStringIncludes(await readClipboard(page), verdict);
  await page.click("#onward");
  await shows(page, `#${CHURNS} .standing`, verdict);
});

Deno.test("without a clipboard, an unfinished puzzle's link is selected to copy by hand", async () => {
  const puzzle = milkChurns.start(5);
  await using page = await arcade().visit(linkTo(puzzle), {
    before: () => Object.defineProperty(navigator, "clipboard", {}),
  });
  const begun = await playWell(page, puzzle, 2);
  await page.click("#share");
  const notice = churnsWords.copyNotice({ what: "link", copied: false });
  await shows(page, "#message", notice);
  assertEquals(await page.evaluate(() => String(getSelection())), page.url());
  await page.check("#share-moves");
  assert((await page.inputValue("#share-link")).endsWith(linkTo(begun)));
});

Deno.test("with a mouse, Share copies the result and the link, though there is a share sheet", async () => {
  await using page = await host.visit(
    `<milk-churns day="${monday.seed}"></milk-churns>`,
    { scripts: [CHURNS], before: addShareSheet },
  );
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.focus(CHURNS);
  const { pours, par } = await playWell(page, milkChurns.create(monday));
  const buttons = page.getByRole("button", { name: /Share|again|Restart/ });
  assertEquals(await buttons.allInnerTexts(), ["Share", "Play again"]);

  for (
    const [link, address] of [
      [null, page.url()],
      ["https://example.com/a?b#c", "https://example.com/a?b#c"],
      ["/puzzles", new URL("/puzzles", page.url()).href],
    ]
  ) {
    await page.locator(CHURNS)
      .evaluate((it, link) => void Object.assign(it, { link }), link);
    await page.click("#share-result");
    await shows(page, "#message", "The result is copied");
    assertEquals((await readClipboard(page)).split("\n"), [
      "Village Fete: Milk Churns",
      "Monday 16 June 2031, grade 1",
      `🏆 Perfect: ${pours} pours, par ${par}`,
      "🟩".repeat(pours),
      address,
    ]);
  }
  assertEquals(await page.getAttribute("body", "data-shared"), null);
});

Deno.test("the manual's recipe rewords a shared result", async () => {
  await using page = await host.visit(
    exampleIn("docs/elements.md", "html", "Sharing"),
    { scripts: [CHURNS], stoppedClock: true },
  );
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.focus(CHURNS);
  const { pours } = await playWell(page, milkChurns.create(DAYS.saturday));
  await page.click("#share-result");
  await shows(page, "#message", "The result is copied");
  assertEquals((await readClipboard(page)).split("\n"), [
    "The Courier’s churns, Saturday 21 June 2031",
    "🥛".repeat(Math.min(pours, 12)),
    "https://example.com/puzzles",
  ]);
});
