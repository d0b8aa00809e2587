// The dairy table: choosing churns, and showing what the rules made of it.
import * as rules from "@village-fete/games/milk-churns";
import type {
  ChurnsEvent,
  ChurnsMove,
  ChurnsState,
} from "@village-fete/games/milk-churns";
import { set } from "../_shared/frame/dom.ts";
import type { Motion } from "../_shared/frame/motion.ts";
import type {
  AnimatedMove,
  Player,
  ReviewedMove,
  View,
} from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { write } from "../_shared/frame/writing.ts";
import type { ChurnsWords } from "../_shared/words/game_types.ts";
import { Churn, type Spot, spotsFor } from "./churn.ts";
import { followDrags } from "./drag.ts";
import { Place } from "./place.ts";
import { animatePour, type Side } from "./pouring.ts";
import { words as english } from "./words.ts";

type ChurnsPlayer = Player<ChurnsState, ChurnsMove>;

const MOST_CHURNS = 5;

export class ChurnsView implements View<ChurnsState, ChurnsMove, ChurnsEvent> {
  readonly #ui: GameUi<ChurnsWords>;
  readonly #player: ChurnsPlayer;
  #places: Place[] = [];
  #churns: Churn[] = [];
  #chosen: number | undefined;

  constructor(ui: GameUi<ChurnsWords>, player: ChurnsPlayer) {
    this.#ui = ui;
    this.#player = player;
    ui.setFirstStep((touch) => ui.words.phrase("firstStep", { touch }));
    const undo = (): void => {
      this.#lift(undefined);
      player.act(rules.undo);
    };
    ui.onPress("#undo", undo);
    followDrags(ui, () => spotsFor(this.#places.length), (move) => {
      this.#lift(move?.[0]);
      if (move) this.#point("#pointer", move);
      else ui.messages.say("");
    }, (move) => player.play(move));
    ui.keys.bind({
      u: undo,
      arrowleft: () => this.#moveFocus(-1),
      arrowright: () => this.#moveFocus(1),
      escape: () => this.#chosen !== undefined && this.#putDown(),
    });
    for (let at = 0; at < MOST_CHURNS; at++) {
      ui.keys.bind({ [at + 1]: () => this.#choose(at) });
    }
  }

  draw({ level: { capacities, target, shares }, fill }: ChurnsState): void {
    const largest = Math.max(...capacities);
    const spots = spotsFor(capacities.length);
    // Places are kept where they can be, since one may have the focus.
    if (spots.length !== this.#places.length) this.#layPlaces(spots);
    this.#churns = spots.map(({ x, width }, at) => {
      const churn = new Churn(x, capacities[at]!, largest, target, width);
      churn.hold(churn.home, fill[at]!);
      this.#places[at]!.label(fill[at]!, churn.capacity);
      return churn;
    });
    this.#ui.fill("#churns", ...this.#churns.map(({ element }) => element));
    write(
      this.#ui.find("#wanted-in tspan"),
      this.#ui.words.phrase("slateHeading", { shares: shares ?? 1 }),
    );
    write(
      this.#ui.find("#wanted tspan"),
      this.#ui.words.phrase("slateAmount", { pints: target }),
    );
    this.#lift(undefined);
  }

  settle({ level, fill }: ChurnsState): void {
    for (const [at, { button }] of this.#places.entries()) {
      button.classList.toggle("measured", fill[at] === level.target);
    }
  }

  async animate(
    { events, motion }: AnimatedMove<ChurnsState, ChurnsEvent>,
  ): Promise<void> {
    for (const event of events) {
      if (event.type !== "poured" && event.type !== "undone") continue;
      const { from, to, amount, fill } = event;
      this.#rubOutArrows();
      await animatePour(
        this.#ui,
        this.#side(from, fill[from]! + amount, fill[from]!),
        this.#side(to, fill[to]! - amount, fill[to]!),
        motion,
      );
    }
  }

  showHint(move: ChurnsMove): void {
    this.#lift(undefined);
    this.#point("#pointer", move);
  }

  showReviewed(
    { played, better }: ReviewedMove<ChurnsState, ChurnsMove>,
  ): undefined {
    this.#point("#played", played);
    if (better) this.#point("#pointer", better);
  }

  preview(move: ChurnsMove, motion: Motion): Promise<void> {
    this.#point("#pointer", move);
    return motion.hold(450);
  }

  #layPlaces(spots: readonly Spot[]): void {
    this.#places = spots.map((spot, at) =>
      new Place(spot, at, this.#ui.words, () => this.#press(at))
    );
    this.#ui.fill(
      "#places",
      ...this.#places.flatMap(({ button, keyCap }) => [button, keyCap]),
    );
  }

  /** An empty churn is refused at once. Not so by its digit, since those are typed in pairs. */
  #press(at: number): void {
    const { fill, over } = this.#player.state;
    const isEmpty = this.#chosen === undefined && !over && !fill[at];
    if (isEmpty) this.#refuse("source-empty", [at, at]);
    else this.#choose(at);
  }

  #choose(at: number): void {
    const from = this.#chosen;
    if (from === at) return this.#putDown();
    const { over, phase } = this.#player.state;
    if (over) this.#refuse(phase === "won" ? "already-won" : "game-over");
    else if (at >= this.#places.length) this.#refuse("unknown-churn");
    else if (from === undefined) {
      this.#lift(at);
      this.#ui.messages.say(
        this.#ui.words.phrase("churnPickedNotice", { number: at + 1 }),
      );
    } else {
      this.#lift(undefined);
      this.#player.play([from, at]);
    }
  }

  /** Says why a churn cannot be picked up. */
  #refuse(reason: rules.ChurnsReason, move: ChurnsMove | null = null): void {
    const facts = { state: this.#player.state, move, reason, message: "" };
    facts.message = english.refusal(facts);
    this.#ui.messages.refuse(this.#ui.words.phrase("refusal", facts));
  }

  #moveFocus(by: number): void {
    const buttons = this.#places.map(({ button }) => button);
    const at = buttons.findIndex((button) => button === this.#ui.focused);
    buttons[at < 0 ? 0 : at + by]?.focus({ preventScroll: true });
  }

  #putDown(): void {
    this.#lift(undefined);
    this.#ui.messages.say("");
  }

  #lift(chosen: number | undefined): void {
    this.#chosen = chosen;
    for (const [at, churn] of this.#churns.entries()) {
      churn.element.classList.toggle("lifted", at === chosen);
      set(this.#places[at]!.button, { "aria-pressed": at === chosen });
    }
    if (chosen === undefined) this.#rubOutArrows();
  }

  #rubOutArrows(): void {
    for (const arrow of ["#pointer", "#played"]) {
      this.#ui.find<SVGPathElement>(arrow).removeAttribute("d");
    }
  }

  #point(arrow: string, move: ChurnsMove): void {
    const [from, to] = [
      this.#churns[move[0]]!.home,
      this.#churns[move[1]]!.home,
    ];
    const top = Math.min(from.y, to.y) - 90;
    set(this.#ui.find(arrow), {
      d: `M${from.x} ${from.y - 14}C${from.x} ${top} ${to.x} ${top} ${to.x} ${
        to.y - 30
      }`,
    });
  }

  #side(at: number, before: number, after: number): Side {
    const churn = this.#churns[at]!;
    const label = (amount: number): void =>
      this.#places[at]!.label(amount, churn.capacity);
    return { churn, before, after, count: label };
  }
}
