/// <reference lib="dom" />
// The canvas game of `docs/own-game.md`, as it is written.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { dailySeed, millRace } from "../../mod.ts";
import { buildRulesScripts } from "../build.ts";
import { CHECKS_BEGIN_AT } from "../fixed_date.ts";
import { writeFile } from "../project.ts";
import { exampleIn } from "./_manual.ts";
import { openSite } from "./_site.ts";

Deno.test("the manual's canvas game draws the water, and is won by taps on a small phone", async () => {
  await using site = await openSite(async (folder) => {
    await buildRulesScripts(join(folder, "dist"));
    const html = exampleIn("docs/own-game.md", "html");
    await writeFile(join(folder, "index.html"), html);
    // The example names no icon, and a browser that finds none logs an error.
    await writeFile(join(folder, "..", "favicon.ico"), "");
  });
  await using page = await site.visit("", {
    phone: true,
    screen: { width: 320, height: 568 },
  });
  const puzzle = millRace.create({
    seed: dailySeed(CHECKS_BEGIN_AT),
    grade: 2,
  });
  const { width, tiles } = puzzle.board;
  const canvas = page.locator("canvas");
  const status = () => page.textContent("#status");

  async function tap([x, y]: millRace.RaceMove): Promise<void> {
    const tile = (await canvas.boundingBox())!.width / (width + 2);
    await canvas.tap({
      position: { x: (x + 1.5) * tile, y: (y + 1.5) * tile },
    });
  }

  /** Asserts that the tiles whose middles are blue are those that the water reaches. */
  async function assertDrawn(state: millRace.RaceState): Promise<void> {
    const blue = await canvas.evaluate((canvas: HTMLCanvasElement, width) => {
      const middle = (at: number) => (at + 1.5) * canvas.width / (width + 2);
      return [...Array(width * width).keys()].filter((index) => {
        const [x, y] = [index % width, Math.floor(index / width)].map(middle);
        return canvas.getContext("2d")!.getImageData(x!, y!, 1, 1).data[2]! >
          200;
      });
    }, width);
    const wet = millRace.flow(state).map(({ x, y }) => y * width + x);
    assertEquals(blue, wet.sort((a, b) => a - b));
  }

  const blank = tiles.findIndex(({ kind }) => kind === "blank");
  const onBlank = [blank % width, Math.floor(blank / width)] as const;
  await tap(onBlank);
  assertEquals(await status(), millRace.narrate(puzzle, onBlank));

  await page.tap("#hint");
  assertEquals(await status(), `Turns: 1. Par: ${puzzle.par}.`);
  await page.tap("#restart");

  let state = puzzle;
  for (const move of millRace.solve(puzzle)!) {
    await assertDrawn(state);
    await tap(move);
    state = millRace.play(state, move).state;
  }
  await assertDrawn(state);
  assertEquals([state.phase, await status()], ["won", state.outcome]);
});
