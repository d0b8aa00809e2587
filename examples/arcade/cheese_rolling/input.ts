// Keys, buttons and taps, turned into actions.
import type { HillMove } from "@village-fete/games/cheese-rolling";
import { find, onPress, pointIn } from "../shell/dom.ts";
import { type KeyMap, onKeys } from "../shell/keys.ts";
import type { Chase } from "./chase.ts";
import { rules } from "./rules.ts";

const ACTION_KEYS: Record<string, HillMove> = {
  arrowleft: "left",
  arrowright: "right",
  arrowdown: "down",
  arrowup: "stay",
  a: "left",
  d: "right",
  s: "down",
  w: "stay",
};

/** A tap within this distance of the runner's lane means up or down, not sideways. */
const LANE_REACH = 40;

export function listen(chase: Chase): void {
  for (const action of rules.ACTIONS) {
    onPress(`#${action}`, () => chase.press(action));
  }

  // By place, since a key's name can change while it is down.
  const heldByPlace = new Map<string, HillMove>();
  const keys: KeyMap = { " ": () => chase.toggle(), p: () => chase.toggle() };
  for (const [key, action] of Object.entries(ACTION_KEYS)) {
    keys[key] = ({ code }) => {
      heldByPlace.set(code, action);
      chase.hold(action);
      chase.press(action);
    };
  }
  onKeys(keys);
  document.addEventListener("keyup", ({ code }) => {
    const action = heldByPlace.get(code);
    if (action) chase.release(action);
  });

  find("#hill", SVGSVGElement).addEventListener("click", (event) => {
    const { x, y } = pointIn(find("#runner", SVGGElement), event);
    if (Math.abs(x) > LANE_REACH) chase.press(x < 0 ? "left" : "right");
    else chase.press(y > LANE_REACH / 2 ? "down" : "stay");
  });
}
