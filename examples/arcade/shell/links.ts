// What a link asks for, or what is wrong with it, in a player's words.
import type { LoadFailure, LoadReason } from "@village-fete/games";
import { titleOf } from "../../titles.ts";
import { faultInDay, today } from "./fete/days.ts";
import { dailyOf, type Graded, GRADES } from "./fete/graded.ts";
import { anyAtGrade, type Puzzles } from "./puzzles.ts";
import type { GameState, Stall } from "./types.ts";

/** A game, or the reason that there is none. */
export type Linked<State> =
  | { readonly ok: true; readonly state: State; readonly graded?: Graded }
  | { readonly ok: false; readonly message: string };

const CODE_FAULTS: Partial<Record<LoadReason, string>> = {
  "damaged": "Part of it is missing or has been changed.",
  "too-long": "It is far too long to be a game.",
  "wrong-game": "It is for another game.",
  "unknown-version": "It needs a newer version of this game.",
  "illegal-move": "It has a move that the rules do not allow.",
};

export function explainCode({ reason }: LoadFailure): string {
  return CODE_FAULTS[reason] ?? "It does not hold a game that can be played.";
}

/** Gives nothing if the query asks for nothing. */
export function readLink<State extends GameState>(
  query: URLSearchParams,
  stall: Stall<State>,
  puzzles: Puzzles<State>,
): Linked<State> | undefined {
  const code = query.get("code");
  const graded = fromDay(stall, query) ?? fromGrade(stall, query);
  if (code !== null) return withOrigin(stall, fromCode(stall, code), graded);
  if (graded) return graded;

  const seed = query.has("today") ? puzzles.todaysSeed() : query.get("seed");
  const levelText = query.get("level");
  if (seed === null && levelText === null) return undefined;
  if (levelText !== null && !/^\d+$/.test(levelText)) {
    return { ok: false, message: "Its level is not a whole number." };
  }
  const level = Number(levelText ?? 1);
  // With a seed, the level counts only those that a seed can make.
  const levels = stall.levels.filter(({ fixed }) => seed === null || !fixed);
  const choice = levels[level - 1];
  if (!choice) {
    const range = levels.length > 1 ? `1 to ${levels.length}` : "level 1";
    return { ok: false, message: `There is no level ${level}, only ${range}.` };
  }
  return fromSeed(seed ?? puzzles.todaysSeed(), choice.start);
}

function fromDay<State extends GameState>(
  stall: Stall<State>,
  query: URLSearchParams,
): Linked<State> | undefined {
  const text = query.get("day");
  if (text === null) return undefined;
  const day = text === "today" ? today() : text;
  const message = faultInDay(day);
  return message ? { ok: false, message } : fromGraded(stall, dailyOf(day));
}

function fromGrade<State extends GameState>(
  stall: Stall<State>,
  query: URLSearchParams,
): Linked<State> | undefined {
  const text = query.get("grade");
  if (text === null) return undefined;
  const grade = GRADES.find((known) => String(known) === text);
  if (!grade) {
    const message =
      `Its grade is not a whole number from 1 to ${GRADES.length}.`;
    return { ok: false, message };
  }
  const any = anyAtGrade(grade);
  return fromGraded(stall, { ...any, seed: query.get("seed") ?? any.seed });
}

function fromGraded<State extends GameState>(
  { rules }: Stall<State>,
  graded: Graded,
): Linked<State> {
  const linked = fromSeed(graded.seed, () => rules.create(graded));
  return linked.ok ? { ...linked, graded } : linked;
}

/** A code takes the link's day or grade only if it really is a game of that puzzle. */
function withOrigin<State extends GameState>(
  { rules }: Stall<State>,
  game: Linked<State>,
  origin: Linked<State> | undefined,
): Linked<State> {
  if (!game.ok || !origin?.ok) return game;
  const agree = rules.puzzleCode(game.state) === rules.puzzleCode(origin.state);
  return agree ? { ...origin, state: game.state } : game;
}

function fromSeed<State>(
  seed: string,
  start: (seed: string) => State,
): Linked<State> {
  try {
    return { ok: true, state: start(seed) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const fault = seed.trim() ? "too long" : "missing";
    return { ok: false, message: `The puzzle’s name, its seed, is ${fault}.` };
  }
}

function fromCode<State extends GameState>(
  { rules }: Stall<State>,
  code: string,
): Linked<State> {
  const loaded = rules.load(code);
  if (loaded.ok) return loaded;
  const game = /^(?<game>[a-z-]+)-v\d/.exec(code)?.groups?.game;
  const message = loaded.reason === "wrong-game" && game
    ? `It is for ${titleOf(game)}.`
    : explainCode(loaded);
  return { ok: false, message };
}
