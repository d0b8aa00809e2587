// A short use of a script, whose result is the same wherever the script works.
import config from "../../../deno.json" with { type: "json" };
import { type AnyGame, dailySeed } from "../../../mod.ts";
import type { Script } from "../../build.ts";
import { urlOf } from "../../project.ts";

/** What a script defines: one game, or the root. */
type Library =
  & { dailySeed: typeof dailySeed }
  & (AnyGame | { GAMES: Record<string, AnyGame> });

/**
 * Lists a library's exports and solves each of its games. The checks paste this
 * function's text into pages and programs, so it uses nothing from outside.
 */
export function trial(library: Library): string {
  const games = "GAMES" in library ? Object.values(library.GAMES) : [library];
  const seed = library.dailySeed(new Date(0), "America/Lima");
  const endings = games.map((game) => {
    const puzzle = game.create({ seed });
    const { state } = game.playAll(puzzle, game.solve(puzzle)!);
    return [game.save(state), game.toText(state)];
  });
  return JSON.stringify({ exports: Object.keys(library).sort(), endings });
}

/** What the trial gives on the source of a script. */
export async function expectedTrial({ subpath }: Script): Promise<string> {
  const source = await import(urlOf(config.exports[subpath]));
  return trial({ ...source, dailySeed });
}
