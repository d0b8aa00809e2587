// The shy: aiming, and acting out each throw.
import type {
  ShyEvent,
  ShyMove,
  ShyState,
} from "@village-fete/games/coconut-shy";
import { find, sprite } from "../shell/dom.ts";
import { say } from "../shell/messages.ts";
import { ease, mix, type Motion } from "../shell/motion.ts";
import type { Player, View } from "../shell/types.ts";
import { Aim, describeAngle } from "./aim.ts";
import { drawGuide, drop, fly, readyBall } from "./ball.ts";
import { Booth } from "./booth.ts";
import { rules } from "./rules.ts";

/** How much of a flight the guide gives away in each round. The rest is judgement. */
const GUIDED_SHARES = [1, 0.93, 0.87];

export class ShyView implements View<ShyState, ShyMove, ShyEvent> {
  readonly #booth = new Booth();
  readonly #aim: Aim;
  /** To the posts in the picture. */
  #distance = 0;
  #guidedShare = 0;
  #inFlight = false;

  constructor(player: Player<ShyState, ShyMove, ShyEvent>) {
    this.#aim = new Aim(() => this.#showAim(), () => {
      // The next ball waits until its breeze is on show.
      if (!this.#inFlight) player.play(this.#aim.move);
    });
  }

  draw({ distance, coconuts }: ShyState): void {
    this.#booth.standAt(distance);
    this.#booth.setUp(coconuts);
  }

  async animate(events: readonly ShyEvent[], motion: Motion): Promise<void> {
    const [thrown, ...effects] = events;
    if (thrown?.type !== "thrown") return;
    this.#inFlight = true;
    const flight = rules.trajectory(thrown, thrown.power, thrown.angle);
    const end = await fly(flight, motion);
    this.#booth.mark(thrown.landing);
    const dropping = drop(end, motion);
    for (const effect of effects) await this.#actOut(effect, motion);
    await dropping;
  }

  settle({ round, distance, breeze, ballsLeft, over }: ShyState): void {
    this.#inFlight = false;
    this.#distance = distance;
    this.#guidedShare = GUIDED_SHARES[round - 1] ?? 0;
    this.#booth.showBreeze(breeze);
    this.#aim.set(this.#aim.move);
    readyBall(!over);
    // One of the balls that are left is in the hand.
    const spare = Array.from(
      { length: Math.max(0, ballsLeft - 1) },
      (_, index) => sprite("wooden-ball", index * 44, 0, 0.5),
    );
    find("#spare-balls", SVGGElement).replaceChildren(...spare);
  }

  showHint(move: ShyMove): string {
    this.#aim.set(move);
    return `throw now, at power ${move[0]}, ${describeAngle(move[1])}.`;
  }

  async preview([power, angle]: ShyMove, motion: Motion): Promise<void> {
    const [fromPower, fromAngle] = this.#aim.move;
    await motion.tween(350, (progress) =>
      this.#aim.set([
        mix(fromPower, power, ease(progress)),
        mix(fromAngle, angle, ease(progress)),
      ]));
    await motion.hold(250);
  }

  async #actOut(event: ShyEvent, motion: Motion): Promise<void> {
    const booth = this.#booth;
    switch (event.type) {
      case "missed":
        return say("Missed.");
      case "wobbled":
        say("It wobbles! One more touch will do it.");
        return await booth.wobble(event.index, motion);
      case "knocked-off":
        say(event.by === "hit" ? "A clean hit!" : "Wobbled twice, it falls!");
        return await booth.knockOff(event.index, motion);
      case "bonus-ball":
        say("The whole row! Have a bonus ball.");
        await motion.hold(400);
        return await booth.restock(event.coconuts, motion);
      case "round-started":
        await motion.hold(500);
        say(
          `Round ${event.round}: the posts are ${
            event.distance / 1000
          } m away.`,
        );
        await booth.moveTo(event.distance, motion);
        return await booth.restock(event.coconuts, motion);
    }
  }

  /** The guide is for still air. Allowing for the breeze is the game. */
  #showAim(): void {
    const stillAir = { distance: this.#distance, breeze: 0 };
    const flight = rules.trajectory(stillAir, ...this.#aim.move);
    drawGuide(flight, this.#guidedShare);
  }
}
