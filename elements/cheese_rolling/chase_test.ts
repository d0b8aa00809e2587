import { assert, assertEquals } from "@std/assert";
import * as rules from "@village-fete/games/cheese-rolling";
import type { HillMove, HillState } from "@village-fete/games/cheese-rolling";
import { pick, seededDraw } from "../../_shared/random.ts";
import { Chase } from "./chase.ts";

/** A chase whose clock goes only when it is told to. */
function chaseFrom(state: HillState) {
  const player = {
    state,
    play(move: HillMove): rules.HillResult {
      const result = rules.step(player.state, move);
      player.state = result.state;
      return result;
    },
  };
  let wake = (): void => {};
  const chase = new Chase(player, {
    sleep: () => new Promise((resolve) => wake = resolve),
    showControls(): void {},
    showNext(): void {},
    showHintTaken(): void {},
    refuse(): void {},
  });
  async function pass(ticks: number): Promise<void> {
    for (; ticks > 0; ticks--) await Promise.resolve(wake());
  }
  return { chase, player, pass };
}

function sprawled(): HillState {
  const hill = { lanes: 3, rows: 20, path: Array(20).fill(0), tripTicks: 1 };
  const runner = { lane: 2, row: 9 };
  const tussocks = [{ lane: 2, row: 10 }];
  return rules.step(rules.start({ ...hill, runner, tussocks }), "down")
    .state;
}

Deno.test("hints that are followed make the best catch, in either mode and at any speed", async () => {
  const draw = seededDraw(rules.ID, "hints", 0);
  const upTo = (most: number) => draw(0, most);
  const begun = { upright: 0, sprawled: 0 };
  for (let game = 0; game < 120; game++) {
    const hill = rules.generateLevel(`${game}`, {
      tripTicks: 1 + game % 3,
      headStart: 14,
    });
    const { chase, player, pass } = chaseFrom(rules.start(hill));
    // Blundering leaves presses waiting, and the clock running.
    for (
      let presses = upTo(12);
      presses > 0 && !player.state.trippedFor;
      presses--
    ) {
      if (upTo(3) === 0) chase.setMode(!chase.isTurnByTurn);
      chase.press(pick(draw, rules.ACTIONS)!);
      await pass(upTo(2));
    }
    const best = rules.solve(player.state);
    if (!best?.length) continue;
    begun[player.state.trippedFor ? "sprawled" : "upright"]++;
    const { score } = rules.playAll(player.state, best).state;
    while (!player.state.over) {
      const hint = rules.hint(player.state);
      assert(hint, `Game ${game} was lost at ${rules.save(player.state)}`);
      chase.advise(hint);
      if (upTo(3) === 0) chase.setMode(!chase.isTurnByTurn);
      await pass(upTo(2));
      const resumes = !chase.isTurnByTurn && upTo(1) === 0;
      if (resumes) chase.toggle();
      else chase.press(hint);
      await pass(resumes ? 1 : upTo(3));
    }
    assertEquals(player.state.score, score);
  }
  assert(begun.upright > 20 && begun.sprawled > 5, JSON.stringify(begun));
});

Deno.test("a sprawled runner spends a wait at once, and saves a step", async () => {
  for (const [pressed, next] of [["stay", "down"], ["left", "left"]] as const) {
    const { chase, player, pass } = chaseFrom(sprawled());
    chase.press(pressed);
    await pass(2);
    assertEquals(rules.history(player.state).slice(1), ["stay", next]);
  }
});

Deno.test("a hint outlasts a refused step, and Resume then plays it", async () => {
  const { chase, player, pass } = chaseFrom(
    rules.step(sprawled(), "stay").state,
  );
  chase.setMode(true);
  chase.advise("left");
  chase.press("right");
  chase.setMode(false);
  chase.toggle();
  await pass(1);
  assertEquals(rules.history(player.state).slice(2), ["left"]);
});

Deno.test("a step against a hint replaces it, and the chase runs on", async () => {
  const { chase, player, pass } = chaseFrom(
    rules.step(sprawled(), "stay").state,
  );
  chase.advise("stay");
  chase.press("left");
  await pass(2);
  assertEquals(rules.history(player.state).slice(2), ["left", "down"]);
});

Deno.test("a press of the step that Resume has taken from a hint adds no second one", async () => {
  for (
    const [presses, played] of [
      [["left"], ["left", "down"]],
      [["left", "left"], ["left", "left"]],
      [["stay", "left"], ["left", "stay", "left"]],
    ] as const
  ) {
    const { chase, player, pass } = chaseFrom(
      rules.step(sprawled(), "stay").state,
    );
    chase.advise("left");
    chase.toggle();
    for (const action of presses) chase.press(action);
    await pass(played.length);
    assertEquals(rules.history(player.state).slice(2), [...played]);
  }
});
