// The dairy table: choosing churns, and showing what the rules made of it.
import type {
  ChurnsEvent,
  ChurnsMove,
  ChurnsState,
} from "@village-fete/games/milk-churns";
import { find, onPress, set } from "../shell/dom.ts";
import { onKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import type { Motion } from "../shell/motion.ts";
import type { Cue, Player, View } from "../shell/types.ts";
import { count } from "../shell/words.ts";
import { Churn, type Spot, spotsFor } from "./churn.ts";
import { ORDINALS, Place } from "./place.ts";
import { animatePour, type Side } from "./pouring.ts";
import { rules } from "./rules.ts";

type Dairy = Player<ChurnsState, ChurnsMove, ChurnsEvent>;

export class DairyView implements View<ChurnsState, ChurnsMove, ChurnsEvent> {
  readonly #player: Dairy;
  #places: Place[] = [];
  #churns: Churn[] = [];
  #chosen: number | undefined;

  constructor(player: Dairy) {
    this.#player = player;
    const undo = (): void => {
      this.#lift(undefined);
      player.act(rules.undo);
    };
    onPress("#undo", undo);
    onKeys({ u: undo, escape: () => this.#putDown() });
    for (const at of ORDINALS.keys()) {
      onKeys({ [at + 1]: () => this.#choose(at) });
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
    find("#churns", SVGGElement)
      .replaceChildren(...this.#churns.map(({ element }) => element));
    find("#wanted-in", SVGTextElement).textContent = shares
      ? `In each of ${shares} churns`
      : "Wanted: exactly";
    find("#wanted", SVGTextElement).textContent = count(target, "pint");
    this.#lift(undefined);
  }

  settle({ level, fill }: ChurnsState): void {
    for (const [at, { button }] of this.#places.entries()) {
      button.classList.toggle("measured", fill[at] === level.target);
    }
  }

  async animate(
    { events, motion }: Cue<ChurnsState, ChurnsEvent>,
  ): Promise<void> {
    for (const event of events) {
      if (event.type !== "poured" && event.type !== "undone") continue;
      const { from, to, amount, fill } = event;
      this.#point(undefined);
      await animatePour(
        this.#side(from, fill[from]! + amount, fill[from]!),
        this.#side(to, fill[to]! - amount, fill[to]!),
        motion,
      );
    }
  }

  landmark(): Element {
    return find("#churns", SVGGElement);
  }

  showHint(move: ChurnsMove): string {
    this.#lift(undefined);
    this.#point(move);
    const [from, to] = move.map((at) => ORDINALS[at]);
    return `pour the ${from} churn into the ${to}.`;
  }

  preview(move: ChurnsMove, motion: Motion): Promise<void> {
    this.#point(move);
    return motion.hold(450);
  }

  #layPlaces(spots: readonly Spot[]): void {
    this.#places = spots.map((spot, at) =>
      new Place(spot, at, () => this.#choose(at))
    );
    find("#places", SVGGElement).replaceChildren(
      ...this.#places.flatMap(({ button, keyCap }) => [button, keyCap]),
    );
  }

  #choose(at: number): void {
    if (at >= this.#places.length) {
      return say(`There are only ${this.#places.length} churns.`);
    }
    const from = this.#chosen;
    if (from === at) return this.#putDown();
    if (from === undefined) {
      this.#lift(at);
      say(`Pour the ${ORDINALS[at]} churn into which?`);
    } else {
      this.#lift(undefined);
      this.#player.play([from, at]);
    }
  }

  #putDown(): void {
    this.#lift(undefined);
    say("");
  }

  #lift(chosen: number | undefined): void {
    this.#chosen = chosen;
    for (const [at, churn] of this.#churns.entries()) {
      churn.element.classList.toggle("lifted", at === chosen);
      set(this.#places[at]!.button, { "aria-pressed": at === chosen });
    }
    if (chosen === undefined) this.#point(undefined);
  }

  /** Draws an arrow for a pour, or rubs it out. */
  #point(move: ChurnsMove | undefined): void {
    const arrow = find("#pointer", SVGPathElement);
    if (!move) return arrow.removeAttribute("d");
    const [from, to] = [
      this.#churns[move[0]]!.home,
      this.#churns[move[1]]!.home,
    ];
    const top = Math.min(from.y, to.y) - 90;
    set(arrow, {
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
