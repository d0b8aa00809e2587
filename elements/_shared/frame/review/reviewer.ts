// Stepping through a finished game. It stores nothing.
import type { GameState } from "../../progress/rules.ts";
import type { FrameParts } from "../stage.ts";
import { openPanel, showStep } from "./panel.ts";
import { Replay } from "./replay.ts";
import { explainStep } from "./text.ts";

/** Sets up the review. The returned function gives the position under review, or `undefined` if none is open. */
export function offerReview(frame: FrameParts): () => GameState | undefined {
  const { ui, session, stage, words } = frame;
  /** This is absent while no review is open. */
  let replay: Replay | undefined;
  let step = 0;

  function open(): void {
    replay = new Replay(session.rules, session.state);
    ui.messages.say("");
    ui.lock(true);
    showOverview(replay);
    ui.find("#review-forward").focus({ preventScroll: true });
    // A player has come to see the first mistake, and a spectator the whole game.
    goTo(frame.isReadonly ? 0 : replay.mistakes?.[0]?.index ?? 0);
    // The heading comes last, since large text can make the whole taller than the screen.
    for (const part of ["#review-text", "#review-heading"]) {
      stage.afterwards(() =>
        ui.find(part).scrollIntoView({ block: "nearest" })
      );
    }
  }

  function showOverview(replay: Replay): void {
    const mistakes = replay.mistakes?.length ?? null;
    const facts = { mistakes, cost: replay.costAfter(-1) };
    const overview = words.phrase("reviewOverview", facts);
    ui.showLine("#review-overview", replay.isJudged ? overview : undefined);
    openPanel(ui, replay);
  }

  function goToNextMistake(): void {
    if (replay && !replay.isJudged) {
      replay.judge();
      showOverview(replay);
    }
    goTo(replay?.mistakeAfter(step));
  }

  function goTo(next: number | undefined): void {
    if (!replay || next === undefined || next < 0) return;
    stage.show(replay.positionAt(step = next), "review");
    stage.afterwards(explanationOf(replay, step));
  }

  /** Animates the next move. The panel goes on describing that move until the animation ends. */
  function forward(): void {
    if (!replay || step === replay.moves.length) return;
    const before = replay.positionAt(step);
    const result = session.rules.play(before, replay.moves[step]);
    if (!result.ok) return;
    stage.show(before, "review");
    stage.run(explanationOf(replay, step++));
    stage.perform(before, result, "review");
    stage.afterwards(explanationOf(replay, step));
  }

  function explanationOf(replay: Replay, step: number): () => void {
    return () => {
      ui.messages.say("");
      showStep(ui, step, explainStep(frame, replay, step));
    };
  }

  function close(): void {
    session.redraw();
    ui.focusStage();
  }

  const back = (): void => goTo(step - 1);
  const slider = ui.find<HTMLInputElement>("#review-step");
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  ui.onPress("#review-open", open);
  ui.onPress("#review-back", back);
  ui.onPress("#review-forward", forward);
  ui.onPress("#review-close", close);
  ui.onPress("#review-losing", () => goTo(replay?.losingStep));
  ui.onPress("#review-mistake", goToNextMistake);
  ui.keys.bind({ arrowleft: back, arrowright: forward, escape: close }, {
    repeats: true,
    when: () => replay !== undefined,
  });
  session.on("opened", () => {
    replay = undefined;
    ui.root.classList.remove("reviewing");
  }, { signal: ui.signal });
  return () => replay?.positionAt(step);
}
