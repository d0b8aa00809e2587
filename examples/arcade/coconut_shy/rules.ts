import type * as coconutShy from "@village-fete/games/coconut-shy";
import type { ScriptGlobal } from "../shell/types.ts";

declare const CoconutShy: ScriptGlobal<typeof coconutShy>;

/** The rules, from the script tag for `shy.js`. */
export const rules = CoconutShy;
