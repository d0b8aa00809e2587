// A puzzle, generated once, on which a record's tries are replayed to get their positions.
import type { Graded } from "./graded.ts";
import { loadLog } from "./logs.ts";
import { type GameRecord, isOwnDay, type Label, type Owner } from "./record.ts";
import type { GameState, Rules } from "./rules.ts";
import { type Finish, logIn, type Try } from "./tries.ts";

/** A shorter log is played move by move, since that needs no search. */
const LONGEST_LOG_TO_PLAY = 2_000;

export interface PlayedTry extends Try {
  readonly game: GameState;
}

export class Puzzle {
  readonly rules: Rules;
  readonly label: Label;
  /** Where a new try begins. This position has moves in it only for a friend's game or for practice. */
  readonly start: GameState;
  /** A cache of the games from the latest replay, by their logs. */
  #games = new Map<string, GameState | undefined>();
  #own: Puzzle | undefined;
  #bestScore: number | null | undefined;

  constructor(
    rules: Rules,
    position: GameState,
    graded?: Graded,
    owner: Owner = "player",
  ) {
    const isOwn = owner === "player";
    const code = isOwn ? rules.puzzleCode(position) : rules.save(position);
    this.rules = rules;
    this.label = { id: rules.ID, owner, code, graded };
    this.start = isOwn ? rules.restart(position).state : position;
  }

  /** Makes a record's puzzle, or returns `undefined` if its code does not load. */
  static of(rules: Rules, label: Omit<Label, "id">): Puzzle | undefined {
    const { code, graded, owner } = label;
    if (isOwnDay(label)) return Puzzle.graded(rules, graded!);
    const loaded = rules.load(code);
    return loaded.ok
      ? new Puzzle(rules, loaded.state, graded, owner)
      : undefined;
  }

  static graded(rules: Rules, graded: Graded): Puzzle {
    return new Puzzle(rules, rules.create(graded), graded);
  }

  /** The same puzzle, as the player's own. */
  get own(): Puzzle {
    const { owner, graded } = this.label;
    if (owner === "player") return this;
    return this.#own ??= new Puzzle(this.rules, this.start, graded);
  }

  /** Replays a record's tries, and leaves out any with an illegal move or an ending that the rules disagree with. */
  replay({ tries }: GameRecord): PlayedTry[] {
    const logs = tries.map(logIn);
    this.#games = new Map(logs.map((log) => [log, this.gameAt(log)]));
    return tries.flatMap((attempt, index) => {
      const game = this.#games.get(logs[index]!);
      return game && endsAs(game, attempt.finish) ? { ...attempt, game } : [];
    });
  }

  /** The game that a log makes, if the rules allow its moves. */
  gameAt(log: string): GameState | undefined {
    if (this.#games.has(log)) return this.#games.get(log);
    const { rules, start } = this;
    if (log.length > LONGEST_LOG_TO_PLAY) return loadLog(rules, start, log);
    let game = log.startsWith(start.log) ? start : rules.restart(start).state;
    const rest = { ...game, log: log.slice(game.log.length) };
    for (const move of rules.history(rest)) {
      const result = rules.play(game, move);
      if (!result.ok) return undefined;
      game = result.state;
    }
    return game.log === log ? game : undefined;
  }

  /** Caches a game that the caller has already, so that it need not be replayed. */
  remember(game: GameState): void {
    this.#games.set(game.log, game);
  }

  /** The verdict and score of a finished game, before any help is taken into account. */
  judge({ phase, score }: GameState): Pick<Finish, "verdict" | "score"> {
    if (phase !== "won") return { verdict: "lost", score };
    this.#bestScore ??= this.rules.bestScore(this.own.start);
    return { verdict: score === this.#bestScore ? "perfect" : "won", score };
  }
}

function endsAs(game: GameState, finish: Finish | undefined): boolean {
  if (!finish) return !game.over;
  return game.over && game.score === finish.score &&
    (game.phase === "won") === (finish.verdict !== "lost");
}
