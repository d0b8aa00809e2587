import type * as millRace from "@village-fete/games/mill-race";
import type { ScriptGlobal } from "../shell/types.ts";

declare const MillRace: ScriptGlobal<typeof millRace>;

/** The rules, from the script tag for `race.js`. */
export const rules = MillRace;
