/**
 * Defines `<mill-race>`.
 *
 * @module
 */
import { defineElement } from "../_shared/define.ts";
import { stall } from "./stall.ts";

export type * from "../types.ts";

defineElement(stall);
