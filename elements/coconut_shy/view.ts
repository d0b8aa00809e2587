// Coconut Shy's view, which handles aiming and animates each throw.
import * as rules from "@village-fete/games/coconut-shy";
import type {
  FlightPoint,
  ShyEvent,
  ShyMove,
  ShyState,
} from "@village-fete/games/coconut-shy";
import { set, sprite } from "../_shared/frame/dom.ts";
import { ease, mix, type Motion } from "../_shared/frame/motion.ts";
import type { Player, View } from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { write } from "../_shared/frame/writing.ts";
import type { ShyMissFacts, ShyWords } from "../_shared/words/game_types.ts";
import {
  joined,
  type Phrase,
  type Phrasebook,
} from "../_shared/words/phrasebook.ts";
import { Aim } from "./aim.ts";
import { Ball } from "./ball.ts";
import { Booth } from "./booth.ts";
import { followDrags } from "./drag.ts";
import { markOf, marksOfRound } from "./marks.ts";
import { aimedAt, missOf, nearestHit } from "./misses.ts";
import { pitchOf } from "./pitch.ts";

/** The fraction of a flight that the aiming guide shows in each round. Later rounds use the last value. */
const GUIDED_SHARES = [1, 0.93, 0.87];

/** How long the last cross of a round stays up before the booth moves. */
const LAST_LOOK_MS = 1000;

export function createView(
  ui: GameUi<ShyWords>,
  player: Player<ShyState, ShyMove>,
): View<ShyState, ShyMove, ShyEvent> {
  const { words, messages } = ui;
  const booth = new Booth(ui);
  const ball = new Ball(ui, booth);
  const aim = new Aim(ui, player, showAim, release);
  const hintRing = ui.find("#hint-ring");
  /** The breeze on the ball in the picture, and how much of its flight the guide shows. */
  let breeze = 0;
  let guidedShare = 0;
  /** The messages so far about the ball in the air. It is absent while a ball is in the hand. */
  let flightLines: Phrase[] | undefined;
  let threwTooSoon = false;
  /** The hint for the ball in the hand, and whether the sliders are still on it. */
  let hint: { move: ShyMove; isSet: boolean } | undefined;

  function release(): void {
    // No ball can be thrown while one is in the air, since the next breeze is not shown yet.
    if (!flightLines) return void player.play(aim.move);
    threwTooSoon = true;
    messages.say(joined([...flightLines, words.phrase("oneBallNotice")]));
  }

  function settle(state: ShyState): void {
    const { round, ballsLeft, over } = state;
    flightLines = undefined;
    threwTooSoon = false;
    breeze = state.breeze;
    guidedShare = GUIDED_SHARES[round - 1] ?? GUIDED_SHARES.at(-1)!;
    booth.showBreeze(breeze);
    showAim();
    ball.ready(!over);
    // With no ball to throw, any swipe scrolls the page.
    ui.find("#green").style.pointerEvents = over ? "none" : "";
    // One of the balls that are left is in the hand.
    const spare = Array.from(
      { length: Math.max(0, ballsLeft - 1) },
      (_, index) => sprite("spare-ball", index * 44, 0, 0.5),
    );
    ui.fill("#spare-balls", ...spare);
  }

  async function animateEvent(event: ShyEvent, motion: Motion): Promise<void> {
    switch (event.type) {
      case "wobbled":
        return await booth.wobble(event.index, motion);
      case "knocked-off":
        return await booth.knockOff(event.index, motion);
      case "bonus-ball":
        await motion.hold(400);
        return await booth.restock(event.coconuts, motion);
      case "round-started":
        await motion.hold(LAST_LOOK_MS);
        ui.fill("#marks");
        await booth.moveTo(pitchOf(event), motion);
        return await booth.restock(event.coconuts, motion);
    }
  }

  function flightOf(move: ShyMove, breeze: number): FlightPoint[] {
    const { distance } = booth.camera.pitch;
    return rules.trajectory({ distance, breeze }, ...move);
  }

  /** Draws a ring where a throw would land, and returns that place. */
  function ring(move: ShyMove): FlightPoint {
    const landing = flightOf(move, breeze).at(-1)!;
    set(hintRing, { transform: booth.camera.at(landing), class: "shown" });
    return landing;
  }

  /** The guide shows the flight in still air, since allowing for the breeze is the player's task. */
  function showAim(): void {
    hintRing.classList.remove("shown");
    ball.drawGuide(flightOf(aim.move, 0), guidedShare);
    if (!hint) return;
    // "Press Throw" is good advice only while the sliders are where the hint put them.
    const { move, isSet: wasSet } = hint;
    const isSet = hint.isSet = String(move) === String(aim.move);
    if (isSet) ring(move);
    if (isSet === wasSet) return;
    const facts = { state: player.state, move };
    messages.say(words.phrase(isSet ? "hint" : "aimMovedNotice", facts));
  }

  ui.setFirstStep((touch) => words.phrase("firstStep", { touch }));

  return {
    draw(state): void {
      hint = undefined;
      booth.letPennantSwing(false);
      booth.standAt(pitchOf(state));
      booth.setUp(state.coconuts);
      const goal = words.phrase("goalSign", {
        coconuts: state.winAt ?? rules.WIN_AT,
        rounds: state.rounds?.length ?? rules.ROUNDS,
      });
      write(ui.find("#goal tspan"), goal);
      ui.fill("#marks", ...marksOfRound(booth.camera, state));
      aim.recall();
      settle(state);
    },

    async animate({ before, events, motion, say }): Promise<void> {
      const [thrown, ...effects] = events;
      if (thrown?.type !== "thrown") return;
      // Each line adds to the last, so that a new round does not wipe out a miss.
      const lines: Phrase[] = flightLines = [];
      hint = undefined;
      hintRing.classList.remove("shown");
      booth.letPennantSwing(true);
      const flight = rules.trajectory(thrown, thrown.power, thrown.angle);
      const end = await ball.fly(flight, motion);
      ui.find("#marks").append(markOf(booth.camera, thrown));
      const dropping = ball.drop(end, motion);
      const miss = missOf(thrown, before);
      for (const effect of effects) {
        const line = lineFor(words, effect, miss);
        if (line) lines.push(line);
        say(joined(lines));
        await animateEvent(effect, motion);
      }
      await dropping;
      // This removes the notice about a ball that was thrown too soon.
      if (threwTooSoon) say(joined(lines));
    },

    settle,

    showHint(move): void {
      hint = { move, isSet: true };
      aim.choose(move);
    },

    /** Draws the real flight, with the breeze, and only this throw's cross. */
    showReviewed({ before, played, better }) {
      const [power, angle] = played;
      ball.drawGuide(rules.trajectory(before, power, angle), 1);
      ui.fill("#marks", markOf(booth.camera, { ...before, power, angle }));
      if (!better) return undefined;
      // The library's better throw may be at any coconut, and teaches nothing about this one.
      const hit = nearestHit(before, played);
      return { move: hit, number: aimedAt(before, ring(hit)) + 1 };
    },

    async preview(move, motion): Promise<void> {
      const from = aim.move;
      await motion.tween(350, (progress) => {
        const share = ease(progress);
        aim.show([mix(from[0], move[0], share), mix(from[1], move[1], share)]);
      });
      await motion.hold(250);
    },

    // An interruption cancels the drag, so that letting go cannot throw in whatever is shown next.
    interrupt: followDrags(ui, aim, booth, release),
  };
}

/** The message for one of a throw's events, if it has one. */
function lineFor(
  words: Phrasebook<ShyWords>,
  event: ShyEvent,
  miss: ShyMissFacts,
): Phrase | undefined {
  switch (event.type) {
    case "missed":
      return words.phrase("missedNotice", miss);
    case "wobbled":
      return words.phrase("wobbledNotice", {
        ...miss,
        number: event.index + 1,
      });
    case "knocked-off":
      return words.phrase("knockedOffNotice", {
        number: event.index + 1,
        by: event.by,
      });
    case "bonus-ball":
      return words.phrase("bonusBallNotice");
    case "round-started":
      return words.phrase("newRoundNotice", {
        round: event.round,
        metres: event.distance / 1000,
      });
  }
}
