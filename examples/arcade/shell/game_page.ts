// What the parts of a game's page share: the element's frame and session, and ways to open the site's puzzles.
import {
  dailyOf,
  firstResultIn,
  type Frame,
  type GameState,
  type Graded,
  type Label,
  Puzzle,
  type Session,
  today,
} from "../../../elements/for_arcade.ts";
import {
  anyAtGrade,
  classicSeed,
  type LevelChoice,
  randomSeed,
} from "./puzzles.ts";

export class GamePage {
  readonly frame: Frame;
  readonly session: Session;
  readonly levels: readonly LevelChoice[];

  constructor(frame: Frame, levels: readonly LevelChoice[]) {
    this.frame = frame;
    this.session = frame.session;
    this.levels = levels;
  }

  /** Which entry of the level menu is being played, or -1 for any other puzzle. */
  get levelIndex(): number {
    return this.levels.findIndex((level) => level.matches(this.session.state));
  }

  /** The classic puzzle of a seed, as hard as the one being played. */
  classicOf(seed: string): GameState {
    const seeded = this.levels.filter((level) => !level.fixed);
    const like = seeded.find((level) => level.matches(this.session.state));
    return (like ?? seeded[0]!).start(seed);
  }

  get isTodayDone(): boolean {
    const { records, rules } = this.session;
    const { label } = Puzzle.graded(rules, dailyOf(today()));
    return firstResultIn(records.find(label)) !== null;
  }

  /** Opens an entry of the level menu on the seed being played, or on the day's if there is none. */
  openLevel(index: number): void {
    const { rules, state } = this.session;
    const start = this.levels[index]!.start(state.seed || classicSeed());
    this.session.open(new Puzzle(rules, start));
  }

  openGraded(graded: Graded): void {
    this.session.open(Puzzle.graded(this.session.rules, graded));
  }

  /** Opens a record's puzzle, and returns whether that puzzle could be made. */
  openRecord(label: Label): boolean {
    const puzzle = Puzzle.of(this.session.rules, label);
    if (puzzle) this.session.open(puzzle);
    return puzzle !== undefined;
  }

  /** Opens one game of a puzzle. A finished game is only shown, so a try that another tab is playing is left alone. */
  openGame(puzzle: Puzzle, game: GameState): void {
    this.session.open(puzzle, game, game.over ? "looking" : "chosen");
  }

  openToday(): void {
    this.openGraded(dailyOf(today()));
  }

  /** Switches to a puzzle picked at random, as hard as the one in play. */
  openAnother(): void {
    const { record: { graded }, rules } = this.session;
    if (graded) this.openGraded(anyAtGrade(graded.grade));
    else this.session.open(new Puzzle(rules, this.classicOf(randomSeed())));
  }

  /** Scrolls to part of the game. On a phone the tools are below it, so their effects would otherwise be out of sight. */
  bringIntoView(selector = "#stage"): void {
    this.frame.ui.find(selector).scrollIntoView({ block: "nearest" });
  }
}
