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

export function setUpChase(
  ui: GameUi<HillWords>,
  player: Player<HillState, HillMove>,
  showNext: (action: HillMove | undefined) => void,
): { chase: Chase; recallMode(): void; showControls(): void } {
  const { words, messages } = ui;
  const tickBox = ui.find<HTMLInputElement>("#turn-by-turn");
  const chase = new Chase(player, {
    sleep: (ms, signal) => sleep(ui, ms, signal),
    showControls,
    showNext,
    showHintTaken: () => messages.say(words.phrase("hintTakenNotice")),
    refuse: (refusal, action) =>
      messages.refuse(words.phrase("refusal", refusalFacts(refusal, action))),
  });

  function recallMode(): void {
    const mode = player.store.read(MODE_KEY);
    if (mode) chase.isTurnByTurn = mode === "turns";
  }

  function showControls(): void {
    const { over, tick, lead } = player.state;
    const { isRunning, isTurnByTurn: turnByTurn, waitsForPresses } = chase;
    const verb = lead < 0 ? "finish" : tick ? "resume" : "start";
    const hasClock = !over && !waitsForPresses;
    messages.mute(isRunning);
    tickBox.checked = turnByTurn;
    ui.find("#prompt").hidden = !hasClock || isRunning;
    ui.showLine("#prompt p", words.phrase(`${verb}Prompt`));
    ui.showLine("#go span", words.phrase(`${verb}Button`));
    const pause = words.phrase(isRunning ? "pauseButton" : `${verb}Button`);
    ui.showLine("#pause", hasClock ? pause : undefined);
    ui.setFirstStep((touch) =>
      words.phrase("firstStep", { touch, turnByTurn })
    );
  }

  ui.onPress("#go", () => chase.toggle());
  ui.onPress("#pause", ({ detail }) => {
    // A double click on Resume should not pause again.
    if (detail < 2) chase.toggle();
  });
  chase.isTurnByTurn = prefersStillness(ui);
  tickBox.addEventListener("change", () => {
    player.store.write(MODE_KEY, tickBox.checked ? "turns" : "clock");
    chase.setMode(tickBox.checked);
  });
  return { chase, recallMode, showControls };
}
