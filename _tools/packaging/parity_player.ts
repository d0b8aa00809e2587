// Plays many seeded games. Every engine runs this file, so it is plain ECMAScript.
import { hash } from "../../_shared/hash.ts";
import { seededDraw } from "../../_shared/random.ts";
import type { AnyFullGame, Phase } from "../../mod.ts";
import { simulatedMove } from "../contract/players.ts";
import { type Kind, kindsOf, startKind } from "../contract/puzzles.ts";

/** How many times each game is played in a batch. */
const BATCH_SIZE = 500;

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

/** One game, played to its end or to a dead end. */
export interface Played {
  readonly seed: string;
  readonly kind: Kind;
  readonly phase: Phase;
  readonly score: number;
  readonly code: string;
  /** Covers the state, events, code and words of every move, and the last position's text and review. */
  readonly digest: string;
}

function playOne(
  game: AnyFullGame,
  seed: string,
  kind: Kind,
  skill: number,
): Played {
  const draw = seededDraw(game.ID, `player of ${seed}`, 0);
  let digest = "";
  const record = (...values: unknown[]): void => {
    digest = hash(digest + JSON.stringify(values));
  };

  let state = startKind(game, seed, kind);
  record(state, game.puzzleCode(state));
  for (let moves = 0; !state.over; moves++) {
    const care = moves < CARELESS_MOVES ? skill : 100;
    if (moves === CARELESS_MOVES && game.bestScore(state) === null) break;
    const move = simulatedMove(game, state, draw, care);
    const result = game.play(state, move);
    if (!result.ok) throw new Error(`Seed ${seed}: ${result.message}`);
    record(result, game.save(result.state), game.narrate(state, move));
    state = result.state;
  }
  const code = game.save(state);
  record(
    game.load(code),
    game.toText(state),
    game.describe(state),
    game.review(state),
  );
  return { seed, kind, phase: state.phase, score: state.score, code, digest };
}

/** Plays every kind of puzzle at every skill, over and over with new seeds. */
export function playMany(game: AnyFullGame, batch: number): Played[] {
  const pairings = kindsOf(game)
    .flatMap((kind) => SKILLS.map((skill) => ({ kind, skill })));
  return Array.from({ length: BATCH_SIZE }, (_, offset) => {
    const index = batch * BATCH_SIZE + offset;
    const { kind, skill } = pairings[index % pairings.length]!;
    const seed = `${SEED_STEMS[index % SEED_STEMS.length]}${index}`;
    return playOne(game, seed, kind, skill);
  });
}
