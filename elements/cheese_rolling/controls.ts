// What starts and stops a chase: the prompt, the pause button and the choice of mode.
import * as rules from "@village-fete/games/cheese-rolling";
import type { HillMove, HillState } from "@village-fete/games/cheese-rolling";
import { refusalFacts } from "../_shared/frame/facts.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { prefersStillness, sleep } from "../_shared/frame/motion.ts";
import type { Player } from "../_shared/frame/types.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import type { Phrasebook } from "../_shared/words/phrasebook.ts";
import { Chase } from "./chase.ts";

const MODE_KEY = `${rules.ID}:mode`;

export class ChaseControls {
  readonly chase: Chase;
  readonly #ui: GameUi;
  readonly #player: Player<HillState, HillMove>;
  readonly #words: Phrasebook<HillWords>;
  readonly #turnByTurn: HTMLInputElement;

  constructor(
    ui: GameUi,
    player: Player<HillState, HillMove>,
    words: Phrasebook<HillWords>,
    showNext: (action: HillMove | undefined) => void,
  ) {
    this.#ui = ui;
    this.#player = player;
    this.#words = words;
    const chase = this.chase = new Chase(player, {
      sleep: (ms, signal) => sleep(ui, ms, signal),
      showControls: () => this.show(),
      showNext,
      showHintTaken: () => ui.messages.say(words.phrase("hintTakenNotice")),
      refuse: (refusal, action) =>
        ui.messages.refuse(
          words.phrase("refusal", refusalFacts(refusal, action)),
        ),
    });
    ui.onPress("#go", () => chase.toggle());
    ui.onPress("#pause", ({ detail }) => {
      // A double click on Resume should not pause again.
      if (detail < 2) chase.toggle();
    });
    const tick = this.#turnByTurn = ui.find(
      "#turn-by-turn",
      HTMLInputElement,
    );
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
    const words = this.#words;
    const { over, tick, lead } = this.#player.state;
    const { isRunning, isTurnByTurn: turnByTurn, waitsForPresses } = this.chase;
    const verb = lead < 0 ? "finish" : tick ? "resume" : "start";
    const hasClock = !over && !waitsForPresses;
    ui.messages.mute(isRunning);
    this.#turnByTurn.checked = turnByTurn;
    ui.find("#prompt", HTMLElement).hidden = !hasClock || isRunning;
    ui.showLine("#prompt p", words.phrase(`${verb}Prompt`));
    ui.showLine("#go span", words.phrase(`${verb}Button`));
    const pause = words.phrase(isRunning ? "pauseButton" : `${verb}Button`);
    ui.showLine("#pause", hasClock ? pause : undefined);
    ui.setFirstStep((touch) =>
      words.phrase("firstStep", { touch, turnByTurn })
    );
  }
}
