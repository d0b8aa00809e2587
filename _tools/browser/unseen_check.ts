// A game is not drawn until it is needed, and a page cannot otherwise tell.
import { assert, assertEquals } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { milkChurns } from "../../mod.ts";
import { after } from "./_games.ts";
import { heard, hostPagesForTests, tagFor } from "./_host_pages.ts";

const host = hostPagesForTests();
const CHURNS = milkChurns.start(5);
const GAP = '<div style="height: 3000px"></div>';

Deno.test("a far game answers and keeps its place, and is drawn when near, focused or printed", async () => {
  await using page = await host.visit(
    ["<input>", "<coconut-shy></coconut-shy>", tagFor(CHURNS)].join(GAP) +
      ["", "<cheese-rolling></cheese-rolling>", "<textarea></textarea>"]
        .join(GAP) +
      ["", '<mill-race></mill-race><mill-race grade="9"></mill-race>']
        .join(GAP),
  );
  const games = page.locator("main > :has(#frame)");
  const heights = () =>
    games.evaluateAll((all) => all.map((it) => it.clientHeight));
  const heightsAtFirst = await heights();
  const drawn = () =>
    page.locator("main > :has(#stage)")
      .evaluateAll((all) => all.map((it) => it.localName).join(" "));

  const churns = page.locator(CHURNS.game);
  const [move] = milkChurns.solve(CHURNS)!;
  const answers = await churns.evaluate(
    (it: FeteElement, move) => [it.play(move).ok, it.state, it.status!.attempt],
    move!,
  );
  assertEquals(answers, [true, after(CHURNS, [move!]), 1]);
  assertEquals((await heard(page, "fete-error")).length, 1);
  assertEquals(await drawn(), "");

  await page.press("main > input", "Tab");
  assert(await page.isVisible("coconut-shy #rules:focus"));
  await page.press("main > textarea", "Shift+Tab");
  assert(await page.isVisible("cheese-rolling #share:focus"));
  assertEquals(await drawn(), "coconut-shy cheese-rolling");

  await churns.evaluate((it) =>
    scrollBy(0, it.getBoundingClientRect().top - innerHeight - 100)
  );
  await churns.locator("#counters dd:text-is('1')").first().waitFor();

  // Within one call, as it is when a script prints.
  const tiles = await page.locator("mill-race").first().evaluate((it) => {
    dispatchEvent(new Event("beforeprint"));
    return it.shadowRoot!.querySelectorAll(".tile").length;
  });
  assert(tiles > 0);
  assertEquals(heightsAtFirst.length, 4);
  assertEquals(await heights(), heightsAtFirst);
});
