import { assert, assertEquals } from "@std/assert";
import { accepted, range } from "../../_shared/testing/results.ts";
import { dailySeed, milkChurns } from "../../mod.ts";
import { assertWinnable, SEEDS } from "./common.ts";

const { create, createLevel, DIFFICULTIES, playAll, solve, start } = milkChurns;

function triples(limits: number[]) {
  const [as, bs, cs] = limits.map((limit) => range(limit + 1));
  return as!.flatMap((a) => bs!.flatMap((b) => cs!.map((c) => [a, b, c])));
}

/** The fewest pours from every fill, by pouring a pint at a time until no count improves. */
function bruteForce(capacities: number[], target: number) {
  const fills = triples(capacities);
  const fewest = new Map(
    fills.map((fill) => [`${fill}`, fill.includes(target) ? 0 : Infinity]),
  );
  for (let improved = true; improved;) {
    improved = false;
    for (const fill of fills) {
      for (const pair of range(9)) {
        const [from, to, after] = [pair % 3, Math.floor(pair / 3), [...fill]];
        while (
          from !== to && after[from]! > 0 && after[to]! < capacities[to]!
        ) {
          after[from]!--;
          after[to]!++;
        }
        const pours = fewest.get(`${after}`)! + 1;
        if (pours >= fewest.get(`${fill}`)!) continue;
        fewest.set(`${fill}`, pours);
        improved = true;
      }
    }
  }
  return fewest;
}

Deno.test("solve() agrees with brute force on every fill and target of every dairy up to 8, 6 and 4 pints", () => {
  for (
    const capacities of triples([8, 6, 4]).filter((sizes) => !sizes.includes(0))
  ) {
    for (let target = 1; target <= Math.max(...capacities); target++) {
      const fewest = bruteForce(capacities, target);
      for (
        const fill of triples(capacities).filter((fill) =>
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
    const year = range(365).map((day) =>
      dailySeed(new Date(Date.UTC(2027, 0, day + 1)))
    );
    const { size } = new Set(
      year.map((seed) => milkChurns.puzzleCode(create({ seed, level }))),
    );
    console.log(`${size} different puzzles in 2027`);
    assert(size >= 345);
  });
}
