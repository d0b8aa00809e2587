// What a page says is so: its messages, its counters and its badges.
import { assert, assertEquals } from "@std/assert";
import {
  type AnyState,
  cheeseRolling,
  coconutShy,
  GAMES,
  milkChurns,
  millRace,
} from "../../mod.ts";
import { arcadeForTests } from "./_arcade.ts";
import { after, linkTo, movesBy, winningMoves } from "./_games.ts";
import { makeMove, playMoves, playWell, readAim } from "./_hands.ts";
import { counter, reaches, runUntil, settled, shows } from "./_reading.ts";
import { assertInPicture } from "./_seeing.ts";
import { ANIMATED } from "./_site.ts";

const arcade = arcadeForTests();

const RACE = millRace.start("fete");
const NEARLY_CLEARED = after(RACE, winningMoves(RACE, RACE.par - 1));
const SHY = coconutShy.start("fete");

for (const state of [NEARLY_CLEARED, SHY] as AnyState[]) {
  Deno.test(`${state.game} says nothing more of a move once it is cut short`, async () => {
    for (const button of ["#restart", "#another", "#watch"]) {
      await using visit = await arcade().visit(linkTo(state), ANIMATED);
      const { page } = visit;
      if (button === "#watch") await page.click("#watch");
      else await makeMove(page, "keyboard", state, winningMoves(state)[0]!);
      // The solver takes aim first.
      if (button === "#watch") {
        await page.clock.runFor(state === SHY ? 650 : 250);
      }
      await page.clock.runFor(30);
      await page.locator('#stage[aria-busy="true"]').waitFor();
      await page.click(button);
      await settled(page);
      const message = await page.textContent("#message");
      assert(!/cleared|hit/.test(message!), `${button} left "${message}"`);
    }
  });
}

Deno.test("a cleared board shows the counters with its last turn counted", async () => {
  const wasted = Array(4).fill(millRace.legalMoves(RACE).at(-1));
  const nearly = after(RACE, [...wasted, ...winningMoves(RACE, RACE.par - 1)]);
  await using visit = await arcade().visit(linkTo(nearly), ANIMATED);
  const { page } = visit;
  await makeMove(page, "keyboard", nearly, millRace.hint(nearly)!);
  await runUntil(page, ".milling", 100);
  assertEquals(
    await page.locator("#counters dd").allTextContents(),
    ["1/5", String(RACE.par + 4), String(RACE.par), "4/12", "1"],
  );
});

Deno.test("a prize that goes out of reach is mentioned until a restart", async () => {
  const waste = millRace.legalMoves(RACE).at(-1)!;
  const cases: { start: AnyState; move: typeof waste }[] = [
    { start: RACE, move: waste },
    { start: SHY, move: [0, 0] },
  ];
  await using visit = await arcade().visit("");
  const { page } = visit;
  for (const { start, move } of cases) {
    let state = start;
    while (GAMES[state.game].solve(after(state, [move]))) {
      state = after(state, [move]);
    }
    await visit.go(linkTo(state));
    await reaches(page, state);
    assert(await page.isHidden("#warning"));
    await playMoves(page, "keyboard", state, [move]);
    await shows(page, "#warning", "prize");
    await page.click("#restart");
    await page.locator("#warning").waitFor({ state: "hidden" });
  }
});

Deno.test("a runner who is left alone is blamed for nothing, and has no negative lead", async () => {
  const hill = cheeseRolling.start("fete");
  const idle = (state: typeof hill) =>
    cheeseRolling.step(state, "down").ok ? "down" : "stay";
  const moves = movesBy(hill, idle);
  assert(moves.includes("stay"), "The runner has to reach the bottom first");
  const start = after(hill, moves.slice(0, moves.indexOf("stay")));
  await using visit = await arcade().visit(linkTo(start), ANIMATED);
  const { page } = visit;
  await page.click("#go");
  while (await page.isHidden("#outcome")) {
    await page.clock.runFor(200);
    assertEquals(await page.getAttribute("#message", "data-tone"), "plain");
    assert(!(await counter(page, "Lead"))!.startsWith("-"));
  }
  assertEquals(await counter(page, "Lead"), "–");
});

Deno.test("the shy keeps the player's aim over a reload, Back and the solver", async () => {
  await using visit = await arcade().visit(linkTo(SHY), { stoppedClock: true });
  const { page } = visit;
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("Shift+ArrowLeft");
  for (
    const leaveAndReturn of [
      () => page.reload(),
      async () => {
        await visit.go("");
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
  await using visit = await arcade().visit(linkTo(RACE), {
    // Such a listener keeps a page out of the cache, so the browser refills its forms.
    before: () => addEventListener("unload", () => {}),
  });
  const { page } = visit;
  await page.selectOption("#level", { index: 2 });
  await visit.go("mill-race/?seed=fete&level=2");
  await playWell(page, millRace.start("fete", 2), 1);
  await page.goBack({ waitUntil: "commit" });
  await reaches(page, millRace.start("fete", 3));
  assertEquals(await page.inputValue("#level"), "Start at 3 (6 by 6)");
});

for (const motion of [true, false]) {
  Deno.test(`every miss is shown and told, with ${motion ? "full" : "reduced"} motion`, async () => {
    const puzzle = coconutShy.start("2026-12-25");
    let state = after(puzzle, winningMoves(puzzle, 12));
    await using visit = await arcade().visit(linkTo(state), {
      motion,
      phone: true,
    });
    const { page } = visit;
    const stage = (await page.locator("#stage").boundingBox())!;
    const [power, angle] = coconutShy.hint(state)!;
    for (
      const { move, words } of [
        { move: [100, angle], words: /Missed coconut \d, high/ },
        { move: [37, 0], words: /Missed coconut \d, short/ },
        { move: [power, 12], words: "to the right." },
        { move: [power, -12], words: "to the left." },
      ] as const
    ) {
      state = await playMoves(page, "keyboard", state, [move]);
      await shows(page, "#message", words);
      const box = (await page.locator("#marks use").last().boundingBox())!;
      assert(box.width >= 10, `The cross is ${box.width} pixels wide`);
      assert(box.x >= stage.x && box.x + box.width <= stage.x + stage.width);
    }
    await page.reload();
    await reaches(page, state);
    const colours = await page.locator("#marks use")
      .evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
    assertEquals(colours.length, 4);
    assertEquals(colours.indexOf(colours.at(-1)!), 3);
  });
}

Deno.test("the last miss of a round is still told once the next round begins", async () => {
  const state = after(SHY, Array(4).fill([0, 0]));
  await using visit = await arcade().visit(linkTo(state));
  await playMoves(visit.page, "keyboard", state, [[100, 0]]);
  await shows(visit.page, "#message", /Missed coconut \d, high/);
  await shows(visit.page, "#message", "Round 2");
});

Deno.test("a ball that is thrown too soon leaves the miss line standing", async () => {
  await using visit = await arcade().visit(linkTo(SHY), ANIMATED);
  const { page } = visit;
  await page.keyboard.press("Space");
  while (!(await page.innerText("#message")).includes("Missed")) {
    await page.clock.runFor(50);
  }
  const line = await page.innerText("#message");
  await page.keyboard.press("Space");
  await shows(page, "#message", `${line} One ball at a time.`);
  await runUntil(page, '#stage[aria-busy="false"]');
  assertEquals(await page.innerText("#message"), line);
});

Deno.test("a turn-by-turn chase that is reloaded after the cheese has passed leads to its result", async () => {
  const hill = cheeseRolling.start("fete");
  await using visit = await arcade().visit(linkTo(hill), {
    stoppedClock: true,
  });
  const { page } = visit;
  await playMoves(page, "keyboard", hill, Array(hill.lead + 1).fill("stay"));
  await page.clock.runFor(1000);
  await page.reload();
  await shows(page, "#warning", "The cheese has gone past");
  await assertInPicture(page.locator("#runner > circle"));
  await page.getByRole("button", { name: "Finish" }).first().click();
  await runUntil(page, '#outcome[data-phase="lost"]');
});

Deno.test("a won dairy does not ask into which", async () => {
  const puzzle = milkChurns.start(1);
  await using visit = await arcade().visit(linkTo(puzzle));
  const won = await playWell(visit.page, puzzle);
  const refusal = milkChurns.play(won, [0, 1]);
  assert(!refusal.ok);
  await visit.page.keyboard.press("1");
  await shows(visit.page, "#message", refusal.message);
});

Deno.test("at a churn dead end, Hint advises the Undo that leads back", async () => {
  // Once every amount is even, no pour can make an odd one.
  const level = { capacities: [8, 4, 2], fill: [3, 3, 2], target: 5 };
  const deadEnd = after(
    milkChurns.start(milkChurns.createLevel({ name: "Odd", ...level })!),
    [[1, 0]],
  );
  await using visit = await arcade().visit(linkTo(deadEnd));
  const { page } = visit;
  await page.click("#hint");
  await shows(page, "#message", "Undo the last pour.");
  await page.click("#undo");
  await page.click("#hint");
  await shows(page, "#message", "Hint:");
});
