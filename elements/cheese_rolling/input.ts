// Keys, buttons and taps, turned into actions.
import * as rules from "@village-fete/games/cheese-rolling";
import type { HillMove } from "@village-fete/games/cheese-rolling";
import { pointIn } from "../_shared/frame/dom.ts";
import type { KeyMap } from "../_shared/frame/keys.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { Chase } from "./chase.ts";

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

export function listen(ui: GameUi, chase: Chase): void {
  for (const action of rules.ACTIONS) {
    ui.onPress(`#${action}`, () => chase.press(action));
  }

  // Held keys are tracked by `code`, since a key's name can change while it is down.
  const heldByPlace = new Map<string, HillMove>();
  const keys: KeyMap = { " ": () => chase.toggle(), p: () => chase.toggle() };
  for (const [key, action] of Object.entries(ACTION_KEYS)) {
    keys[key] = ({ code }) => {
      heldByPlace.set(code, action);
      chase.hold(action);
      chase.press(action);
    };
  }
  ui.keys.bind(keys);
  ui.root.addEventListener("keyup", ({ code }) => {
    const action = heldByPlace.get(code);
    if (action) chase.release(action);
  });

  ui.find<SVGSVGElement>("#hill").addEventListener("click", (event) => {
    const { x, y } = pointIn(ui.find("#runner"), event);
    if (Math.abs(x) > LANE_REACH) chase.press(x < 0 ? "left" : "right");
    else chase.press(y > LANE_REACH / 2 ? "down" : "stay");
  });
}
