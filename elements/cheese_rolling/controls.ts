// What starts and stops a chase: the prompt, the pause button and the choice of mode.
import * as rules from "@village-fete/games/cheese-rolling";
import type { HillMove, HillState } from "@village-fete/games/cheese-rolling";
import { refusalFacts } from "../_shared/frame/facts.ts";
import { prefersStillness, sleep } from "../_shared/frame/motion.ts";
import type { Player } from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import { Chase } from "./chase.ts";

const MODE_KEY = `${rules.ID}:mode`;

export class ChaseControls {
  readonly chase: Chase;
  readonly #ui: GameUi<HillWords>;
  readonly #player: Player<HillState, HillMove>;
  readonly #turnByTurn: HTMLInputElement;

  constructor(
    ui: GameUi<HillWords>,
    player: Player<HillState, HillMove>,
    showNext: (action: HillMove | undefined) => void,
  ) {
    this.#ui = ui;
    this.#player = player;
    const chase = this.chase = new Chase(player, {
      sleep: (ms, signal) => sleep(ui, ms, signal),
      showControls: () => this.show(),
      showNext,
      showHintTaken: () => ui.messages.say(ui.words.phrase("hintTakenNotice")),
      refuse: (refusal, action) =>
        ui.messages.refuse(
          ui.words.phrase("refusal", refusalFacts(refusal, action)),
        ),
    });
    ui.onPress("#go", () => chase.toggle());
    ui.onPress("#pause", ({ detail }) => {
      // A double click on Resume should not pause again.
      if (detail < 2) chase.toggle();
    });
    const tick = this.#turnByTurn = ui.find("#turn-by-turn");
    chase.isTurnByTurn = prefersStillness(ui);
    tick.addEventListener("change", () => {
      player.store.write(MODE_KEY, tick.checked ? "turns" : "clock");
      chase.setMode(tick.checked);
    });
  }

  recallMode(): void {
    const mode = this.#player.store.read(MODE_KEY);
    if (mode) this.chase.isTurnByTurn = mode === "turns";
  }

  show(): void {
    const ui = this.#ui;
    const { over, tick, lead } = this.#player.state;
    const { isRunning, isTurnByTurn: turnByTurn, waitsForPresses } = this.chase;
    const verb = lead < 0 ? "finish" : tick ? "resume" : "start";
    const hasClock = !over && !waitsForPresses;
    ui.messages.mute(isRunning);
    this.#turnByTurn.checked = turnByTurn;
    ui.find("#prompt").hidden = !hasClock || isRunning;
    ui.showLine("#prompt p", ui.words.phrase(`${verb}Prompt`));
    ui.showLine("#go span", ui.words.phrase(`${verb}Button`));
    const pause = ui.words.phrase(isRunning ? "pauseButton" : `${verb}Button`);
    ui.showLine("#pause", hasClock ? pause : undefined);
    ui.setFirstStep((touch) =>
      ui.words.phrase("firstStep", { touch, turnByTurn })
    );
  }
}
