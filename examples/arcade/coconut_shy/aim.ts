// Choosing a throw: two sliders, which dragging and the arrow keys also move.
import type { ShyMove, ShyRange } from "@village-fete/games/coconut-shy";
import { find, onPress, set } from "../shell/dom.ts";
import { onKeys } from "../shell/keys.ts";
import { readFields, write } from "../shell/saves/storage.ts";
import { rules } from "./rules.ts";

const AIM_KEY = `${rules.ID}:aim`;
const FIRST_AIM = { power: 30, angle: 0 };

export class Aim {
  readonly #power = slider("#power", rules.POWER_RANGE);
  readonly #angle = slider("#angle", rules.ANGLE_RANGE);
  readonly #changed: () => void;

  constructor(changed: () => void, release: () => void) {
    this.#changed = changed;
    for (const input of [this.#power, this.#angle]) {
      input.addEventListener("input", () => this.choose(this.move));
    }
    onPress("#throw", release);

    const nudge = (up: number, right: number) => (event: KeyboardEvent) => {
      const [power, angle] = this.move;
      const steps = event.shiftKey ? 10 : 1;
      this.choose([
        power + up * steps * rules.POWER_RANGE.step,
        angle + right * steps * rules.ANGLE_RANGE.step,
      ]);
    };
    onKeys({
      arrowup: nudge(1, 0),
      arrowdown: nudge(-1, 0),
      arrowleft: nudge(0, -1),
      arrowright: nudge(0, 1),
    }, { repeats: true });
    onKeys({ " ": release, enter: release });
  }

  get move(): ShyMove {
    return [this.#power.valueAsNumber, this.#angle.valueAsNumber];
  }

  /** Takes the player's aim, and remembers it. */
  choose(move: ShyMove): void {
    this.show(move);
    const [power, angle] = this.move;
    write(AIM_KEY, JSON.stringify({ power, angle }));
  }

  /** Goes back to the aim that the player chose last. */
  recall(): void {
    const { power, angle } = { ...FIRST_AIM, ...readFields(AIM_KEY) };
    this.show([power, angle]);
  }

  /** The sliders keep each value a number, in range and on a step. */
  show([power, angle]: ShyMove): void {
    this.#power.value = String(power);
    this.#angle.value = String(angle);
    const heading = describeAngle(this.#angle.valueAsNumber);
    set(this.#angle, { "aria-valuetext": heading });
    find("#power-value", HTMLElement).textContent = this.#power.value;
    find("#angle-value", HTMLElement).textContent = heading;
    this.#changed();
  }
}

export function describeAngle(angle: number): string {
  if (angle === 0) return "straight";
  return `${Math.abs(angle).toFixed(1)}° ${angle < 0 ? "left" : "right"}`;
}

function slider(
  selector: string,
  range: ShyRange,
): HTMLInputElement {
  const input = find(selector, HTMLInputElement);
  set(input, { ...range });
  return input;
}
