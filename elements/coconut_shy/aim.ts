// Choosing a throw: two sliders, which dragging and the arrow keys also move.
import * as rules from "@village-fete/games/coconut-shy";
import type { ShyMove } from "@village-fete/games/coconut-shy";
import { set } from "../_shared/frame/dom.ts";
import type { Player } from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { write } from "../_shared/frame/writing.ts";
import type { ShyWords } from "../_shared/words/game_types.ts";

const AIM_KEY = `${rules.ID}:aim`;
const FIRST_AIM = { power: 30, angle: 0 };

export class Aim {
  readonly #ui: GameUi<ShyWords>;
  readonly #player: Pick<Player<unknown>, "store">;
  readonly #power: HTMLInputElement;
  readonly #angle: HTMLInputElement;
  readonly #changed: () => void;

  constructor(
    ui: GameUi<ShyWords>,
    player: Pick<Player<unknown>, "store">,
    changed: () => void,
    release: () => void,
  ) {
    this.#ui = ui;
    this.#player = player;
    this.#power = set(ui.find("#power"), { ...rules.POWER_RANGE });
    this.#angle = set(ui.find("#angle"), { ...rules.ANGLE_RANGE });
    this.#changed = changed;
    for (const input of [this.#power, this.#angle]) {
      input.addEventListener("input", () => this.choose(this.move));
    }
    ui.onPress("#throw", release);

    // The aim is announced when the key is released, and not at each repeat. A focused slider announces itself.
    let isUnspoken = false;
    ui.root.addEventListener("keyup", () => {
      if (!isUnspoken) return;
      isUnspoken = false;
      ui.messages.mention(ui.words.phrase("aimSpoken", { move: this.move }));
    });
    ui.keys.bindArrows((across, down, { shiftKey }) => {
      const [power, angle] = this.move;
      isUnspoken = true;
      const steps = shiftKey ? 10 : 1;
      this.choose([
        power - down * steps * rules.POWER_RANGE.step,
        angle + across * steps * rules.ANGLE_RANGE.step,
      ]);
    });
    ui.keys.bind({ " ": release, enter: release });
  }

  get move(): ShyMove {
    return [this.#power.valueAsNumber, this.#angle.valueAsNumber];
  }

  /** Takes the player's aim, and remembers it. */
  choose(move: ShyMove): void {
    this.show(move);
    const [power, angle] = this.move;
    this.#player.store.write(AIM_KEY, JSON.stringify({ power, angle }));
  }

  /** Goes back to the aim that the player chose last. */
  recall(): void {
    const { power, angle } = {
      ...FIRST_AIM,
      ...this.#player.store.readFields(AIM_KEY),
    };
    this.show([power, angle]);
  }

  /** Shows an aim without storing it. The sliders force each value to be a number, in range and on a step. */
  show([power, angle]: ShyMove): void {
    this.#power.value = String(power);
    this.#angle.value = String(angle);
    const way = this.#ui.words.phrase("angleValue", { angle: this.move[1] });
    write(this.#angle, way, "aria-valuetext");
    this.#ui.showLine(
      "#power-value",
      this.#ui.words.figures(this.#power.value),
    );
    this.#ui.showLine("#angle-value", way);
    this.#changed();
  }
}
