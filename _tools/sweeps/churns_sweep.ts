import { assert, assertEquals } from "@std/assert";
import { pick } from "../../_shared/random.ts";
import { accepted, range } from "../../_shared/testing/results.ts";
import { milkChurns } from "../../mod.ts";
import { drawChurns } from "../contract/own_levels.ts";
import { bruteForce, listsUpTo } from "./churns_oracle.ts";
import { assertWinnable, drawFor, SEEDS, YEAR } from "./common.ts";

const { create, createLevel, DIFFICULTIES, playAll, solve, start } = milkChurns;

Deno.test("solve() agrees with brute force on every fill and target of every dairy up to 8, 6 and 4 pints", () => {
  for (
    const capacities of listsUpTo([8, 6, 4]).filter((sizes) =>
      !sizes.includes(0)
    )
  ) {
    for (let target = 1; target <= Math.max(...capacities); target++) {
      const fewest = bruteForce(capacities, listsUpTo(capacities), target);
      for (
        const fill of listsUpTo(capacities).filter((fill) =>
          !fill.includes(target)
        )
      ) {
        const level = createLevel({ capacities, fill, target });
        assertEquals(level?.solution.length ?? Infinity, fewest.get(`${fill}`));
        if (!level) continue;
        const first = start(level);
        for (const move of milkChurns.legalMoves(first)) {
          const { state } = milkChurns.play(first, move);
          const moves = solve(state);
          assertEquals(moves?.length ?? Infinity, fewest.get(`${state.fill}`));
          if (moves) {
            assertEquals(accepted(playAll(state, moves)).state.phase, "won");
          }
        }
      }
    }
  }
});

Deno.test("createLevel(), solve() and bestScore() agree with brute force on random levels, all through random play", () => {
  const draw = drawFor(milkChurns.ID);
  const total = (fill: readonly number[]) =>
    fill.reduce((sum, amount) => sum + amount);
  const met = { unwinnable: 0, positions: 0, deadEnds: 0 };
  for (const _ of range(1500)) {
    const options = drawChurns(draw);
    const { capacities, fill, target, shares } = options;
    const fills = listsUpTo(capacities).filter((other) =>
      total(other) === total(fill!)
    );
    const fewest = bruteForce(capacities, fills, target, shares);
    const level = createLevel(options);
    assertEquals(
      level?.solution.length ?? Infinity,
      fewest.get(`${fill}`),
      JSON.stringify(options),
    );
    if (!level) met.unwinnable++;

    for (
      let state = level && start(level);
      state && !state.over && state.pours < 12;
      met.positions++
    ) {
      state =
        milkChurns.play(state, pick(draw, milkChurns.legalMoves(state))!).state;
      const needed = fewest.get(`${state.fill}`)!;
      if (needed === Infinity) met.deadEnds++;
      assertEquals(solve(state)?.length ?? Infinity, needed);
      assertEquals(
        milkChurns.bestScore(state) ?? -Infinity,
        state.par - state.pours - needed,
      );
    }
  }
  console.log(met);
  assert(Object.values(met).every((times) => times >= 100));
});

for (const [index, { minPours, maxPours }] of DIFFICULTIES.entries()) {
  const level = index + 1;

  Deno.test(`difficulty ${level}: every seed is won at par, within the band`, () => {
    for (const seed of SEEDS) {
      const { pours, score } = assertWinnable(
        milkChurns,
        create({ seed, level }),
      );
      assert(
        score === 0 && pours >= minPours && pours <= maxPours,
        `seed ${seed}`,
      );
    }
  });

  Deno.test(`difficulty ${level}: a year of dailies rarely repeats`, () => {
    const { size } = new Set(
      YEAR.map((seed) => milkChurns.puzzleCode(create({ seed, level }))),
    );
    console.log(`${size} different puzzles in 2027`);
    assert(size >= 345);
  });
}
