// What `createLevel` and `start` say to a level that has junk in place of one part.
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { isBadInput } from "../../_shared/errors.ts";
import { JUNK } from "../../_shared/testing/results.ts";
import { FULL_GAMES } from "./plays.ts";

/** What messages call a part, where that is not its key. */
const NAMES: Record<string, string> = {
  capacities: "capacit(y|ies)",
  allowedOverPar: "turns allowed over par",
  tussocks: "tussocks?",
  tripTicks: "trip ticks",
  tickMs: "milliseconds in a tick",
  rounds: "rounds?",
  winAt: "coconuts needed to win",
};

/** `createLevel` works these out, and so does not read them. */
const WORKED_OUT = ["solution", "par"];

/** Whether a value that is junk for other parts is a sound one for this part. */
function isSound(part: string, value: unknown): boolean {
  if (part === "name") return typeof value === "string";
  if (part === "fill") return Array.isArray(value) && value.length === 3;
  if (part === "tussocks") return Array.isArray(value) && value.length === 0;
  return false;
}

/** The parts that may be `undefined`. */
const OPTIONAL = {
  createLevel: ["name", "fill", "allowedOverPar", "tickMs", "winAt"],
  start: ["par", "allowedOverPar", "tickMs", "winAt"],
};

for (const game of FULL_GAMES) {
  const level = game.generateLevel("fete", {});
  for (const call of ["createLevel", "start"] as const) {
    Deno.test(`${game.ID}: ${call}() names the part that is junk, and meets no bug`, () => {
      for (const part of Object.keys(level)) {
        const naming = new RegExp(
          `^Cannot use .* as the [^:]*\\b${NAMES[part] ?? part}\\b`,
        );
        for (const junk of JUNK.filter((value) => !isSound(part, value))) {
          const use = () => game[call]({ ...level, [part]: junk });
          if (call === "createLevel" && WORKED_OUT.includes(part)) {
            assertEquals(use(), level);
          } else if (junk === undefined && OPTIONAL[call].includes(part)) {
            assert(use());
          } else {
            const error = assertThrows(use, junk === null ? TypeError : Error);
            assert(isBadInput(error), `${part}: ${error}`);
            assertMatch(error.message, naming);
          }
        }
      }
    });
  }
}
