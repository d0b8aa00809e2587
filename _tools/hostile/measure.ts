// Times the costliest calls known. `deno task bench hostile` runs this under a 256 MB heap.
import { withChecksum } from "../../_shared/envelope.ts";
import { isBadInput } from "../../_shared/errors.ts";
import { MAX_CODE_LENGTH, MAX_MOVES } from "../../_shared/limits.ts";
import { type Draw, pick, seededDraw } from "../../_shared/random.ts";
import {
  type AnyFullGame,
  type AnyState,
  type GameId,
  getGame,
  load,
} from "../../mod.ts";
import { duration, report } from "../bench/measure.ts";
import {
  BOARDS_PAST,
  BOARDS_WITHIN,
  CHURNS_PAST,
  CHURNS_WITHIN,
  LARGEST_HILL,
} from "./levels.ts";

type Options = Parameters<AnyFullGame["createLevel"]>[0];

const LEVELS: Partial<Record<GameId, Record<string, Options>>> = {
  "milk-churns": { ...CHURNS_WITHIN, ...CHURNS_PAST },
  "mill-race": { ...BOARDS_WITHIN, ...BOARDS_PAST },
  "cheese-rolling": { "the largest hill": LARGEST_HILL },
};

const POSITIONS = 12;
const slowest = new Map<string, { ms: number; level: string }>();

/** Times a call, whether it answers or refuses, and remembers the slowest of its kind. */
function time<T>(work: string, level: string, call: () => T): T | undefined {
  const began = performance.now();
  try {
    return call();
  } catch (error) {
    if (!isBadInput(error)) throw error;
  } finally {
    const ms = performance.now() - began;
    if (ms > (slowest.get(work)?.ms ?? 0)) slowest.set(work, { ms, level });
  }
}

/** The code of a game that goes on as long as it can. */
function longestCode(game: AnyFullGame, puzzle: AnyState): string {
  if (puzzle.game === "mill-race") {
    // Playing these turns would take too long. On a flooded board, this is the spare tile.
    const { log } = game.play(puzzle, game.legalMoves(puzzle).at(-2)!).state;
    return withChecksum(
      game.save(puzzle).replace(/-\w+$/, "") + log.repeat(MAX_MOVES),
    );
  }
  let state: AnyState = puzzle;
  while (!state.over) {
    state = game.play(state, game.legalMoves(state).at(-1)!).state;
  }
  return game.save(state);
}

function measureLevel(
  game: AnyFullGame,
  name: string,
  options: Options,
  draw: Draw,
): void {
  const timeAs = <T>(call: string, work: () => T): T | undefined =>
    time(`${game.ID} ${call}`, name, work);
  const level = timeAs("createLevel", () => game.createLevel(options));
  if (!level) return;
  const puzzle = game.start(level);
  const code = longestCode(game, puzzle);
  const loaded = timeAs("load", () => game.load(code));
  timeAs("verify", () => game.verify(puzzle, code));
  if (loaded?.ok) timeAs("review", () => game.review(loaded.state));

  for (let state = puzzle, made = 0; made < POSITIONS && !state.over; made++) {
    timeAs("hint", () => game.hint(state));
    state = game.play(state, pick(draw, game.legalMoves(state))!).state;
  }
}

console.log("The costliest levels known, under a 256 MB heap");
for (const [id, levels] of Object.entries(LEVELS)) {
  const game = getGame(id as GameId);
  const draw = seededDraw(game.ID, "hostile", 0);
  for (const [name, options] of Object.entries(levels)) {
    measureLevel(game, name, options, draw);
  }
}
for (const unit of ["a-v1-", "a ", "-0123abcd", "%25"]) {
  const text = `${"a ".repeat(30)}-v1`.padEnd(MAX_CODE_LENGTH, unit);
  time("load of pasted text", `"${unit}" repeated`, () => load(text));
}
for (const [work, { ms, level }] of slowest) {
  const goalMs = work.endsWith("review") ? 5000 : 1000;
  report(
    work,
    `${duration(ms)}, on ${level}`,
    `${goalMs / 1000} s`,
    ms <= goalMs,
  );
}
