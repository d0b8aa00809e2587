// Turns the command line into a game to play.
import { parseArgs } from "node:util";
import { type AnyState, dailySeed, GAMES, load } from "@village-fete/games";
import { COMMANDS } from "./session.ts";

const GAME_NAMES = Object.keys(GAMES).join(", ");

const HELP = `Usage: deno task play GAME [--seed SEED] [--grade N | --level N]
       deno task play --code CODE

  GAME     ${GAME_NAMES}
  --seed   Any text. By default, today's date in UTC.
  --grade  One puzzle, from 1 (for a newcomer) to 7 (hard for a regular).
  --level  A classic level, from 1, which is the default. In milk-churns, the difficulty.
  --code   Plays on from a save code or a puzzle code, of any level.
  --help   Shows this.

Type or pipe in one move or command a line.
${COMMANDS}`;

/** The state to play from, or what to say instead. */
export type Options = { state: AnyState } | {
  message: string;
  exitCode: number;
};

/** Reads the arguments. */
export function readOptions(args: string[], now: Date): Options {
  try {
    return interpret(args, now);
  } catch (error) {
    // These are how `parseArgs` and `create` turn a value away.
    if (error instanceof TypeError || error instanceof RangeError) {
      return complain(error.message);
    }
    throw error;
  }
}

function interpret(args: string[], now: Date): Options {
  const { positionals, values: { seed, level, grade, code, help } } = parseArgs(
    {
      args,
      allowPositionals: true,
      options: {
        seed: { type: "string" },
        level: { type: "string" },
        grade: { type: "string" },
        code: { type: "string" },
        help: { type: "boolean", short: "h" },
      },
    },
  );
  if (help) return { message: HELP, exitCode: 0 };

  const name = positionals.join("-").toLowerCase();
  const game = Object.values(GAMES).find(({ ID }) => ID === name);
  if (name && !game) {
    return complain(
      `There is no game ${JSON.stringify(name)}: choose from ${GAME_NAMES}.`,
    );
  }
  if (code !== undefined) {
    if ((seed ?? level ?? grade) !== undefined) {
      return complain(
        "A code has its own puzzle: leave out --seed, --level and --grade.",
      );
    }
    const loaded = (game?.load ?? load)(code);
    return loaded.ok ? { state: loaded.state } : complain(loaded.message);
  }
  if (!game) return complain(`Name a game: choose from ${GAME_NAMES}.`);
  return {
    state: game.create({
      seed: seed ?? dailySeed(now),
      level: readWhole("level", level),
      grade: readWhole("grade", grade),
    }),
  };
}

function readWhole(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new RangeError(
    `The ${name} must be a whole number, not ${JSON.stringify(text)}.`,
  );
}

function complain(message: string): Options {
  return { message: `${message}\nSee: deno task play --help`, exitCode: 2 };
}
