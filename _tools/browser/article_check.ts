/// <reference lib="dom" />
// The example article, opened from `file://` as a reader of the README would open it.
import { assertEquals } from "@std/assert";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FeteElement } from "../../elements/types.ts";
import { GAMES, milkChurns, millRace } from "../../mod.ts";
import { HEADLESS_SHELL, launchChromium, type Page } from "../chromium.ts";
import { ROOT, scratchFolder } from "../project.ts";
import { audit } from "./_audit.ts";
import { copyElementScripts } from "./_built.ts";
import { winningMoves } from "./_games.ts";
import { shows } from "./_reading.ts";
import { DESK, PHONE } from "./_site.ts";
import { driverOf } from "./engines/_driver.ts";
import { Player } from "./engines/_player.ts";

const ARTICLE = "examples/article";
const DAY = "2031-06-21";
const GAME_TAGS = Object.keys(GAMES).join();

/** Every key that some game has a use for. */
const TYPED = "12 21 wasd pu +-0\n";
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];

/** Each game's position, and all that it shows. */
function gamesOn(page: Page): Promise<unknown[]> {
  return page.locator(GAME_TAGS).evaluateAll((games: FeteElement[]) =>
    games.map(({ state, shadowRoot }) => [state, shadowRoot!.textContent])
  );
}

Deno.test("the article", async (t) => {
  await using scratch = await scratchFolder();
  cpSync(join(ROOT, ARTICLE), join(scratch.path, ARTICLE), { recursive: true });
  await copyElementScripts(join(scratch.path, "dist"), ["village-fete"]);
  await using browser = await launchChromium(HEADLESS_SHELL);
  const page = await browser.newPage({
    viewport: DESK,
    timezoneId: "UTC",
    reducedMotion: "reduce",
  });
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("requestfailed", (request) => faults.push(request.url()));
  await page.clock.setFixedTime(`${DAY}T12:00Z`);
  await page.goto(
    pathToFileURL(join(scratch.path, ARTICLE, "index.html")).href,
  );

  await t.step(
    "moves no game when a reader types in its text box",
    async () => {
      await page.locator("milk-churns").focus();
      await page.click("#working");
      const before = await gamesOn(page);
      await page.keyboard.type(TYPED);
      for (const arrow of ARROWS) await page.keyboard.press(arrow);
      assertEquals(await page.inputValue("#working"), TYPED);
      assertEquals(await gamesOn(page), before);
    },
  );

  await t.step("applauds a win, and tells of it after a reload", async () => {
    const caption = "milk-churns + figcaption output";
    await new Player(driverOf(page), "milk-churns")
      .win(milkChurns.create({ seed: DAY, grade: 1 }));
    await shows(
      page,
      caption,
      "Bravo! Your result for 21 June: perfect, with no hints.",
    );
    await page.reload();
    assertEquals(await page.locator("figcaption > output").allTextContents(), [
      "Your result for 21 June: perfect, with no hints.",
      ...["", "", ""],
    ]);
  });

  await t.step(
    "does not applaud a second try beside a loss, and is still true the next morning",
    async () => {
      const caption = "coconut-shy + figcaption output";
      await page.locator("coconut-shy").focus();
      await page.locator("coconut-shy").evaluate((it: FeteElement) => {
        while (!it.state!.over) it.play([0, 0]);
      });
      const lost = "Your result for 21 June: lost, with no hints.";
      await shows(page, caption, lost);
      await page.locator("coconut-shy #again").click();
      await page.locator("coconut-shy").evaluate((it: FeteElement, moves) => {
        for (const move of moves) it.play(move);
        return new Promise((heard) =>
          addEventListener("fete-reveal", () => heard(0))
        );
      }, winningMoves(GAMES["coconut-shy"].create({ seed: DAY, grade: 1 })));
      await page.clock.setFixedTime("2031-06-22T08:00Z");
      await page.evaluate("dispatchEvent(new Event('focus'))");
      assertEquals(await page.locator(caption).textContent(), lost);
      await page.clock.setFixedTime(`${DAY}T12:00Z`);
      await page.reload();
    },
  );

  await t.step("waits until the last move has been acted out", async () => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const race = page.locator("mill-race");
    await race.focus();
    const meanwhile = await race.evaluate((it: FeteElement, moves) => {
      for (const move of moves) it.play(move);
      return it.parentElement!.querySelector("output")!.value;
    }, winningMoves(millRace.create({ seed: DAY, grade: 2 })));
    assertEquals(meanwhile, "");
    await page.getByText("Bravo!").waitFor();
  });

  await t.step(
    "is accessible, in light and dark, and fits a phone",
    async () => {
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        for (const screen of [DESK, PHONE]) {
          await page.setViewportSize(screen);
          await audit(page, screen.width);
        }
      }
    },
  );

  assertEquals(faults, []);
});
