// What moves on a hill: the runner and the cheese.
import type { Square } from "@village-fete/games/cheese-rolling";
import { find, set } from "../shell/dom.ts";
import { hop, mix } from "../shell/motion.ts";
import { onSquare } from "./slope.ts";

/** What the runner is doing, apart from moving. */
export type Posture = "upright" | "sprawled" | "triumphant";

const runner = find("#runner", SVGGElement);
const body = find("#runner .body", SVGGElement);
const cheese = find("#cheese", SVGGElement);
const runnerDot = find("#runner-dot", SVGElement);
const cheeseDot = find("#cheese-dot", SVGElement);
const cheeseBody = find("#cheese .body", SVGElement);

export function between(from: Square, to: Square, progress: number): Square {
  return {
    lane: mix(from.lane, to.lane, progress),
    row: mix(from.row, to.row, progress),
  };
}

/** Puts the runner somewhere, `stride` of the way through a step. */
export function placeRunner(at: Square, stride = 0): void {
  const transform = onSquare(at);
  set(runner, { transform });
  set(runnerDot, { transform });
  const swing = Math.sin(stride * 2 * Math.PI);
  runner.style.setProperty("--swing", swing.toFixed(3));
  set(body, { transform: `translate(0 ${-7 * Math.abs(swing)})` });
}

/** Head over heels, and a quarter turn more to end flat on the grass. */
export function tumble(progress: number): void {
  const lift = -34 * hop(progress);
  set(body, {
    transform: `translate(0 ${lift}) rotate(${450 * progress} 0 -6)`,
  });
}

export function setPosture(posture: Posture): void {
  runner.dataset.posture = posture;
  cheese.classList.toggle("caught", posture === "triumphant");
  if (posture === "sprawled") tumble(1);
  else body.removeAttribute("transform");
}

/** Puts the cheese somewhere, `bounce` of the way from one row to the next. */
export function placeCheese(at: Square, bounce = 0): void {
  const transform = onSquare(at);
  set(cheese, { transform });
  set(cheeseDot, { transform });
  set(cheeseBody, {
    transform: `translate(0 ${-20 * hop(bounce)}) rotate(${at.row * 140})`,
  });
}
