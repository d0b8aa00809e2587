// Animation and real time. The page's clock is stopped and stepped, so no check races it.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { Camera } from "../../elements/coconut_shy/camera.ts";
import { pitchOf } from "../../elements/coconut_shy/pitch.ts";
import {
  cheeseRolling,
  coconutShy,
  type HillMove,
  milkChurns,
  millRace,
} from "../../mod.ts";
import type { Page } from "../chromium.ts";
import { arcadeForTests } from "./_arcade.ts";
import { hillWords, raceWords } from "./_english.ts";
import { after, linkTo, PUZZLES, winningMoves } from "./_games.ts";
import { ARROWS, makeMove } from "./_hands.ts";
import {
  AT_REST,
  counter,
  holds,
  pictures,
  reaches,
  runUntil,
  shows,
} from "./_reading.ts";
import { ANIMATED } from "./_site.ts";

const arcade = arcadeForTests();

const HILL = cheeseRolling.start("fete");
const TICK_MS = cheeseRolling.LEVELS[0]!.tickMs;

/** Every value that an attribute takes until the move has been acted out. */
async function film(
  page: Page,
  selector: string,
  name: string,
): Promise<string[]> {
  const frames = await page.locator(selector).evaluateHandle(
    (element, name) => {
      const frames: string[] = [];
      new MutationObserver(() => frames.push(element.getAttribute(name) ?? ""))
        .observe(element, { attributeFilter: [name] });
      return frames;
    },
    name,
  );
  await runUntil(page, AT_REST, 200);
  return await frames.jsonValue();
}

Deno.test("milk pours in a stream, and its amounts change as it does", async () => {
  const puzzle = milkChurns.start(5);
  await using page = await arcade().visit(linkTo(puzzle), ANIMATED);
  await makeMove(page, "keyboard", puzzle, [0, 1]);
  await runUntil(page, '.place[aria-label$="with 2 of 5 pints"]', 50);
  assert(Number(await page.getAttribute("#stream", "stroke-width")) > 0);
  await runUntil(page, AT_REST);
  assertEquals(await page.getAttribute("#stream", "stroke-width"), "0");
  await pictures(page, after(puzzle, [[0, 1]]));
});

Deno.test("the wheel spins on the cleared board, which takes no more turns", async () => {
  const puzzle = millRace.start("fete");
  const moves = winningMoves(puzzle, puzzle.par);
  const nearly = after(puzzle, moves.slice(0, -1));
  await using page = await arcade().visit(linkTo(nearly), ANIMATED);
  const spins = (): Promise<number> =>
    page.locator(".wheel").evaluate((wheel) => wheel.getAnimations().length);
  assertEquals(await spins(), 0);

  await makeMove(page, "keyboard", nearly, moves.at(-1)!);
  await runUntil(page, ".filling", 30);
  await runUntil(page, ".milling", 100);
  assertEquals([await spins(), await page.locator(".tile").count()], [1, 16]);
  assertEquals(await counter(page, raceWords.turnsCounter), `${puzzle.par}`);
  await page.keyboard.press("Space");
  const cleared = { level: 1, turns: puzzle.par, par: puzzle.par };
  await shows(page, "#message", raceWords.boardClearedNotice(cleared));

  await runUntil(page, AT_REST);
  assertEquals([await spins(), await page.locator(".tile").count()], [0, 25]);
  await reaches(page, after(puzzle, moves));
});

Deno.test("the ball flies to its landing, and the coconut falls", async () => {
  const puzzle = coconutShy.start("fete");
  const move = coconutShy.hint(puzzle)!;
  await using page = await arcade().visit(linkTo(puzzle), ANIMATED);
  await makeMove(page, "keyboard", puzzle, move);
  // A second ball cannot be thrown while the first is in the air.
  await page.keyboard.press("Space");
  const frames = await film(page, "#ball", "transform");
  const landing = new Camera(pitchOf(puzzle)).at(
    coconutShy.trajectory(puzzle, ...move).at(-1)!,
  );
  assert(frames.findIndex((frame) => frame.startsWith(landing)) > 10);
  assertEquals(await page.locator(".coconut.down").count(), 1);
  await reaches(page, after(puzzle, [move]));
});

Deno.test("a glancing ball rocks a coconut, and the pennant follows the breeze", async () => {
  const puzzle = coconutShy.start("scone");
  const move = coconutShy.legalMoves(puzzle).find((move) =>
    after(puzzle, [move]).coconuts[0]!.status === "wobbled"
  )!;
  await using page = await arcade().visit(linkTo(puzzle), ANIMATED);
  const pennant = (): Promise<number> =>
    page.locator("#pennant").evaluate(({ style }) =>
      Number(style.getPropertyValue("--way")) *
      Number(style.getPropertyValue("--strength"))
    );
  assertEquals(await pennant(), puzzle.breeze);
  await makeMove(page, "keyboard", puzzle, move);
  const frames = await film(page, ".coconut >> nth=0", "transform");
  assert(frames.some((frame) => frame.includes("rotate(-")));
  assertEquals(await page.locator(".coconut.wobbled").count(), 1);
  assertEquals(await pennant(), after(puzzle, [move]).breeze);
});

Deno.test("the chase waits to be started, scrolls in real time and is won by steering", async () => {
  await using page = await arcade().visit(linkTo(HILL), ANIMATED);
  const top = await page.getAttribute("#camera", "transform");
  await page.clock.runFor(5 * TICK_MS);
  await reaches(page, HILL);

  await page.click("#go");
  const moves = winningMoves(HILL) as HillMove[];
  for (const action of moves) {
    if (action !== "down") await page.keyboard.press(ARROWS[action]);
    await page.clock.runFor(TICK_MS);
  }
  await runUntil(page, "#outcome");
  await reaches(page, after(HILL, moves));
  assertNotEquals(await page.getAttribute("#camera", "transform"), top);
  assertEquals(await page.getAttribute("#narration", "aria-live"), "polite");
});

Deno.test("the chase pauses by key, by button and when the window is left", async () => {
  await using page = await arcade().visit(linkTo(HILL), ANIMATED);
  let state = HILL;
  for (
    const pause of [
      () => page.keyboard.press("Space"),
      () => page.click("#pause"),
      () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    ]
  ) {
    await page.click("#go");
    await page.clock.runFor(TICK_MS);
    await pause();
    await page.clock.runFor(4 * TICK_MS);
    await reaches(page, state = after(state, ["down"]));
    await shows(page, "#prompt", hillWords.resumePrompt);
  }
});

Deno.test("a held key repeats, and a refused step still costs a tick", async () => {
  const outward = HILL.runner.lane === 0 ? "left" : "right";
  await using page = await arcade().visit(linkTo(HILL), ANIMATED);
  await page.keyboard.down(ARROWS[outward]);
  await page.clock.runFor(2 * TICK_MS);
  const refusal = cheeseRolling.step(HILL, outward);
  assert(!refusal.ok);
  await shows(page, "#message", refusal.message);
  await page.keyboard.up(ARROWS[outward]);
  await page.clock.runFor(TICK_MS);
  await holds(page, after(HILL, ["stay", "stay", "down"]));
});

Deno.test("turn by turn, the hill waits, and the runner tumbles on a tussock", async () => {
  let state = HILL;
  while (after(state, ["down"]).trips === 0) state = after(state, ["down"]);
  await using page = await arcade().visit(linkTo(state), ANIMATED);
  await page.check("#turn-by-turn");
  await page.reload();
  await page.keyboard.press("ArrowDown");
  const frames = await film(page, "#runner .body", "transform");
  assert(new Set(frames.filter((frame) => frame.includes("rotate"))).size > 5);
  assert(await page.isVisible("#runner .stars"));
  await page.clock.runFor(5 * TICK_MS);
  await reaches(page, after(state, ["down"]));
});

Deno.test("each game can be restarted in the middle of an animation", async () => {
  await using page = await arcade().visit("", ANIMATED);
  for (const puzzle of PUZZLES) {
    await page.goto(linkTo(puzzle));
    await makeMove(page, "keyboard", puzzle, winningMoves(puzzle)[0]!);
    await runUntil(page, '#stage[aria-busy="true"]', 50);
    await page.clock.runFor(60);
    await page.click("#restart");
    await page.clock.fastForward(2000);
    await reaches(page, puzzle);
  }
});
