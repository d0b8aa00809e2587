// Which puzzle each button leads to.
import { dailySeed } from "@village-fete/games";
import type { GameState, Graded } from "../../../elements/for_arcade.ts";

/** One entry of the level menu. A game has at least one that is not `fixed`. */
export interface LevelChoice<State = GameState> {
  readonly name: string;
  /** Set on a level that is the same puzzle whatever the seed. */
  readonly fixed?: boolean;
  /** Set if a win leads on to the next entry of the menu. */
  readonly leadsOn?: boolean;
  start(seed: string): State;
  /** Whether a state is a game of this level. */
  matches(state: State): boolean;
}

/** From this grade, a newcomer is offered the easiest. */
export const HARD_GRADE = 3;

const SEED_WORDS = [
  "marrow",
  "scone",
  "tombola",
  "maypole",
  "chutney",
  "brass",
];

export function randomSeed(): string {
  const below = (limit: number): number => Math.floor(Math.random() * limit);
  return `${SEED_WORDS[below(SEED_WORDS.length)]}-${below(100_000)}`;
}

/** A puzzle of a grade, picked at random. */
export function anyAtGrade(grade: number): Graded {
  return { seed: randomSeed(), grade, daily: false };
}

/** The seed of the day's classic puzzles, which changes at midnight UTC. */
export function classicSeed(): string {
  return dailySeed(new Date());
}
