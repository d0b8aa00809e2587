// The shy: aiming, and acting out each throw.
import * as rules from "@village-fete/games/coconut-shy";
import type {
  Landing,
  ShyEvent,
  ShyMove,
  ShyState,
} from "@village-fete/games/coconut-shy";
import { set, sprite } from "../_shared/frame/dom.ts";
import { ease, mix, type Motion } from "../_shared/frame/motion.ts";
import type {
  AnimatedMove,
  Player,
  ReviewedMove,
  View,
} from "../_shared/frame/types.ts";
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
import { Marks } from "./marks.ts";
import { aimedAt, missOf, nearestHit, throwTowards } from "./misses.ts";
import { pitchOf } from "./pitch.ts";

/** How much of a flight the guide gives away in each round, the last for all later ones. The rest is judgement. */
const GUIDED_SHARES = [1, 0.93, 0.87];

/** How long the last cross of a round stays up before the booth moves. */
const LAST_LOOK_MS = 1000;

export class ShyView implements View<ShyState, ShyMove, ShyEvent> {
  /** Cancels a drag, which must not throw in whatever comes next. */
  readonly interrupt: () => void;
  readonly #ui: GameUi<ShyWords>;
  readonly #player: Player<ShyState, ShyMove>;
  readonly #booth: Booth;
  readonly #ball: Ball;
  readonly #marks: Marks;
  readonly #aim: Aim;
  readonly #hintRing: SVGGElement;
  /** On the ball in the picture. */
  #breeze = 0;
  #guidedShare = 0;
  /** What has been said of the ball in the air. It is absent while one is in the hand. */
  #flightLines: Phrase[] | undefined;
  #wasHurried = false;
  /** The hint for the ball in the hand, and whether the sliders are still on it. */
  #hint: { move: ShyMove; isSet: boolean } | undefined;

  constructor(ui: GameUi<ShyWords>, player: Player<ShyState, ShyMove>) {
    const release = (): void => {
      // The next ball waits until its breeze is on show.
      if (!this.#flightLines) return void player.play(this.#aim.move);
      this.#wasHurried = true;
      ui.messages.say(
        joined([...this.#flightLines, ui.words.phrase("oneBallNotice")]),
      );
    };
    this.#ui = ui;
    this.#player = player;
    this.#booth = new Booth(ui);
    this.#ball = new Ball(ui);
    this.#marks = new Marks(ui);
    this.#hintRing = ui.find("#hint-ring");
    this.#aim = new Aim(ui, player, () => this.#showAim(), release);
    this.interrupt = followDrags(
      ui,
      this.#aim,
      (point) => throwTowards(this.#booth.camera, point),
      release,
    );
    ui.setFirstStep((touch) => ui.words.phrase("firstStep", { touch }));
  }

  draw(state: ShyState): void {
    this.#hint = undefined;
    this.#booth.letPennantSwing(false);
    this.#booth.standAt(pitchOf(state));
    this.#booth.setUp(state.coconuts);
    const goal = this.#ui.words.phrase("goalSign", {
      coconuts: state.winAt ?? rules.WIN_AT,
      rounds: state.rounds?.length ?? rules.ROUNDS,
    });
    write(this.#ui.find("#goal tspan"), goal);
    this.#marks.showRound(this.#booth.camera, state);
    this.#aim.recall();
    this.settle(state);
  }

  async animate(
    { before, events, motion, say }: AnimatedMove<ShyState, ShyEvent>,
  ): Promise<void> {
    const [thrown, ...effects] = events;
    if (thrown?.type !== "thrown") return;
    // Each line adds to the last, so that a new round does not wipe out a miss.
    const lines: Phrase[] = this.#flightLines = [];
    this.#hint = undefined;
    this.#hintRing.classList.remove("shown");
    this.#booth.letPennantSwing(true);
    const { camera } = this.#booth;
    const flight = rules.trajectory(thrown, thrown.power, thrown.angle);
    const end = await this.#ball.fly(camera, flight, motion);
    this.#marks.add(camera, thrown);
    const dropping = this.#ball.drop(camera, end, motion);
    const miss = missOf(thrown, before);
    for (const effect of effects) {
      const line = lineFor(this.#ui.words, effect, miss);
      if (line) lines.push(line);
      say(joined(lines));
      await this.#actOut(effect, motion);
    }
    await dropping;
    // This takes away any word about a ball that was thrown too soon.
    if (this.#wasHurried) say(joined(lines));
  }

  settle({ round, breeze, ballsLeft, over }: ShyState): void {
    this.#flightLines = undefined;
    this.#wasHurried = false;
    this.#breeze = breeze;
    this.#guidedShare = GUIDED_SHARES[round - 1] ?? GUIDED_SHARES.at(-1)!;
    this.#booth.showBreeze(breeze);
    this.#showAim();
    this.#ball.ready(this.#booth.camera, !over);
    // With no ball to throw, any swipe is the page's.
    this.#ui.find<SVGElement>("#green").style.pointerEvents = over
      ? "none"
      : "";
    // One of the balls that are left is in the hand.
    const spare = Array.from(
      { length: Math.max(0, ballsLeft - 1) },
      (_, index) => sprite("spare-ball", index * 44, 0, 0.5),
    );
    this.#ui.fill("#spare-balls", ...spare);
  }

  showHint(move: ShyMove): void {
    this.#hint = { move, isSet: true };
    this.#aim.choose(move);
  }

  /** The flight is the true one, breeze and all, and the only cross is its own. */
  showReviewed(
    { before, played, better }: ReviewedMove<ShyState, ShyMove>,
  ): { move: ShyMove; number: number } | undefined {
    const { camera } = this.#booth;
    this.#ball.drawGuide(camera, rules.trajectory(before, ...played), 1);
    const result = rules.play(before, played);
    const [thrown] = result.ok ? result.events : [];
    this.#marks.clear();
    if (thrown?.type === "thrown") this.#marks.add(camera, thrown);
    if (!better) return undefined;
    // The library's better throw may be at any coconut, and teaches nothing about this one.
    const hit = nearestHit(before, played);
    return { move: hit, number: aimedAt(before, this.#ring(hit)) + 1 };
  }

  async preview([power, angle]: ShyMove, motion: Motion): Promise<void> {
    const [fromPower, fromAngle] = this.#aim.move;
    await motion.tween(350, (progress) =>
      this.#aim.show([
        mix(fromPower, power, ease(progress)),
        mix(fromAngle, angle, ease(progress)),
      ]));
    await motion.hold(250);
  }

  async #actOut(event: ShyEvent, motion: Motion): Promise<void> {
    const booth = this.#booth;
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
        this.#marks.clear();
        await booth.moveTo(pitchOf(event), motion);
        return await booth.restock(event.coconuts, motion);
    }
  }

  /** Rings where a throw would land, and gives that place. */
  #ring(move: ShyMove): Landing {
    const { camera } = this.#booth;
    const conditions = {
      distance: camera.pitch.distance,
      breeze: this.#breeze,
    };
    const landing = rules.trajectory(conditions, ...move).at(-1)!;
    set(this.#hintRing, { transform: camera.at(landing), class: "shown" });
    return landing;
  }

  /** The guide is for still air. Allowing for the breeze is the game. */
  #showAim(): void {
    this.#hintRing.classList.remove("shown");
    const { camera } = this.#booth;
    const stillAir = { distance: camera.pitch.distance, breeze: 0 };
    const flight = rules.trajectory(stillAir, ...this.#aim.move);
    this.#ball.drawGuide(camera, flight, this.#guidedShare);
    this.#followHint();
  }

  /** "Press Throw" is good advice only while the sliders are where the hint put them. */
  #followHint(): void {
    if (!this.#hint) return;
    const { move, isSet: wasSet } = this.#hint;
    const isSet = this.#hint.isSet = String(move) === String(this.#aim.move);
    if (isSet) this.#ring(move);
    if (isSet === wasSet) return;
    const facts = { state: this.#player.state, move };
    this.#ui.messages.say(
      this.#ui.words.phrase(isSet ? "hint" : "aimMovedNotice", facts),
    );
  }
}

/** One part of what a throw did. */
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
