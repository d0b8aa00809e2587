// How each pinned output is worked out. Wording is left out, since it may change.
import { createHash } from "node:crypto";
import { accepted, range } from "../../_shared/testing/results.ts";
import { type AnyMove, type AnyState, coconutShy, GAMES } from "../../mod.ts";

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

/** The SHA-256 of the puzzles of the seeds 0 to 999. */
export function digest(id: keyof typeof GAMES, level: number): string {
  const sha256 = createHash("sha256");
  for (const seed of range(1000)) {
    sha256.update(write(puzzleOf(GAMES[id].create({ seed, level }))));
  }
  return sha256.digest("hex");
}
