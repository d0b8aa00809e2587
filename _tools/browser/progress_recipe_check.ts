/// <reference lib="dom" />
// The recipe for signed-in readers, run exactly as it is written, with a browser for each device.
import { assertEquals, assertStringIncludes } from "@std/assert";
import type { FeteElement } from "../../elements/types.ts";
import { milkChurns } from "../../mod.ts";
import { HEADLESS_SHELL, launchChromium, type Page } from "../chromium.ts";
import { scratchFolder } from "../project.ts";
import { after, winningMoves } from "./_games.ts";
import { playMoves } from "./_hands.ts";
import { exampleIn } from "./_manual.ts";
import { reaches, until } from "./_reading.ts";
import { DAY, openRecipe, serveRecipe } from "./_recipes.ts";

const RECIPE = "docs/progress.md";
const PAGE = exampleIn(RECIPE, "html", "Signed-in readers");

function statusIn(page: Page): Promise<FeteElement["status"]> {
  return page.locator("milk-churns").evaluate((it: FeteElement) => it.status);
}

Deno.test("the recipe for signed-in readers", async (t) => {
  await using scratch = await scratchFolder();
  await using server = await serveRecipe(RECIPE, scratch.path);

  /** Sends a text as one of Ann's devices would, unless told otherwise. */
  async function put(body: string, query = {}, signedIn = "ann") {
    const puzzle = `milk-churns/${DAY}/2`;
    const fields = { reader: "ann", puzzle, device: "check", ...query };
    // A connection whose body was refused unread cannot be used again.
    const headers = { "x-reader": signedIn, "connection": "close" };
    const response = await fetch(
      `${server.url}progress?${new URLSearchParams(fields)}`,
      { method: "PUT", headers, body },
    );
    return { status: response.status, texts: await response.text() };
  }

  async function isSent(page: Page): Promise<void> {
    const { progress } = (await statusIn(page))!;
    const kept = { evaluate: async () => (await put("")).texts };
    await until(
      kept,
      "",
      (texts: string) => assertStringIncludes(texts, progress!),
    );
  }

  await t.step("carries a daily to another browser, and back", async () => {
    await using one = await launchChromium(HEADLESS_SHELL);
    await using other = await launchChromium(HEADLESS_SHELL);
    const annsPage = PAGE.replace("READER", "ann");
    const signedIn = { "x-reader": "ann" };
    const puzzle = milkChurns.create({ seed: DAY, grade: 2 });
    const moves = winningMoves(puzzle);

    const phone = await openRecipe(one, server.url, annsPage, signedIn);
    await playMoves(phone, "mouse", puzzle, moves.slice(0, 1));
    await isSent(phone);

    const laptop = await openRecipe(other, server.url, annsPage, signedIn);
    const begun = after(puzzle, moves.slice(0, 1));
    await reaches(laptop, begun);
    await laptop.context().setOffline(true);
    await playMoves(laptop, "mouse", begun, moves.slice(1));
    await phone.reload();
    await reaches(phone, begun);

    await laptop.context().setOffline(false);
    await isSent(laptop);
    await phone.evaluate(
      "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))",
    );
    await reaches(phone, after(puzzle, moves));
    assertEquals((await statusIn(phone))?.result?.verdict, "perfect");
    assertEquals(await statusIn(phone), await statusIn(laptop));

    await put("fete2.newer");
    const refusal = phone.evaluate(
      "new Promise((heard) => addEventListener('fete-error', () => heard()))",
    );
    await phone.evaluate("dispatchEvent(new Event('online'))");
    await refusal;
    await reaches(phone, after(puzzle, moves));
  });

  await t.step("keeps one text a device, for each reader", async () => {
    const asBob = async (text: string) =>
      (await put(text, { reader: "bob" }, "bob")).texts;
    const answers = [];
    for (const text of ["old", "new", "", ""]) answers.push(await asBob(text));
    assertEquals(answers, ["", "old", "new", "new"]);
  });

  await t.step("refuses bad input, and stores none", async () => {
    const before = await put("");
    const refusals = [
      await put("text", {}, "bob"),
      await put("text", { reader: "" }, ""),
      await put("text", { device: "" }),
      await put("<b>"),
    ];
    assertEquals(refusals.map((it) => it.status), [403, 403, 400, 400]);
    // The server may hang up before this has all been sent.
    await put("x".repeat(100_001)).catch(() => {});
    assertEquals(await put(""), before);
  });
});
