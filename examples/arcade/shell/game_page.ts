// What each part of a game's page works with: the element's insides, and the site's own puzzles.
import {
  dailyOf,
  type Frame,
  type Session,
  today,
} from "../../../elements/for_arcade.ts";
import { anyAtGrade, type Classics, type GameState } from "./puzzles.ts";

export class GamePage<State extends GameState> {
  readonly frame: Frame<State>;
  readonly session: Session<State>;
  readonly classics: Classics<State>;

  constructor(frame: Frame<State>, classics: Classics<State>) {
    this.frame = frame;
    this.session = frame.session;
    this.classics = classics;
  }

  get isClassic(): boolean {
    return this.classics.levelIndex(this.session.state) >= 0;
  }

  get isTodayDone(): boolean {
    const { records, rules } = this.session;
    const daily = dailyOf(today());
    return records.own(rules.create(daily), daily).first !== undefined;
  }

  openToday(): void {
    this.session.openGraded(dailyOf(today()));
  }

  /** Switches to a puzzle picked at random, as hard as the one in play. */
  openAnother(): void {
    const { graded, game } = this.session.record;
    if (graded) this.session.openGraded(anyAtGrade(graded.grade));
    else this.session.open(this.classics.another(game));
  }

  /** On a phone the tools are below the game, and what they do happens in it. */
  bringIntoView(selector = "#stage"): void {
    this.frame.host.find(selector, HTMLElement)
      .scrollIntoView({ block: "nearest" });
  }
}
