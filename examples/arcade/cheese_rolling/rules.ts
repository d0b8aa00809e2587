import type * as cheeseRolling from "@village-fete/games/cheese-rolling";
import type { ScriptGlobal } from "../shell/types.ts";

declare const CheeseRolling: ScriptGlobal<typeof cheeseRolling>;

/** The rules, from the script tag for `hill.js`. */
export const rules = CheeseRolling;
