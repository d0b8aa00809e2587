// Coconut Shy, as the element takes it.
import * as rules from "@village-fete/games/coconut-shy";
import type { Stall } from "../_shared/frame/types.ts";
import { keepBest, withKeptBest } from "./best.ts";
import controls from "./controls.html" with { type: "text" };
import scene from "./scene.html" with { type: "text" };
import sprites from "./sprites.svg" with { type: "text" };
import style from "./style.css" with { type: "text" };
import { ShyView } from "./view.ts";
import * as words from "./words.ts";

export const stall: Stall<rules.ShyState, rules.ShyMove, rules.ShyEvent> = {
  rules,
  words,
  scene,
  controls,
  sprites,
  style,
  createView: (host, player) => new ShyView(host, player),
  adopt: withKeptBest,
  credit: keepBest,
};
