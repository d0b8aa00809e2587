// The shy: aiming, and acting out each throw.
import type {
  ShyEvent,
  ShyMove,
  ShyState,
} from "@village-fete/games/coconut-shy";
import { find, set, sprite } from "../shell/dom.ts";
import { say } from "../shell/messages.ts";
import { ease, mix, type Motion } from "../shell/motion.ts";
import type { Cue, Player, View } from "../shell/types.ts";
import { Aim, describeAngle } from "./aim.ts";
import { drawGuide, drop, fly, readyBall } from "./ball.ts";
import { Booth } from "./booth.ts";
import { followDrags } from "./drag.ts";
import { clearMarks, mark, markRound, type Thrown, wayOff } from "./misses.ts";
import { pitchOf } from "./pitch.ts";
import { rules } from "./rules.ts";

/** How much of a flight the guide gives away in each round, the last for all later ones. The rest is judgement. */
const GUIDED_SHARES = [1, 0.93, 0.87];

type ShyCue = Cue<ShyState, ShyEvent>;

/** How long the last cross of a round stays up before the booth moves. */
const LAST_LOOK_MS = 1000;

const hintRing = find("#hint-ring", SVGGElement);

export class ShyView implements View<ShyState, ShyMove, ShyEvent> {
  readonly #booth = new Booth();
  readonly #aim: Aim;
  /** On the ball in the picture. */
  #breeze = 0;
  #guidedShare = 0;
  #inFlight = false;

  constructor(player: Player<ShyState, ShyMove, ShyEvent>) {
    const release = (): void => {
      // The next ball waits until its breeze is on show.
      if (this.#inFlight) say("One ball at a time.");
      else player.play(this.#aim.move);
    };
    this.#aim = new Aim(() => this.#showAim(), release);
    followDrags(this.#aim, release);
  }

  draw(state: ShyState): void {
    this.#booth.standAt(pitchOf(state));
    this.#booth.setUp(state.coconuts);
    const winAt = state.winAt ?? rules.WIN_AT;
    find("#goal", SVGTextElement).textContent = `Fell ${winAt} to win`;
    markRound(this.#booth.camera, state);
    this.#aim.recall();
    this.settle(state);
  }

  async animate(cue: ShyCue): Promise<void> {
    const { events: [thrown, ...effects], motion } = cue;
    if (thrown?.type !== "thrown") return;
    this.#inFlight = true;
    hintRing.classList.remove("shown");
    const { camera } = this.#booth;
    const flight = rules.trajectory(thrown, thrown.power, thrown.angle);
    const end = await fly(camera, flight, motion);
    mark(camera, thrown);
    const dropping = drop(camera, end, motion);
    // Each line adds to the last, so that a new round does not wipe out a miss.
    const lines: string[] = [];
    for (const effect of effects) {
      const line = lineFor(effect, thrown, cue.before);
      if (line) lines.push(line);
      cue.say(lines.join(" "));
      await this.#actOut(effect, motion);
    }
    await dropping;
  }

  landmark(): Element {
    return find("#posts", SVGGElement);
  }

  settle({ round, breeze, ballsLeft, over }: ShyState): void {
    this.#inFlight = false;
    this.#breeze = breeze;
    this.#guidedShare = GUIDED_SHARES[round - 1] ?? GUIDED_SHARES.at(-1)!;
    this.#booth.showBreeze(breeze);
    this.#showAim();
    readyBall(this.#booth.camera, !over);
    // One of the balls that are left is in the hand.
    const spare = Array.from(
      { length: Math.max(0, ballsLeft - 1) },
      (_, index) => sprite("wooden-ball", index * 44, 0, 0.5),
    );
    find("#spare-balls", SVGGElement).replaceChildren(...spare);
  }

  showHint(move: ShyMove): string {
    this.#aim.choose(move);
    const { camera } = this.#booth;
    const conditions = {
      distance: camera.pitch.distance,
      breeze: this.#breeze,
    };
    const landing = rules.trajectory(conditions, ...move).at(-1)!;
    set(hintRing, { transform: camera.at(landing), class: "shown" });
    return `throw now, at power ${move[0]}, ${describeAngle(move[1])}.`;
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
        clearMarks();
        await booth.moveTo(pitchOf(event), motion);
        return await booth.restock(event.coconuts, motion);
    }
  }

  /** The guide is for still air. Allowing for the breeze is the game. */
  #showAim(): void {
    hintRing.classList.remove("shown");
    const { camera } = this.#booth;
    const stillAir = { distance: camera.pitch.distance, breeze: 0 };
    const flight = rules.trajectory(stillAir, ...this.#aim.move);
    drawGuide(camera, flight, this.#guidedShare);
  }
}

function lineFor(
  event: ShyEvent,
  thrown: Thrown,
  { coconuts }: ShyState,
): string | undefined {
  switch (event.type) {
    case "missed":
      return `Missed, ${wayOff(thrown, coconuts)}.`;
    case "wobbled":
      return `It wobbles! A little ${wayOff(thrown, coconuts)}.`;
    case "knocked-off":
      return event.by === "hit" ? "A clean hit!" : "Wobbled twice, it falls!";
    case "bonus-ball":
      return "The whole row! Have a bonus ball.";
    case "round-started":
      return `Round ${event.round} is at ${event.distance / 1000} m.`;
  }
}
