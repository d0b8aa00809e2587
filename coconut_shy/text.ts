import { checkState } from "../_shared/checks.ts";
import { count } from "../_shared/words.ts";
import { ID } from "./constants.ts";
import type { Coconut, ShyState } from "./types.ts";

const FACES = { up: "(O)", wobbled: "(~)", down: "_" };
const COLUMN_WIDTH = 8;

/**
 * Draws the coconuts on their posts, above where each is in millimetres. `(O)`
 * is up, `(~)` has wobbled, and `_` is down.
 *
 * @example The heading
 * ```ts
 * import { start, toText } from "@village-fete/games/coconut-shy";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(toText(start("fete")), "Round 1, balls 5, down 0, best 0");
 * ```
 *
 * @param state The position.
 * @returns Lines of monospace text.
 */
export function toText(state: ShyState): string {
  checkState(ID, state);
  const line = (label: string, cell: (coconut: Coconut) => string): string =>
    [label, ...state.coconuts.map(cell)].map((text) =>
      text.padEnd(COLUMN_WIDTH)
    ).join("").trimEnd();
  const centred = (text: string): string => text.length > 1 ? text : ` ${text}`;
  const posts = [2, 1, 0, -1, -2, -3].map((level) =>
    line("", ({ height, status }) => {
      const top = Math.round(height / 100);
      return centred(level === top ? FACES[status] : level < top ? "|" : "");
    })
  );
  return [
    `Round ${state.round}, balls ${state.ballsLeft}, down ${state.down}, best ${state.best}`,
    `Distance ${state.distance}, breeze ${state.breeze}`,
    ...posts,
    line("along", ({ along }) => `${along}`),
    line("height", ({ height }) => `${height}`),
  ].join("\n");
}

/**
 * Puts the position in words, for screen readers and chat bots.
 *
 * @example The first round
 * ```ts
 * import { describe, start } from "@village-fete/games/coconut-shy";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(describe(start("fete")), "Round 1: 5 balls left, 0 coconuts down.");
 * ```
 *
 * @param state The position.
 * @returns A few sentences.
 */
export function describe(state: ShyState): string {
  checkState(ID, state);
  if (state.over) return `${state.outcome} Your best is ${state.best}.`;
  const aside = (amount: number): string =>
    `${Math.abs(amount)} ${amount < 0 ? "left" : "right"}`;
  const standing = state.coconuts
    .filter(({ status }) => status !== "down")
    .map(({ along, height, status }) =>
      `${aside(along)} at height ${height}${status === "up" ? "" : ", wobbled"}`
    );
  return [
    `Round ${state.round}: ${count(state.ballsLeft, "ball")} left,`,
    `${count(state.down, "coconut")} down.`,
    `The breeze is ${state.breeze ? aside(state.breeze) : "still"}.`,
    `Coconuts stand ${state.distance} millimetres away:`,
    `${standing.join("; ")}.`,
  ].join(" ");
}
