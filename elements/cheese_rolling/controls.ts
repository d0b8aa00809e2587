// What starts and stops a chase: the prompt, the pause button and the choice of mode.
import * as rules from "@village-fete/games/cheese-rolling";
import type { HillMove, HillState } from "@village-fete/games/cheese-rolling";
import { refusalFacts } from "../_shared/frame/facts.ts";
import type { Host } from "../_shared/frame/host.ts";
import { prefersStillness, sleep } from "../_shared/frame/motion.ts";
import type { Player } from "../_shared/frame/types.ts";
import type { HillWords } from "../_shared/words/game_types.ts";
import type { Phrasebook } from "../_shared/words/phrasebook.ts";
import { Chase } from "./chase.ts";

const MODE_KEY = `${rules.ID}:mode`;

export class ChaseControls {
  readonly chase: Chase;
  readonly #host: Host;
  readonly #player: Player<HillState, HillMove>;
  readonly #words: Phrasebook<HillWords>;
  readonly #turnByTurn: HTMLInputElement;

  constructor(
    host: Host,
    player: Player<HillState, HillMove>,
    words: Phrasebook<HillWords>,
    showNext: (action: HillMove | undefined) => void,
  ) {
    this.#host = host;
    this.#player = player;
    this.#words = words;
    const chase = this.chase = new Chase(player, {
      sleep: (ms, signal) => sleep(host, ms, signal),
      showControls: () => this.show(),
      showNext,
      showHintTaken: () => host.voice.say(words.phrase("hintTakenNotice")),
      refuse: (refusal, action) =>
        host.voice.refuse(
          words.phrase("refusal", refusalFacts(refusal, action)),
        ),
    });
    host.onPress("#go", () => chase.toggle());
    host.onPress("#pause", ({ detail }) => {
      // A double click on Resume should not pause again.
      if (detail < 2) chase.toggle();
    });
    const tick = this.#turnByTurn = host.find(
      "#turn-by-turn",
      HTMLInputElement,
    );
    chase.isTurnByTurn = prefersStillness(host);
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
    const host = this.#host;
    const words = this.#words;
    const { over, tick, lead } = this.#player.state;
    const { isRunning, isTurnByTurn: turnByTurn, waitsForPresses } = this.chase;
    const verb = lead < 0 ? "finish" : tick ? "resume" : "start";
    const hasClock = !over && !waitsForPresses;
    host.voice.mute(isRunning);
    this.#turnByTurn.checked = turnByTurn;
    host.find("#prompt", HTMLElement).hidden = !hasClock || isRunning;
    host.showLine("#prompt p", words.phrase(`${verb}Prompt`));
    host.showLine("#go span", words.phrase(`${verb}Button`));
    const pause = words.phrase(isRunning ? "pauseButton" : `${verb}Button`);
    host.showLine("#pause", hasClock ? pause : undefined);
    host.setFirstStep((touch) =>
      words.phrase("firstStep", { touch, turnByTurn })
    );
  }
}
