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
import { Place } from "./place.ts";
import { Churn } from "./churn.ts";
import { animatePour, type Side } from "./pouring.ts";
import { rules } from "./rules.ts";

type Dairy = Player<ChurnsState, ChurnsMove, ChurnsEvent>;

/** Where each churn stands. */
const PLACES = [108, 300, 492];

export class DairyView implements View<ChurnsState, ChurnsMove, ChurnsEvent> {
  readonly #player: Dairy;
  readonly #places: Place[];
  #churns: Churn[] = [];
  #chosen: number | undefined;

  constructor(player: Dairy) {
    this.#player = player;
    this.#places = PLACES.map((x, at) =>
      new Place(x, at + 1, () => this.#choose(at))
    );
    const undo = (): void => {
      this.#lift(undefined);
      player.act(rules.undo);
    };
    onPress("#undo", undo);
    onKeys({
      1: () => this.#choose(0),
      2: () => this.#choose(1),
      3: () => this.#choose(2),
      u: undo,
      escape: () => this.#putDown(),
    });
  }

  draw({ level: { capacities, target }, fill }: ChurnsState): void {
    const largest = Math.max(...capacities);
    this.#churns = PLACES.map((x, at) => {
      const churn = new Churn(x, capacities[at]!, largest, target);
      churn.hold(churn.home, fill[at]!);
      this.#places[at]!.label(fill[at]!, churn.capacity);
      return churn;
    });
    find("#churns", SVGGElement)
      .replaceChildren(...this.#churns.map(({ element }) => element));
    find("#wanted", SVGTextElement).textContent = count(target, "pint");
    this.#lift(undefined);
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
    const [from, to] = move.map((at) => this.#nameOf(at));
    return `pour the ${from} into the ${to}.`;
  }

  preview(move: ChurnsMove, motion: Motion): Promise<void> {
    this.#point(move);
    return motion.hold(450);
  }

  #choose(at: number): void {
    const from = this.#chosen;
    if (from === at) return this.#putDown();
    if (from === undefined) {
      this.#lift(at);
      say(`Pour the ${this.#nameOf(at)} into which?`);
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

  #nameOf(at: number): string {
    return `${this.#player.state.level.capacities[at]}-pint churn`;
  }
}
