// An element looks and plays the same wherever a page puts it.
import { assert, assertEquals } from "@std/assert";
import { pathToFileURL } from "node:url";
import { milkChurns } from "../../mod.ts";
import { HEADLESS_SHELL, launchChromium, type Page } from "../chromium.ts";
import { audit } from "./_audit.ts";
import { DAYS, flawed, playedOn, puzzleOf, won } from "./_fete.ts";
import { PUZZLES, winningMoves } from "./_games.ts";
import { playMoves } from "./_hands.ts";
import { heard, hostPagesForTests, putIn, tagFor } from "./_host_pages.ts";
import { settled, shows } from "./_reading.ts";
import { assertApart, assertInside, boxOf } from "./_seeing.ts";

const host = hostPagesForTests();
const { monday } = DAYS;
const CHURNS = milkChurns.start(5);

const HOSTILE_STYLE = `<style>
  html { font-size: 62.5%; direction: rtl }
  main { color: lime; font: italic 900 40px/3 cursive; letter-spacing: 4px; text-align: right;
    text-transform: uppercase; text-decoration: underline; text-shadow: 2px 2px red; fill: red;
    stroke: blue; white-space: pre; word-spacing: 9px; text-indent: 3em; cursor: wait;
    --ink: pink; --text: pink; --gold: pink; --way: 9; --least-height: 2000px }
  button, svg, p, div, dl, input, #stage, .buttons { display: none !important }
</style>`;

const STRICT_POLICY =
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; img-src data:">`;

/** Puts the element at one place on the screen, so that two pictures of it can be compared. */
const PINNED = 'style="position: fixed; top: 0; left: 0; width: 340px"';

function styleOf(
  page: Page,
  selector: string,
  property: string,
): Promise<string> {
  return page.locator(selector).evaluate(
    (it, property) => getComputedStyle(it).getPropertyValue(property),
    property,
  );
}

Deno.test("each game looks the same under hostile CSS, and after it began hidden", async () => {
  const options = { head: "<style>h1 { display: none }</style>", phone: true };
  await using plain = await host.visit("", options);
  await using hostile = await host.visit(
    HOSTILE_STYLE + "<section></section>",
    options,
  );
  for (const { game } of PUZZLES) {
    const tag = tagFor(puzzleOf(game, DAYS.sunday), PINNED);
    await putIn(plain, tag);
    await hostile.locator("main > section").evaluate(
      async (it: HTMLElement, tag) => {
        it.hidden = true;
        it.innerHTML = tag;
        await new Promise(requestAnimationFrame);
        it.hidden = false;
      },
      tag,
    );
    await settled(hostile);
    const [one, other] = await Promise.all(
      [plain, hostile].map((page) => page.locator(game).screenshot()),
    );
    assert(one!.equals(other!), game);
  }
});

Deno.test("each game is won by mouse in a dialog, under a strict policy", async () => {
  await using page = await host.visit("<dialog></dialog>", {
    head: STRICT_POLICY,
  });
  for (const { game } of PUZZLES) {
    const puzzle = puzzleOf(game, monday);
    await page.locator("dialog").evaluate((it: HTMLDialogElement, tag) => {
      it.close();
      it.innerHTML = tag;
      it.showModal();
    }, tagFor(puzzle));
    assert((await boxOf(page.locator("#stage"))).width > 280);
    await playMoves(page, "mouse", puzzle, winningMoves(puzzle));
  }
  assertEquals((await heard(page, "fete-finish")).length, PUZZLES.length);
});

Deno.test("each game fits 280 pixels and passes axe, in review and in play, and so do a result and the help", async () => {
  const screen = { width: 296, height: 760 };
  const results = PUZZLES.map(({ game }) =>
    playedOn(monday, flawed(puzzleOf(game, monday)))
  );
  await using page = await host.visit("", {
    screen,
    storage: Object.assign({}, ...results),
  });
  for (const { game } of PUZZLES) {
    await putIn(
      page,
      `<${game} day="${monday.seed}" controls="hint restart review share"></${game}>`,
    );
    const looks = [["#review-open"], ["#review-close", "#again"]];
    for (
      const buttons of game === "coconut-shy"
        ? [[], ...looks, ["#help"]]
        : looks
    ) {
      for (const button of buttons) await page.click(button);
      await settled(page);
      await audit(page, screen.width);
      await assertInside(page.locator("button:visible"), page.locator(game));
    }
  }
});

Deno.test("a low, narrow element keeps to its tag's height, with its heading clear", async () => {
  const shy =
    '<coconut-shy style="height: 480px; --fete-height: 640px"></coconut-shy>';
  await using page = await host.visit(shy, {
    screen: { width: 380, height: 480 },
  });
  await assertInside(page.locator("#frame"), page.locator("coconut-shy"));
  await assertApart(page.locator("#help"), page.locator("#counters"));
});

Deno.test("a game is as wide as its parent, whatever lays it out", async () => {
  await using page = await host.visit("");
  const tag = tagFor(CHURNS);
  const layouts = [
    ["display: grid", tag],
    ["display: grid; place-items: center", tag],
    ["display: flex", tag],
    ["display: flex; flex-direction: column; align-items: center", tag],
    ["display: flex", `<div style="flex: 1">${tag}</div>`],
    ["display: grid", `<div>${tag}</div>`],
  ];
  for (const width of [280, 900]) {
    for (const [style, child] of layouts) {
      await putIn(
        page,
        `<div style="width: ${width}px; ${style}">${child}</div>`,
      );
      assertEquals((await boxOf(page.locator("#frame"))).width, width, style);
    }
  }
  const inset = tagFor(CHURNS, 'style="margin: 0 20px"');
  await putIn(page, `<div style="width: 400px">${inset}</div>`);
  assertEquals((await boxOf(page.locator("#frame"))).width, 360);
});

Deno.test("a game has its own height in a page with no doctype", async () => {
  await using page = await host.visit("", {
    screen: { width: 500, height: 900 },
  });
  await page.setContent("<main></main>");
  assertEquals(await page.evaluate("document.compatMode"), "BackCompat");
  for (
    const [style, height] of [
      ["", 640],
      ["--fete-height: 1000px", 1000],
      ["height: 500px", 500],
    ] as const
  ) {
    await putIn(page, tagFor(CHURNS, `style="${style}"`));
    for (const part of ["milk-churns", "#frame"]) {
      assertEquals((await boxOf(page.locator(part))).height, height, style);
    }
  }
});

Deno.test("each documented property and part comes in", async () => {
  await using page = await host.visit(tagFor(CHURNS), {
    head: `<style>
      main { --fete-height: 560px; --fete-background: rgb(1, 2, 3); --fete-text: rgb(4, 5, 6);
        --fete-accent: rgb(7, 8, 9); --fete-font: cursive; --fete-heading-font: monospace; --fete-radius: 1px }
      ::part(frame), ::part(heading), ::part(counters), ::part(board) { order: 7 }
    </style>`,
  });
  for (
    const [selector, property, value] of [
      ["milk-churns", "height", "560px"],
      ["#frame", "background-color", "rgb(1, 2, 3)"],
      ["#restart", "color", "rgb(4, 5, 6)"],
      ["#title", "color", "rgb(7, 8, 9)"],
      ["#caption", "font-family", "cursive"],
      ["#title", "font-family", "monospace"],
      ["#restart", "border-radius", "1px"],
      ...["#frame", "#heading", "#counters", "#stage"]
        .map((part) => [part, "order", "7"] as const),
    ] as const
  ) assertEquals(await styleOf(page, selector, property), value);
});

Deno.test("a sandboxed frame with no storage is played, and shares the address that it names", async () => {
  const article = "https://example.com/puzzles";
  await host.write("framed.html", tagFor(CHURNS), {
    head: `<link rel="canonical" href="${article}">`,
  });
  await using page = await host.visit(
    '<iframe src="framed.html" sandbox="allow-scripts" width="500" height="760"></iframe>',
    {
      scripts: [],
      before: () => Object.defineProperty(navigator, "clipboard", {}),
    },
  );
  const frame = page.frameLocator("iframe");
  for (const churn of milkChurns.solve(CHURNS)!.flat()) {
    await frame.locator(".place").nth(churn).click();
  }
  await frame.locator("#outcome", { hasText: won(CHURNS).outcome! }).waitFor();
  assert(await frame.locator("#unsaved-badge").isVisible());
  await frame.locator("#share-result").click();
  await frame.locator("#share-box").waitFor();
  assert((await frame.locator("textarea").inputValue()).endsWith(article));
});

Deno.test("a page that is opened as a file is played, and keeps its game", async () => {
  const path = await host.write("file.html", tagFor(CHURNS));
  await using browser = await launchChromium(HEADLESS_SHELL);
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(pathToFileURL(path).href);
  const end = await playMoves(page, "mouse", CHURNS, winningMoves(CHURNS));
  await page.reload();
  await shows(page, "#outcome", end.outcome!);
});
