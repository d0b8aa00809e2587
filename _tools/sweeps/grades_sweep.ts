// What the grades promise, over a year of dates.
import { assert, assertEquals } from "@std/assert";
import { chance, pick } from "../../_shared/random.ts";
import { accepted, range } from "../../_shared/testing/results.ts";
import {
  type AnyState,
  cheeseRolling,
  coconutShy,
  type Game,
  GAMES,
  getGame,
  milkChurns,
  millRace,
  type Status,
} from "../../mod.ts";
import { GRADES } from "../contract/puzzles.ts";
import { cyclesMakePar } from "./churns_oracle.ts";
import { assertWinnable, drawFor, winRate, YEAR } from "./common.ts";
import { chancesOn, LAZY_PLAYERS } from "./hill_oracle.ts";
import { canJoin } from "./race_oracle.ts";
import { shakyAim } from "./shy_oracle.ts";

/** The simulated sloppy player makes so many moves in 100 at random, and follows the hint otherwise. */
const SLIPS = 15;

/** Several tests look at each year, which is slow to make. */
const madeYears = new Map<string, Status[]>();

function yearAt<State extends Status>(
  game: Game<State>,
  grade: number,
): State[] {
  const key = `${game.ID} ${grade}`;
  if (!madeYears.has(key)) {
    madeYears.set(key, YEAR.map((seed) => game.create({ seed, grade })));
  }
  return madeYears.get(key) as State[];
}

function assertFalls(label: string, figures: number[]) {
  console.log(
    `${label}: ${figures.map((figure) => figure.toFixed(2)).join(", ")}`,
  );
  for (const index of range(figures.length - 1)) {
    assert(
      figures[index]! > figures[index + 1]!,
      `${label} does not fall after grade ${index + 1}`,
    );
  }
}

const repeated = <T>(times: number, items: T[]) =>
  range(times).flatMap(() => items);

for (const game of Object.values(GAMES)) {
  Deno.test(`${game.ID}: every daily is won, at most 10 repeat, and its code fits in 500 characters`, () => {
    for (const grade of GRADES) {
      const puzzles = yearAt(game, grade);
      for (const puzzle of puzzles) assertWinnable(game, puzzle);
      const codes = puzzles.map((puzzle) => game.puzzleCode(puzzle));
      const repeats = YEAR.length - new Set(codes).size;
      const longest = Math.max(...codes.map(({ length }) => length));
      console.log(
        `Grade ${grade}: ${repeats} repeats, and codes of up to ${longest} characters`,
      );
      assert(repeats <= 10 && longest <= 500);
    }
  });
}

for (const id of ["milk-churns", "mill-race", "cheese-rolling"] as const) {
  Deno.test(`${id}: a simulated sloppy player does worse at each grade`, () => {
    const game = getGame(id as AnyState["game"]);
    const draw = drawFor(id);
    /** Gives the last position: the end, or one from which no move helps. */
    const playSloppily = (puzzle: AnyState) => {
      let state = puzzle;
      for (let hint = game.hint(state); hint; hint = game.hint(state)) {
        state = accepted(
          game.play(
            state,
            chance(draw, SLIPS) ? pick(draw, game.legalMoves(state))! : hint,
          ),
        ).state;
      }
      return state;
    };
    // The hill is hard to win at all. The puzzles are mostly won, so there it is par that counts.
    const doesWell = ({ phase, score }: AnyState) =>
      phase === "won" && score >= 0;
    assertFalls(
      id === "cheese-rolling" ? "Share won" : "Share at par",
      GRADES.map((grade) => {
        const ends = repeated(6, yearAt(game, grade)).map(playSloppily);
        return ends.filter(doesWell).length / ends.length;
      }),
    );
  });
}

Deno.test("coconut-shy: the simulated aimer wins about 9 in 10 at grade 1, fewer at each grade, and under 1 in 4 at grade 7", () => {
  const draw = drawFor(coconutShy.ID);
  const rates = GRADES.map((grade) =>
    winRate(
      coconutShy,
      repeated(6, yearAt(coconutShy, grade)),
      (state) => shakyAim(draw, state, 0.035),
    )
  );
  assertFalls("Share won", rates);
  assert(Math.abs(rates[0]! - 0.9) < 0.04 && rates[6]! < 0.25);
});

Deno.test("milk-churns: from grade 3, no fill, pour and empty cycle through any three churns makes par", () => {
  // The same test finds the cycles where they are known to be.
  const classic = YEAR.map((seed) => milkChurns.create({ seed, level: 3 }));
  assert(classic.filter(cyclesMakePar).length >= 0.9 * YEAR.length);
  for (const grade of GRADES.slice(2)) {
    assertEquals(yearAt(milkChurns, grade).filter(cyclesMakePar), []);
  }
});

Deno.test("milk-churns: a year has at least 90 different solutions at each grade, and 200 from grade 4", () => {
  for (const grade of GRADES) {
    const puzzles = yearAt(milkChurns, grade);
    for (const { level: { capacities } } of puzzles) {
      assertEquals(
        capacities,
        capacities.toSorted((a, b) => b - a),
      );
    }
    const { size } = new Set(
      puzzles.map((puzzle) => `${milkChurns.solve(puzzle)}`),
    );
    console.log(`Grade ${grade}: ${size} solutions`);
    assert(size >= (grade < 4 ? 90 : 200));
  }
});

Deno.test("mill-race: a grade is one board, from 4 by 4 to 12 by 12, whose true par rises", () => {
  const firsts = GRADES.map((grade) => {
    const puzzles = yearAt(millRace, grade);
    for (const puzzle of puzzles) {
      const { levelsCleared, totalMoves } = assertWinnable(millRace, puzzle);
      assertEquals([levelsCleared, totalMoves, puzzle.par], [
        1,
        puzzle.par,
        puzzles[0]!.par,
      ]);
    }
    for (const { board, par } of puzzles.slice(0, 40)) {
      assert(!canJoin(board, par - 1));
    }
    return puzzles[0]!;
  });
  assertEquals([firsts[0]!.board.tiles.length, firsts[6]!.board.tiles.length], [
    4 * 4,
    12 * 12,
  ]);
  assertFalls("Minus par", firsts.map(({ par }) => -par));
});

Deno.test("cheese-rolling: every daily has two chances, well apart and tighter first, and most have five scores", () => {
  for (const grade of GRADES) {
    const puzzles = yearAt(cheeseRolling, grade);
    const years = puzzles.map(chancesOn);
    for (const [early, late] of years) {
      assert(
        early && late && late.rows[0]! - early.rows.at(-1)! - 1 >= 3 &&
          early.spare < late.spare,
      );
    }
    const varied = years.filter((chances) =>
      chances.flatMap(({ rows }) => rows).length >= 5
    ).length;
    const lanes = new Set(puzzles.map(({ hill }, day) =>
      hill.path[years[day]![0]!.rows[0]!]
    )).size;
    console.log(
      `Grade ${grade}: ${varied} dates have five scores or more, and the best catch is in ${lanes} lanes`,
    );
    assert(varied >= 0.9 * YEAR.length && lanes > 2);
  }
});

Deno.test("cheese-rolling: from grade 3, no straight run down, across and down makes the best catch", () => {
  const straightRunScoresBest = (puzzle: cheeseRolling.HillState) => {
    const { cheese, score } = assertWinnable(cheeseRolling, puzzle);
    const across = cheese.lane - puzzle.runner.lane;
    const down = cheese.row - puzzle.runner.row;
    return range(down + 1).some((first) => {
      const run: cheeseRolling.HillMove[] = [
        ...repeated(first, ["down" as const]),
        ...repeated(Math.abs(across), [
          across < 0 ? "left" as const : "right" as const,
        ]),
        ...repeated(down - first, ["down" as const]),
        ...repeated(puzzle.lead, ["stay" as const]),
      ];
      return cheeseRolling.playAll(puzzle, run.slice(0, cheese.row)).state
        .score === score;
    });
  };
  assert(yearAt(cheeseRolling, 1).some(straightRunScoresBest));
  for (const grade of GRADES.slice(2)) {
    assertEquals(
      yearAt(cheeseRolling, grade).filter(straightRunScoresBest).length,
      0,
    );
  }
});

Deno.test("cheese-rolling: lazy players lose at every grade, and each grade is quicker", () => {
  const paces = GRADES.map((grade) => {
    const puzzles = yearAt(cheeseRolling, grade);
    for (const player of Object.values(LAZY_PLAYERS)) {
      assertEquals(winRate(cheeseRolling, puzzles, player), 0);
    }
    return puzzles[0]!.tickMs!;
  });
  assertFalls("Milliseconds a tick", paces);
});
