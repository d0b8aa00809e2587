// What a page says is so: its messages, its counters and its badges.
import { assert, assertEquals } from "@std/assert";
import { missOf } from "../../elements/coconut_shy/misses.ts";
import {
  cheeseRolling,
  coconutShy,
  millRace,
  type ShyMove,
  type ShyState,
} from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { shyWords } from "./_english.ts";
import { after, linkTo, movesBy, winningMoves } from "./_games.ts";
import { makeMove, playMoves, playWell, readAim } from "./_hands.ts";
import { AT_REST, reaches, runUntil, settled, shows } from "./_reading.ts";
import { assertInPicture, boxOf } from "./_seeing.ts";
import { ANIMATED } from "./_site.ts";

const arcade = arcadeForTests();

const RACE = millRace.start("fete");
const NEARLY_CLEARED = after(RACE, winningMoves(RACE, RACE.par - 1));
const SHY = coconutShy.start("fete");

function missLine(before: ShyState, move: ShyMove): string {
  const result = coconutShy.play(before, move);
  assert(result.ok && result.events[0]?.type === "thrown");
  return shyWords.missedNotice(missOf(result.events[0], before));
}

Deno.test("nothing more is said of a move once it is cut short", async () => {
  await using page = await arcade().visit("", ANIMATED);
  for (
    const [state, button] of [[SHY, "#restart"], [NEARLY_CLEARED, "#another"], [
      SHY,
      "#watch",
    ]] as const
  ) {
    await page.goto(linkTo(state));
    if (button === "#watch") await page.click("#watch");
    else await makeMove(page, "keyboard", state, winningMoves(state)[0]!);
    // The solver takes aim first.
    await page.clock.runFor(button === "#watch" ? 680 : 30);
    await page.locator('#stage[aria-busy="true"]').waitFor();
    await page.click(button);
    await settled(page);
    const message = await page.textContent("#message");
    assert(!/cleared|hit/.test(message!), `${button} left "${message}"`);
  }
});

Deno.test("a runner who is left alone is blamed for nothing", async () => {
  const hill = cheeseRolling.start("fete");
  const idle = (state: typeof hill) =>
    cheeseRolling.step(state, "down").ok ? "down" : "stay";
  const moves = movesBy(hill, idle);
  assert(moves.includes("stay"), "The runner has to reach the bottom first");
  const start = after(hill, moves.slice(0, moves.indexOf("stay")));
  await using page = await arcade().visit(linkTo(start), ANIMATED);
  await page.click("#go");
  while (await page.isHidden("#outcome")) {
    await page.clock.runFor(200);
    assertEquals(await page.getAttribute("#message", "data-tone"), "plain");
  }
});

Deno.test("the shy keeps the player's aim over a reload, Back and the solver", async () => {
  await using page = await arcade().visit(linkTo(SHY), { stoppedClock: true });
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("Shift+ArrowLeft");
  for (
    const leaveAndReturn of [
      () => page.reload(),
      async () => {
        await page.goto("");
        await page.goBack({ waitUntil: "commit" });
      },
      async () => {
        await page.click("#watch");
        await page.clock.runFor(100);
        await page.click("#watch");
      },
    ]
  ) {
    await leaveAndReturn();
    await reaches(page, SHY);
    assertEquals(await readAim(page), [40, -1]);
    assertEquals(await page.textContent("#power-value"), "40");
  }
});

Deno.test("after Back, the level menu names the level in play", async () => {
  await using page = await arcade().visit(linkTo(RACE), {
    // Such a listener keeps a page out of the cache, so the browser refills its forms.
    before: () => addEventListener("unload", () => {}),
  });
  await page.selectOption("#level", { index: 2 });
  await page.goto("mill-race/?seed=fete&level=2");
  await playWell(page, millRace.start("fete", 2), 1);
  await page.goBack({ waitUntil: "commit" });
  await reaches(page, millRace.start("fete", 3));
  assertEquals(await page.inputValue("#level"), "Start at 3 (6 by 6)");
});

Deno.test("every miss is marked and told, the last of a round too", async () => {
  const puzzle = coconutShy.start("2026-12-25");
  let state = after(puzzle, winningMoves(puzzle, 12));
  await using page = await arcade().visit(linkTo(state), { phone: true });
  const [power, angle] = coconutShy.hint(state)!;
  const marks = page.locator("#marks use");
  for (
    const move of [[100, angle], [37, 0], [power, 12], [power, -12]] as const
  ) {
    const line = missLine(state, move);
    state = await playMoves(page, "keyboard", state, [move]);
    await shows(page, "#message", line);
    assert((await boxOf(marks.last())).width >= 10);
    await assertInPicture(marks.last());
  }
  await page.reload();
  await reaches(page, state);
  const colours = await marks.evaluateAll((all) =>
    all.map((it) => getComputedStyle(it).color)
  );
  assertEquals([colours.length, colours.indexOf(colours.at(-1)!)], [4, 3]);

  state = after(SHY, Array(4).fill([0, 0]));
  await page.goto(linkTo(state));
  const { round, distance } = await playMoves(page, "keyboard", state, [[
    100,
    0,
  ]]);
  await shows(page, "#message", missLine(state, [100, 0]));
  await shows(
    page,
    "#message",
    shyWords.newRoundNotice({ round, metres: distance / 1000 }),
  );
});

Deno.test("a ball that is thrown too soon leaves the miss line standing", async () => {
  await using page = await arcade().visit(linkTo(SHY), ANIMATED);
  const line = missLine(SHY, await readAim(page));
  await page.keyboard.press("Space");
  await runUntil(page, `#message :text("${line}")`, 50);
  await page.keyboard.press("Space");
  await shows(page, "#message", `${line} ${shyWords.oneBallNotice}`);
  await runUntil(page, AT_REST);
  assertEquals(await page.innerText("#message"), line);
});
