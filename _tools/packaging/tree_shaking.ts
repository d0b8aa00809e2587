// Bundles a user's named imports, and looks at what came along with them.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { type GameId, GAMES } from "../../mod.ts";
import { run, writeFile } from "../project.ts";

/** What each part of the library leaves in an unminified bundle. */
const TRACES = {
  text: /function (toText|describe)\b/,
  saves: /function (save|load|seal|unseal)\b/,
  // The last is PCG32's multiplier, since the generator's names may be minified.
  random: /function (seededDraw|normalizeSeed|hash)\b|6364136223846793005/,
  solver: /function (solve|hint)\b/,
  coach: /function (bestScore|review|lookAhead|outlookOf)/,
  // The last is in every game's `RULES`.
  words: /function (narrate|narration|eventSentences)|In the picture/,
};

const VERBS: Partial<Record<GameId, string>> = {
  "milk-churns": "pour",
  "mill-race": "turn",
  "cheese-rolling": "step",
  "coconut-shy": "throwBall",
};

/** Bundles some exports of a game, in a project that has installed the package. */
export async function bundleImports(
  project: string,
  id: string,
  names: string,
): Promise<string> {
  const entry = join(project, "imports.js");
  await writeFile(entry, `export ${names} from "${config.name}/${id}";`);
  return await run("deno", ["bundle", entry], { cwd: project });
}

/** Fails unless each game's `start` and verb bring in only what they need. */
export async function assertTreeShakes(project: string): Promise<void> {
  for (const { ID: id } of Object.values(GAMES)) {
    const verb = VERBS[id] ?? "play";
    const partsWith = async (names: string): Promise<string[]> => {
      const code = await bundleImports(project, id, names);
      return Object.entries(TRACES)
        .filter(([, trace]) => trace.test(code))
        .map(([part]) => part);
    };
    assertEquals(await partsWith("*"), Object.keys(TRACES), `all of ${id}`);
    // Only Milk Churns can start without a seed.
    const needed = id === "milk-churns" ? [] : ["random"];
    assertEquals(
      { id, parts: await partsWith(`{ start, ${verb} }`) },
      { id, parts: needed },
    );
  }
}
