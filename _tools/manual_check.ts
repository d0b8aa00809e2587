// Holds the manual's tables of fields and events to what the games really give.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { seededDraw } from "../_shared/random.ts";
import { accepted, range } from "../_shared/testing/results.ts";
import { type AnyEvent, type AnyFullGame, GAMES, milkChurns } from "../mod.ts";
import { simulatedMove } from "./contract/players.ts";
import { ROOT } from "./project.ts";

/** The cells of each row of the table under a heading, without its header. */
function rowsUnder(page: string, heading: string): string[][] {
  const text = Deno.readTextFileSync(join(ROOT, "docs", `${page}.md`));
  const section = text.split(`# ${heading}\n`)[1]!.split("\n#")[0]!;
  return section.match(/^\|.*/gm)!.slice(2)
    .map((row) => row.split("|").slice(1));
}

function namesIn(cell = ""): string[] {
  return cell.match(/(?<=`)[\w-]+(?=`)/g) ?? [];
}

/** The events of some careless games, both graded and classic. */
function eventsOf(game: AnyFullGame): AnyEvent[] {
  const events: AnyEvent[] = [];
  for (const seed of range(20)) {
    const draw = seededDraw(game.ID, `${seed}`, 0);
    let state = game.create(seed % 2 ? { seed, grade: 2 } : { seed });
    for (let moves = 0; moves < 200 && !state.over; moves++) {
      const move = simulatedMove(game, state, draw, 70);
      const result = accepted(game.play(state, move));
      state = result.state;
      events.push(...result.events);
      if (state.game === "milk-churns" && !state.over) {
        events.push(...accepted(milkChurns.undo(state)).events);
      }
    }
    events.push(...accepted(game.restart(state)).events);
  }
  return events;
}

for (const game of Object.values(GAMES)) {
  Deno.test(`${game.ID}: the manual lists its state's fields, and those that a classic game lacks`, () => {
    const rows = [
      ...rowsUnder("api", "Every state"),
      ...rowsUnder(game.ID, "The state"),
    ];
    const classic = rows.filter(([, is]) =>
      !is!.includes("classic game lacks")
    );
    const fieldsIn = (rows: string[][]) =>
      rows.flatMap(([names]) => namesIn(names)).sort();
    assertEquals(
      fieldsIn(rows),
      Object.keys(game.create({ seed: 1, grade: 1 })).sort(),
    );
    assertEquals(
      fieldsIn(classic),
      Object.keys(game.create({ seed: 1 })).sort(),
    );
  });

  Deno.test(`${game.ID}: the manual lists its events, with their fields`, () => {
    const listed = [
      ...rowsUnder("api", "Every game's events"),
      ...rowsUnder(game.ID, "Events"),
    ].map(([type, fields]) => [namesIn(type)[0], namesIn(fields).sort()]);
    const seen = eventsOf(game)
      .map(({ type, ...fields }) => [type, Object.keys(fields).sort()]);
    // Losing at Milk Churns takes 100,000 pours, so no game here does.
    const expected = listed.filter(([type]) =>
      type !== "lost" || game.ID !== "milk-churns"
    );
    assertEquals(Object.fromEntries(expected), Object.fromEntries(seen));
  });
}
