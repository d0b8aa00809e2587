// What each part of a game's page works with: the element's insides, and the site's own puzzles.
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
import { anyAtGrade, type Classics } from "./puzzles.ts";

export class GamePage {
  readonly frame: Frame;
  readonly session: Session;
  readonly classics: Classics;

  constructor(frame: Frame, classics: Classics) {
    this.frame = frame;
    this.session = frame.session;
    this.classics = classics;
  }

  get isClassic(): boolean {
    return this.classics.levelIndex(this.session.state) >= 0;
  }

  get isTodayDone(): boolean {
    const { records, rules } = this.session;
    const { label } = Puzzle.graded(rules, dailyOf(today()));
    return firstResultIn(records.find(label)) !== null;
  }

  openClassic(state: GameState): void {
    this.session.open(new Puzzle(this.session.rules, state));
  }

  openGraded(graded: Graded): void {
    this.session.open(Puzzle.graded(this.session.rules, graded));
  }

  /** Says whether the record's puzzle could be made. */
  openRecord(label: Label): boolean {
    const puzzle = Puzzle.of(this.session.rules, label);
    if (puzzle) this.session.open(puzzle);
    return puzzle !== undefined;
  }

  /** To see a finished game stores nothing, and leaves alone a try that another tab is playing. */
  openGame(puzzle: Puzzle, game: GameState): void {
    this.session.open(puzzle, game, game.over ? "looking" : "chosen");
  }

  openToday(): void {
    this.openGraded(dailyOf(today()));
  }

  /** Switches to a puzzle picked at random, as hard as the one in play. */
  openAnother(): void {
    const { record: { graded }, state } = this.session;
    if (graded) this.openGraded(anyAtGrade(graded.grade));
    else this.openClassic(this.classics.another(state));
  }

  /** On a phone the tools are below the game, and what they do happens in it. */
  bringIntoView(selector = "#stage"): void {
    this.frame.ui.find(selector).scrollIntoView({ block: "nearest" });
  }
}
