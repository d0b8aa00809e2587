// One game everywhere: the scripts play exactly as the source does, on every engine.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { levelsOf } from "../contract/games.ts";
import { type AnyGame, GAMES } from "../../mod.ts";
import {
  buildScripts,
  bundle,
  type Script,
  SCRIPTS,
  specifierOf,
} from "../build.ts";
import { scratchFolder } from "../project.ts";
import { type Engine, ENGINES } from "./engines.ts";
import { type Played, playMany } from "./parity_player.ts";

/** Each game's finished plays, by ID. */
type Plays = Record<string, Played[]>;

/** Scripts to load, and an expression that then lists the games. */
interface Setup {
  readonly scripts: Script[];
  readonly games: string;
}

const ROOT_SCRIPT = SCRIPTS.find(({ subpath }) => subpath === ".")!;
const GAME_SCRIPTS = SCRIPTS.filter((script) => script !== ROOT_SCRIPT);

/** A page loads either a script for each game, or the one for them all. */
const SETUPS: Setup[] = [
  {
    scripts: GAME_SCRIPTS,
    games: `[${GAME_SCRIPTS.map(({ global }) => global)}]`,
  },
  {
    scripts: [ROOT_SCRIPT],
    games: `Object.values(${ROOT_SCRIPT.global}.GAMES)`,
  },
];

const PLAYER: string = await bundle(
  `import { playMany } from ${specifierOf("_tools/packaging/parity_player.ts")};
   globalThis.playMany = playMany;`,
  ["--format=iife", "--minify"],
);

/** Plays all of the games on an engine, from the scripts in a folder. */
async function playOn(
  engine: Engine,
  dist: string,
  { scripts, games }: Setup,
): Promise<Plays> {
  const paths = scripts.map(({ global, file }) => [global, join(dist, file)]);
  const output = await engine(
    Object.fromEntries(paths),
    `(() => {
      ${PLAYER}
      const plays = ${games}.map((game) => [game.ID, playMany(game)]);
      return JSON.stringify(Object.fromEntries(plays));
    })()`,
  );
  return JSON.parse(output);
}

/** Fails unless the plays are many, on every level, and both good and bad. */
function assertVaried(game: AnyGame, plays: Played[]): void {
  assert(new Set(plays.map(({ seed }) => seed)).size >= 1000);
  assertEquals([...new Set(plays.map(({ level }) => level))], levelsOf(game));
  const perfect = plays.filter(({ seed, level, score }) => {
    const puzzle = game.create({ seed, level });
    return score === game.playAll(puzzle, game.solve(puzzle)!).state.score;
  }).length;
  assert(
    perfect >= 200 && plays.length - perfect >= 200,
    `${perfect} of ${plays.length} games of ${game.ID} are perfect`,
  );
}

/** Compares game by game, so that a failure names a seed. */
function assertSamePlays(actual: Plays, expected: Plays): void {
  for (const [id, plays] of Object.entries(expected)) {
    for (const [index, played] of plays.entries()) {
      assertEquals(actual[id]?.[index], played);
    }
  }
}

Deno.test("seeded games, well and badly played", async (t) => {
  const games = Object.values(GAMES);
  const expected: Plays = Object.fromEntries(
    games.map((game) => [game.ID, playMany(game)]),
  );

  await t.step("are varied", () => {
    for (const game of games) assertVaried(game, expected[game.ID]!);
  });

  // Every engine is held to these same codes below.
  await t.step("are verified by a server that runs the source", () => {
    for (const game of games) {
      for (const { seed, level, code, score } of expected[game.ID]!) {
        const verdict = game.verify(game.create({ seed, level }), code);
        assertEquals(verdict.ok ? verdict.state.score : verdict, score);
      }
    }
  });

  await using dist = await scratchFolder();
  await buildScripts(dist.path);
  for (const [name, engine] of Object.entries(ENGINES)) {
    await t.step(`are the same from the scripts in ${name}`, async () => {
      const runs = SETUPS.map((setup) => playOn(engine, dist.path, setup));
      for (const plays of await Promise.all(runs)) {
        assertSamePlays(plays, expected);
      }
    });
  }
});
