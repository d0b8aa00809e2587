// Turns the command line into a game to play.
import { parseArgs } from "node:util";
import { type AnyState, dailySeed, GAMES, load } from "@village-fete/games";
import { COMMANDS } from "./session.ts";

const HELP = `Usage: deno task play GAME [--seed SEED] [--level N]
       deno task play --code CODE

  GAME     ${Object.keys(GAMES).join(", ")}
  --seed   Any text. By default, today's date in UTC.
  --level  From 1, which is the default. In milk-churns, the difficulty.
  --code   Resumes the game of a save code.
  --help   Shows this.

Type or pipe in one move or command a line.
${COMMANDS}`;

/** The state to play from, or what to say instead. */
export type Options = { state: AnyState } | {
  message: string;
  exitCode: number;
};

/** Reads the arguments. It never throws. */
export function readOptions(args: string[], now: Date): Options {
  try {
    const state = startFrom(args, now);
    return state ? { state } : { message: HELP, exitCode: 0 };
  } catch (error) {
    return {
      message: `${(error as Error).message}\nSee: deno task play --help`,
      exitCode: 2,
    };
  }
}

function startFrom(args: string[], now: Date): AnyState | undefined {
  const { positionals, values: { seed, level, code, help } } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      seed: { type: "string" },
      level: { type: "string" },
      code: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (help) return;

  const name = positionals.join("-").toLowerCase();
  const game = Object.values(GAMES).find(({ ID }) => ID === name);
  if (code !== undefined && (game || !name)) {
    if ((seed ?? level) !== undefined) {
      throw new Error(
        "A code has its own seed and level: leave out --seed and --level.",
      );
    }
    const loaded = (game?.load ?? load)(code);
    if (!loaded.ok) throw new Error(loaded.message);
    return loaded.state;
  }
  if (!game) {
    const fault = name
      ? `There is no game ${JSON.stringify(name)}`
      : "Name a game";
    throw new Error(`${fault}: choose from ${Object.keys(GAMES).join(", ")}.`);
  }
  if (level !== undefined && !/^\d+$/.test(level)) {
    throw new Error(
      `The level must be a whole number, not ${JSON.stringify(level)}.`,
    );
  }
  return game.create({
    seed: seed ?? dailySeed(now),
    level: Number(level ?? 1),
  });
}
