// The crosses that show where balls went, to correct the next throw by.
import * as rules from "@village-fete/games/coconut-shy";
import { sprite } from "../_shared/frame/dom.ts";
import { clamp } from "../_shared/frame/motion.ts";
import type { Camera } from "./camera.ts";
import { endOf, type Throw } from "./misses.ts";

/** The cross of a very wide or high ball is kept within this part of the picture. */
const LIMITS = { left: 20, right: 580, top: 20 };

export function markOf(camera: Camera, thrown: Throw): SVGElement {
  const { x, y } = camera.project(endOf(camera.pitch, thrown));
  const { left, right, top } = LIMITS;
  return sprite("chalk-cross", clamp(x, left, right), Math.max(y, top));
}

/** A cross for every throw of the round that a game has reached. */
export function marksOfRound(
  camera: Camera,
  state: rules.ShyState,
): SVGElement[] {
  const replay = rules.playAll(
    rules.restart(state).state,
    rules.history(state),
  );
  const events = replay.ok ? replay.events : [];
  return events
    .slice(events.findLastIndex(({ type }) => type === "round-started") + 1)
    .flatMap((event) => event.type === "thrown" ? markOf(camera, event) : []);
}
