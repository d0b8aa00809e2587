// One game everywhere: the scripts play exactly as the source does, on every engine.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { type AnyFullGame, GAMES } from "../../mod.ts";
import { kindsOf, startKind } from "../contract/puzzles.ts";
import {
  buildRulesScripts,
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

/** A page loads either a script for each game, or the one for them all. Each way plays one batch. */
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

/** Plays a batch of every game on an engine, from the scripts in a folder. */
async function playOn(
  engine: Engine,
  dist: string,
  batch: number,
): Promise<Plays> {
  const { scripts, games } = SETUPS[batch]!;
  const paths = scripts.map(({ global, file }) => [global, join(dist, file)]);
  const output = await engine(
    Object.fromEntries(paths),
    `(() => {
      ${PLAYER}
      const plays = ${games}.map((game) => [game.ID, playMany(game, ${batch})]);
      return JSON.stringify(Object.fromEntries(plays));
    })()`,
  );
  return JSON.parse(output);
}

/** Fails unless the plays are many, of every kind, and both good and bad. */
function assertVaried(game: AnyFullGame, plays: Played[]): void {
  assert(new Set(plays.map(({ seed }) => seed)).size >= 1000);
  const names = (kinds: unknown[]) =>
    new Set(kinds.map((kind) => JSON.stringify(kind)));
  assertEquals(names(plays.map(({ kind }) => kind)), names(kindsOf(game)));
  const perfect = plays.filter(({ seed, kind, score }) => {
    const puzzle = startKind(game, seed, kind);
    return score === game.playAll(puzzle, game.solve(puzzle)!).state.score;
  }).length;
  assert(
    perfect >= 200 && plays.length - perfect >= 200,
    `${perfect} of ${plays.length} games of ${game.ID} are perfect`,
  );
}

Deno.test("seeded games, well and badly played", async (t) => {
  const games = Object.values(GAMES);
  const expected: Plays = Object.fromEntries(
    games.map((
      game,
    ) => [game.ID, SETUPS.flatMap((_, batch) => playMany(game, batch))]),
  );

  await t.step("are varied", () => {
    for (const game of games) assertVaried(game, expected[game.ID]!);
  });

  // Every engine is held to these same codes below.
  await t.step("are verified by a server that runs the source", () => {
    for (const game of games) {
      for (const { seed, kind, phase, code, score } of expected[game.ID]!) {
        const verdict = game.verify(startKind(game, seed, kind), code);
        assertEquals(
          verdict.ok ? verdict.state.score : verdict.reason,
          phase === "playing" ? "unfinished" : score,
        );
      }
    }
  });

  await using dist = await scratchFolder();
  await buildRulesScripts(dist.path);
  for (const [name, engine] of Object.entries(ENGINES)) {
    await t.step(`are the same from the scripts in ${name}`, async () => {
      const batches = await Promise.all(
        SETUPS.map((_, batch) => playOn(engine, dist.path, batch)),
      );
      for (const [id, plays] of Object.entries(expected)) {
        const actual = batches.flatMap((batch) => batch[id]);
        // Game by game, so that a failure names a seed.
        plays.forEach((played, index) => assertEquals(actual[index], played));
      }
    });
  }
});
