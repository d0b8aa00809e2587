/**
 * Defines `<cheese-rolling>`.
 *
 * @module
 */
import { defineElement } from "../_shared/element/define.ts";
import { definition } from "./definition.ts";

export type * from "../types.ts";

defineElement(definition);
