// With every entry of its words replaced, a game has no English left to see or hear.
import { assertEquals } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { getGame } from "../../mod.ts";
import { after, PUZZLES, winningMoves } from "./_games.ts";
import { hostPagesForTests, tagFor } from "./_host_pages.ts";
import { exampleIn } from "./_manual.ts";
import { settled } from "./_reading.ts";

const host = hostPagesForTests();

/** Respells the English in Hebrew letters, after some markup that must stay text. */
function respell(game: FeteElement): void {
  const spell = (text: string) =>
    "<i>" +
    text.replace(/[a-z]/gi, (it) =>
      String.fromCharCode(0x5cf + it.charCodeAt(0) % 32));
  const entries = Object.entries(Reflect.get(game.constructor, "defaultWords"))
    .map(([key, entry]) => [
      key,
      typeof entry === "function"
        ? (facts: unknown) => spell(entry(structuredClone(facts)))
        : Array.isArray(entry)
        ? entry.map(spell)
        : spell(String(entry)),
    ]);
  game.words = { ...Object.fromEntries(entries), lang: "ar-EG" };
}

/** Each text or label, even a hidden one, that has English or its digits, or is marked wrongly. */
function strays({ shadowRoot }: Element): string[] {
  const all = shadowRoot!.querySelectorAll("#frame, #frame :not(#sprites *)");
  return [...all].flatMap((it) => {
    const text = [...it.childNodes].filter((node) => node instanceof Text)
      .map(({ data }) => data).join("").replace(/\nhttp.*/, "");
    const labels = ["aria-label", "aria-valuetext", "title", "placeholder"]
      .map((name) => it.getAttribute(name) ?? "");
    const isMisread = text.includes("<i>") &&
      (getComputedStyle(it).direction !== "rtl" || !it.matches(":lang(ar)"));
    const isMirrored = it.matches("svg, div") && it.matches(":dir(rtl)");
    if (isMisread || isMirrored) return [`Marked wrongly: ${it.id} ${text}`];
    return [text, ...labels]
      .filter((it) => /[a-z]|^\d+$/i.test(it.replaceAll("<i>", "")));
  });
}

for (const puzzle of PUZZLES) {
  const { game } = puzzle;
  const rules = getGame(game);
  Deno.test(`<${game}> changes all of its words in mid-game, and keeps the focus`, async () => {
    const tag = tagFor(puzzle, 'controls="hint restart review share"');
    await using visit = await host.visit(tag, { scripts: [game] });
    const { page } = visit;
    const element = page.locator(game);
    const play = (moves: unknown[]) =>
      element.evaluate((it: FeteElement<unknown, unknown>, moves) => {
        for (const move of moves) it.play(move);
      }, moves);
    async function holds(step: Promise<unknown>): Promise<void> {
      await step;
      await settled(page);
      assertEquals(await element.evaluate(strays), []);
    }

    await holds(element.evaluate(respell));
    await holds(play(["no move"]));
    await holds(page.click("#hint"));
    const mistake = rules.legalMoves(puzzle).find((move) =>
      rules.bestScore(after(puzzle, [move]))! <
        rules.bestScore(puzzle)! &&
      rules.hint(after(puzzle, [move]))
    )!;
    await holds(play([mistake]));
    const moves = winningMoves(after(puzzle, [mistake]));
    await holds(play(moves));
    await page.click("#share-result");
    await holds(page.locator("#message span:not(:empty)").waitFor());
    await holds(page.click("#review-open"));

    const english = page.locator("#review-better", { hasText: "Better: " });
    await element.evaluate((it: FeteElement) => it.words = null);
    await english.waitFor();
    await holds(element.evaluate(respell));
    assertEquals(await page.locator("#review-forward:focus").count(), 1);
    await holds(page.locator("#review-step").fill(String(moves.length + 1)));
    await page.click("#review-close");
    await holds(page.click("#again"));

    // Somebody else's game, in which the first legal move has been made over and over.
    let shared = puzzle;
    for (let turn = 0; turn < 14 && !shared.over; turn++) {
      shared = after(shared, rules.legalMoves(shared).slice(0, 1));
    }
    const open = (it: FeteElement, code: string | null) => it.code = code;
    await holds(element.evaluate(open, rules.save(shared)));
    await holds(page.click("#hint"));
    // And today's puzzle, which has a date.
    await holds(element.evaluate(open, null));
  });
}

Deno.test("the manual's words show, from two scripts under Trusted Types", async () => {
  const recipe = exampleIn("docs/elements.md", "html", "Words");
  await using visit = await host.visit(`${recipe}<mill-race></mill-race>`, {
    head: `<meta http-equiv="Content-Security-Policy"
      content="require-trusted-types-for 'script'; trusted-types village-fete">`,
    scripts: ["milk-churns", "mill-race"],
  });
  await visit.page.getByText(/^\d+ pintes?$/).waitFor();
  await visit.page.locator(".tile").first().waitFor();
});
