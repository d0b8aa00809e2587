// Milk Churns' view, which lets the player choose churns and animates each pour.
import * as rules from "@village-fete/games/milk-churns";
import type {
  ChurnsEvent,
  ChurnsMove,
  ChurnsState,
} from "@village-fete/games/milk-churns";
import { set } from "../_shared/frame/dom.ts";
import type { Player, View } from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { write } from "../_shared/frame/writing.ts";
import type { ChurnsWords } from "../_shared/words/game_types.ts";
import { Churn, type Spot, spotsFor } from "./churn.ts";
import { followDrags } from "./drag.ts";
import { Place } from "./place.ts";
import { animatePour, type Side } from "./pouring.ts";
import { words as english } from "./words.ts";

const MOST_CHURNS = 5;

export function createView(
  ui: GameUi<ChurnsWords>,
  player: Player<ChurnsState, ChurnsMove>,
): View<ChurnsState, ChurnsMove, ChurnsEvent> {
  const { words, messages } = ui;
  let places: Place[] = [];
  let churns: Churn[] = [];
  let lifted: number | undefined;

  function layPlaces(spots: readonly Spot[]): void {
    places = spots.map((it, at) => new Place(it, at, words, () => press(at)));
    ui.fill("#places", ...places.flatMap((it) => [it.button, it.keyCap]));
  }

  /** Pressing an empty churn is refused at once. Its number key is not, since a pour's two digits are typed together. */
  function press(at: number): void {
    const { fill, over } = player.state;
    const isEmpty = lifted === undefined && !over && !fill[at];
    if (isEmpty) refuse("source-empty", [at, at]);
    else choose(at);
  }

  function choose(at: number): void {
    const from = lifted;
    if (from === at) return putDown();
    const { over, phase } = player.state;
    if (over) refuse(phase === "won" ? "already-won" : "game-over", null);
    else if (at >= places.length) refuse("unknown-churn", null);
    else if (from === undefined) {
      lift(at);
      messages.say(words.phrase("churnPickedNotice", { number: at + 1 }));
    } else {
      lift(undefined);
      player.play([from, at]);
    }
  }

  /** Says why a churn cannot be picked up. */
  function refuse(reason: rules.ChurnsReason, move: ChurnsMove | null): void {
    const facts = { state: player.state, move, reason, message: "" };
    facts.message = english.refusal(facts);
    messages.refuse(words.phrase("refusal", facts));
  }

  function undo(): void {
    lift(undefined);
    player.act(rules.undo);
  }

  function moveFocus(by: number): void {
    const at = places.findIndex(({ button }) => button === ui.focused);
    places[at < 0 ? 0 : at + by]?.button.focus({ preventScroll: true });
  }

  function putDown(): void {
    lift(undefined);
    messages.say("");
  }

  function lift(chosen: number | undefined): void {
    lifted = chosen;
    for (const [at, churn] of churns.entries()) {
      churn.element.classList.toggle("lifted", at === chosen);
      set(places[at]!.button, { "aria-pressed": at === chosen });
    }
    if (chosen === undefined) clearArrows();
  }

  function clearArrows(): void {
    for (const id of ["#pointer", "#played"]) ui.find(id).removeAttribute("d");
  }

  function drawArrow(id: string, move: ChurnsMove): void {
    const [from, to] = [churns[move[0]]!.home, churns[move[1]]!.home];
    const top = Math.min(from.y, to.y) - 90;
    const curve = `${from.x} ${top} ${to.x} ${top} ${to.x} ${to.y - 30}`;
    set(ui.find(id), { d: `M${from.x} ${from.y - 14}C${curve}` });
  }

  function showPour(move: ChurnsMove | undefined): void {
    if (!move) return putDown();
    lift(move[0]);
    drawArrow("#pointer", move);
  }

  ui.setFirstStep((touch) => words.phrase("firstStep", { touch }));
  ui.onPress("#undo", undo);
  followDrags(ui, () => spotsFor(places.length), showPour, player);
  ui.keys.bind({
    u: undo,
    arrowleft: () => moveFocus(-1),
    arrowright: () => moveFocus(1),
    escape: () => lifted !== undefined && putDown(),
  });
  for (let at = 0; at < MOST_CHURNS; at++) {
    ui.keys.bind({ [at + 1]: () => choose(at) });
  }

  return {
    draw({ level: { capacities, target, shares = 1 }, fill }): void {
      const largest = Math.max(...capacities);
      const spots = spotsFor(capacities.length);
      // Places are kept where they can be, since one may have the focus.
      if (spots.length !== places.length) layPlaces(spots);
      churns = spots.map(({ x, width }, at) => {
        const churn = new Churn(x, capacities[at]!, largest, target, width);
        churn.hold(churn.home, fill[at]!);
        places[at]!.label(fill[at]!, churn.capacity);
        return churn;
      });
      ui.fill("#churns", ...churns.map(({ element }) => element));
      write(ui.find("#shares"), words.phrase("slateHeading", { shares }));
      write(ui.find("#pints"), words.phrase("slateAmount", { pints: target }));
      lift(undefined);
    },

    settle({ level, fill }): void {
      for (const [at, { button }] of places.entries()) {
        button.classList.toggle("measured", fill[at] === level.target);
      }
    },

    async animate({ before, after, events: [event], motion }): Promise<void> {
      if (event?.type !== "poured" && event?.type !== "undone") return;
      const sideOf = (at: number): Side => ({
        churn: churns[at]!,
        before: before.fill[at]!,
        after: after.fill[at]!,
        count: (amount) => places[at]!.label(amount, churns[at]!.capacity),
      });
      clearArrows();
      await animatePour(ui, sideOf(event.from), sideOf(event.to), motion);
    },

    showHint(move): void {
      lift(undefined);
      drawArrow("#pointer", move);
    },

    showReviewed({ played, better }): undefined {
      drawArrow("#played", played);
      if (better) drawArrow("#pointer", better);
    },

    preview(move, motion): Promise<void> {
      drawArrow("#pointer", move);
      return motion.hold(450);
    },
  };
}
