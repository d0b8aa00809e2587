import { assertEquals } from "@std/assert";
import { ambientUses } from "./ambient.ts";
import { FULL_GAMES, positionsOf } from "./plays.ts";
import { kindsOf } from "./puzzles.ts";

Deno.test("ambientUses() notices each way to read a clock or draw by chance", () => {
  const uses: [string, () => unknown][] = [
    ["Date", () => new Date()],
    ["Date", () => Date.now()],
    ["performance", () => performance.now()],
    ["crypto", () => crypto.getRandomValues(new Uint8Array(1))],
    ["crypto", () => crypto.randomUUID()],
    ["Math.random", () => Math.random()],
    ["setTimeout", () => clearTimeout(setTimeout(() => {}))],
  ];
  for (const [name, use] of uses) assertEquals(ambientUses(use)[0], name);
});

for (const game of FULL_GAMES) {
  Deno.test(`${game.ID}: no game, won or lost, touches a clock, a timer or a source of chance`, () => {
    const used = ambientUses(() => {
      for (const kind of kindsOf(game)) {
        for (const skill of [0, 100]) {
          const positions = positionsOf(game, {
            seed: "quiet",
            kind,
            skill,
            moves: 60,
            whim: 0,
          });
          const [puzzle, state] = [positions[0]!, positions.at(-1)!];
          for (
            const look of [
              game.toText,
              game.describe,
              game.solve,
              game.bestScore,
              game.review,
              game.restart,
            ]
          ) {
            look(puzzle);
            look(state);
          }
          for (const move of [game.hint(puzzle), null]) {
            game.narrate(puzzle, move!);
          }
          game.load(game.save(state));
          game.verify(puzzle, game.save(state));
        }
      }
    });
    assertEquals(used, []);
  });
}
