/**
 * Defines `<mill-race>`.
 *
 * @module
 */
import { defineElement } from "../_shared/element/define.ts";
import { stall } from "./stall.ts";

export type * from "../types.ts";

defineElement(stall);
