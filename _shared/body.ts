// The inside of a save code: `<puzzle fields>-m<log>[-<extra>]`.
import { hexOf } from "./show.ts";

/** One part of a puzzle: text, or a whole number. */
export type Field = string | number;

/** A body in its three parts. */
export interface Body {
  /** The puzzle's fields, still written. */
  readonly puzzle: string;
  readonly log: string;
  /** A number that a save keeps, but that is no part of the puzzle. It is not written if 0. */
  readonly extra: number;
}

/** Well above the longest that any level needs. It keeps a padded code cheap to refuse. */
const LONGEST_PUZZLE = 10_000;

/** What comes between the puzzle and the log. */
export const LOG_MARK = "-m";

const LOG_AND_EXTRA = /^(?<log>[a-z\d]*)(?:-(?<extra>[1-9]\d*))?$/;

/** Joins the parts of a body. */
export function writeBody({ puzzle, log, extra }: Body): string {
  const body = puzzle + LOG_MARK + log;
  return extra === 0 ? body : `${body}-${extra}`;
}

/** Splits a body into its parts, if it has them. */
export function readBody(body: string): Body | undefined {
  const logAt = body.indexOf(LOG_MARK);
  if (logAt < 0 || logAt > LONGEST_PUZZLE) return undefined;
  const parts = LOG_AND_EXTRA.exec(body.slice(logAt + LOG_MARK.length))?.groups;
  const extra = Number(parts?.extra ?? 0);
  if (!parts || !Number.isSafeInteger(extra)) return undefined;
  return { puzzle: body.slice(0, logAt), log: parts.log!, extra };
}

/** Writes a puzzle's fields. */
export function writeFields(fields: readonly Field[]): string {
  return fields.map(writeField).join("-");
}

/** Reads a puzzle's fields. A part that is neither text nor a number gives `NaN`. */
export function readFields(puzzle: string): Field[] {
  return puzzle.split("-").map(readField);
}

function writeField(field: Field): string {
  if (typeof field === "number") return field < 0 ? `n${-field}` : `${field}`;
  return "t" + field.replace(/[^a-zA-Y\d]/g, (unit) => `Z${hexOf(unit)}`);
}

function readField(part: string): Field {
  if (part.startsWith("n")) return -Number(part.slice(1));
  if (!part.startsWith("t")) return Number(part);
  return part.slice(1).replace(
    /Z(.{4})/g,
    (_, hex) => String.fromCharCode(parseInt(hex, 16)),
  );
}
