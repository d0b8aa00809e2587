// Which puzzle each button leads to.
import { dailySeed } from "@village-fete/games";
import type { GameState, Graded } from "../../../elements/for_arcade.ts";

/** One entry of the level menu. */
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

function randomSeed(): string {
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

/** A game's classic levels. */
export class Classics {
  /** At least one that is not `fixed`. */
  readonly levels: readonly LevelChoice[];

  constructor(levels: readonly LevelChoice[]) {
    this.levels = levels;
  }

  first(): GameState {
    return this.levels[0]!.start(classicSeed());
  }

  /** A puzzle picked at random, as hard as the one being played. */
  another(like: GameState): GameState {
    return this.#seededLevel(like).start(randomSeed());
  }

  /** The day's classic, as hard as the one being played. */
  ofTheDay(like: GameState): GameState {
    return this.#seededLevel(like).start(classicSeed());
  }

  /** An entry of the level menu, on the seed being played, or on the day's if it has none. */
  atLevel(index: number, like: GameState): GameState {
    return this.levels[index]!.start(like.seed || classicSeed());
  }

  /** Which entry of the level menu is being played, or -1 for any other level. */
  levelIndex(state: GameState): number {
    return this.levels.findIndex((level) => level.matches(state));
  }

  #seededLevel(like: GameState): LevelChoice {
    const seeded = this.levels.filter((level) => !level.fixed);
    return seeded.find((level) => level.matches(like)) ?? seeded[0]!;
  }
}
