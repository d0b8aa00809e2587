/**
 * Defines every game's tag. `types.ts` has their contract with a page.
 *
 * @module
 */
import "./cheese_rolling/mod.ts";
import "./coconut_shy/mod.ts";
import "./milk_churns/mod.ts";
import "./mill_race/mod.ts";

export type * from "./types.ts";
