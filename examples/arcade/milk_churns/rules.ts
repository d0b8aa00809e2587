import type * as milkChurns from "@village-fete/games/milk-churns";
import type { ScriptGlobal } from "../shell/types.ts";

declare const MilkChurns: ScriptGlobal<typeof milkChurns>;

/** The rules, from the script tag for `churns.js`. */
export const rules = MilkChurns;
