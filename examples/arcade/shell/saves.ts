// The game being played, and the unfinished ones that it displaced.
import type { Game, Loaded, Status } from "@village-fete/games";
import { read, write } from "./storage.ts";

const MOST_SET_ASIDE = 20;

/** Storage is read afresh each time, since another tab may be playing too. */
export class Saves<State extends Status> {
  readonly #rules: Game<State>;
  readonly #currentKey: string;
  readonly #asideKey: string;

  constructor(rules: Game<State>) {
    this.#rules = rules;
    this.#currentKey = rules.ID;
    this.#asideKey = `${rules.ID}:aside`;
  }

  /** The game that was played last, or why its code does not load. */
  current(): Loaded<State> | undefined {
    const code = read(this.#currentKey);
    return code === undefined ? undefined : this.#rules.load(code);
  }

  /** Every game that is begun and not over, latest first. */
  unfinished(): State[] {
    const aside = read(this.#asideKey)?.split(" ") ?? [];
    return [read(this.#currentKey), ...aside]
      .map((code) => this.#rules.load(code))
      .flatMap((loaded) => loaded.ok ? [loaded.state] : [])
      .filter((state) => !state.over && this.#isBegun(state));
  }

  /** The unfinished games, apart from these. */
  otherThan(...games: State[]): State[] {
    return this.unfinished()
      .filter((other) => !games.some((game) => this.isSame(game, other)));
  }

  /** Swaps an untouched puzzle for the player's unfinished game of it, if there is one. */
  withProgress(state: State): State {
    if (this.#isBegun(state)) return state;
    const puzzle = this.#rules.puzzleCode(state);
    return this.unfinished()
      .find((game) => this.#rules.puzzleCode(game) === puzzle) ?? state;
  }

  /** Stores a game. An unfinished one is overwritten only by its own next position. */
  keep(state: State, before: State = state): void {
    const rules = this.#rules;
    if (read(this.#currentKey) !== rules.save(before)) {
      const aside = this.otherThan(state, before).slice(0, MOST_SET_ASIDE);
      write(this.#asideKey, aside.map((game) => rules.save(game)).join(" "));
    }
    write(this.#currentKey, rules.save(state));
  }

  /** Save codes would not do for this: Coconut Shy's also hold a best score. */
  isSame(first: State, second: State): boolean {
    const identify = (state: State): string =>
      this.#rules.puzzleCode(state) + this.#rules.history(state).join(" ");
    return identify(first) === identify(second);
  }

  #isBegun(state: State): boolean {
    return this.#rules.history(state).length > 0;
  }
}
