// How each pinned output is worked out. Wording is left out, since it may change.
import { createHash } from "node:crypto";
import { accepted, range } from "../../_shared/testing/results.ts";
import {
  type AnyMove,
  type AnyState,
  coconutShy,
  type GameId,
  GAMES,
  getGame,
} from "../../mod.ts";

/** A state or an event, less its win or loss line. */
export function unworded(value: object): object {
  return Object.fromEntries(
    Object.entries(value).filter(([key]) => key !== "outcome"),
  );
}

/** Any value on one line, with its keys in order and without quotes. */
function write(value: unknown): string {
  if (value === "") return '""';
  if (Array.isArray(value)) return `[${value.map(write).join(" ")}]`;
  if (typeof value !== "object" || !value) return String(value);
  return `(${
    fields(value).map(([key, part]) => `${key}=${write(part)}`).join(" ")
  })`;
}

function fields(value: object): [string, unknown][] {
  return Object.entries(unworded(value)).sort(([a], [b]) => a < b ? -1 : 1);
}

/** A line for each field that differs, or one for a whole field that differs in many places. */
function changes(before: unknown, after: unknown, path: string[]): string[] {
  if (write(before) === write(after)) return [];
  const whole = [`  ${path.join(".")} ${write(after)}`];
  if (!before || typeof after !== "object" || !after) return whole;
  if (Array.isArray(after) && after.every((item) => typeof item !== "object")) {
    return whole;
  }
  const parts = fields(after).flatMap(([key, part]) =>
    changes(Reflect.get(before, key), part, [...path, key])
  );
  const shrank = Object.keys(before).length > Object.keys(after).length;
  return path.length && (shrank || parts.length > 4) ? whole : parts;
}

/** The lines of a playthrough: the start, then each move with its events and what it changed. */
export function playthrough(code: string, moves: AnyMove[]): string[] {
  const game = Object.values(GAMES).find(({ ID }) => code.startsWith(ID))!;
  let { state } = accepted(game.load(code));
  const lines = [`puzzle ${code}`, ...changes({}, state, [])];
  for (const move of moves) {
    const result = game.play(state, move);
    lines.push(
      `move ${JSON.stringify(move)}`,
      ...result.ok
        ? result.events.map(({ type, ...details }) =>
          `  ! ${type} ${write(details)}`.replace(" ()", "")
        )
        : [`  ! refused ${result.reason}`],
      ...changes(state, result.state, []),
    );
    state = result.state;
  }
  return [...lines, `save ${game.save(state)}`];
}

/** A start, and in Coconut Shy every later position of a game of misses, so that all rounds count. */
function puzzleOf(state: AnyState): AnyState[] {
  if (state.game !== coconutShy.ID || state.over) return [state];
  return [state, ...puzzleOf(coconutShy.throwBall(state, 0, 12).state)];
}

/** The SHA-256 of what the seeds from 0 give. */
function digestOf(seeds: number, make: (seed: number) => unknown): string {
  const sha256 = createHash("sha256");
  for (const seed of range(seeds)) sha256.update(write(make(seed)));
  return sha256.digest("hex");
}

/** The digest of a classic level's puzzles, from 1,000 seeds. */
export function digest(id: GameId, level: number): string {
  return digestOf(1000, (seed) => puzzleOf(GAMES[id].create({ seed, level })));
}

/** The digest of a grade's puzzles, from 300 seeds. */
export function gradeDigest(id: GameId, grade: number): string {
  return digestOf(300, (seed) => GAMES[id].create({ seed, grade }));
}

/** The digest of what `generateLevel` gives for some options, from 20 seeds. */
export function generatedDigest(id: GameId, options: object): string {
  return digestOf(20, (seed) => getGame(id).generateLevel(seed, options));
}
