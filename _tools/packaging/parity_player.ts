// Plays many seeded games. Every engine runs this file, so it is plain ECMAScript.
import { hash } from "../../_shared/hash.ts";
import { seededDraw } from "../../_shared/random.ts";
import { levelsOf, simulatedMove } from "../contract/games.ts";
import type { AnyGame, Phase } from "../../mod.ts";

/** How many games of each kind are played. */
const GAME_COUNT = 1000;

/** How often a player follows the hint, in 100. */
const SKILLS = [100, 90, 50, 0];

/** After this many moves every player follows the hint, since chance alone might never finish. */
const CARELESS_MOVES = 30;

/** The kinds of text on which engines' Unicode tables could disagree. */
const SEED_STEMS = [
  "",
  " Village FETE ",
  "F\u00caTE",
  "fe\u0302te",
  "a\u0323\u0307\u0315\u0300",
  "İSTANBUL ıẞ",
  "ΟΔΟΣ",
  "\u212b\u212a\ufb01",
  "\u00a0\ufeffЯрмарка",
  "村祭り",
  "\u1112\u1161\u11ab",
  "مهرجان",
  "🥥🧀",
];

/** One finished game. */
export interface Played {
  readonly seed: string;
  readonly level: number;
  readonly phase: Phase;
  readonly score: number;
  readonly code: string;
  /** Covers the state, events and code after every move, and the last position's text. */
  readonly digest: string;
}

function playOne(
  game: AnyGame,
  seed: string,
  level: number,
  skill: number,
): Played {
  const draw = seededDraw(game.ID, `player of ${seed}`, level);
  let digest = "";
  const record = (...values: unknown[]): void => {
    digest = hash(digest + JSON.stringify(values));
  };

  let state = game.create({ seed, level });
  record(state, game.puzzleCode(state));
  for (let moves = 0; !state.over; moves++) {
    const care = moves < CARELESS_MOVES ? skill : 100;
    const result = game.play(state, simulatedMove(game, state, draw, care));
    if (!result.ok) throw new Error(`Seed ${seed}: ${result.message}`);
    state = result.state;
    record(result, game.save(state));
  }
  const code = game.save(state);
  record(game.load(code), game.toText(state), game.describe(state));
  return { seed, level, phase: state.phase, score: state.score, code, digest };
}

/** Plays every level at every skill, over and over with new seeds. */
export function playMany(game: AnyGame): Played[] {
  const pairings = levelsOf(game)
    .flatMap((level) => SKILLS.map((skill) => ({ level, skill })));
  return Array.from({ length: GAME_COUNT }, (_, index) => {
    const { level, skill } = pairings[index % pairings.length]!;
    const seed = `${SEED_STEMS[index % SEED_STEMS.length]}${index}`;
    return playOne(game, seed, level, skill);
  });
}
