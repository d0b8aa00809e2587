// The shared parser and replay, on a toy game: count up to a goal, by typing "u".
import { assertEquals, assertThrows } from "@std/assert";
import { checkWhole } from "./checks.ts";
import { type Codec, loadWith, saveWith, verifyWith } from "./codes.ts";
import { seal } from "./envelope.ts";
import type { Logged } from "./log.ts";
import { accept, acceptRestart, refuse, refuseIfOver } from "./moves.ts";
import { accepted, assertFails } from "./testing/results.ts";

const ID = "mill-race";

interface Counting extends Logged {
  readonly goal: number;
}

function toy() {
  const calls = { starts: 0, reads: 0 };
  const begin = (goal: number): Counting => ({
    game: ID,
    phase: "playing",
    over: false,
    score: 0,
    outcome: null,
    log: "",
    goal,
  });
  const codec: Codec<Counting, string> = {
    id: ID,
    moves: {
      width: 1,
      write: (move) => move,
      read: (move) => (calls.reads++, move),
    },
    puzzleFields: ({ goal }) => ({ version: 1, fields: [goal] }),
    start({ fields }) {
      calls.starts++;
      return begin(checkWhole("goal", fields[0], -9, 9));
    },
    restart: ({ goal }) => acceptRestart(begin(goal)),
    play(state, move) {
      if (move !== "u") return refuse(state, "unknown-action", "Type u.");
      const next = { ...state, log: state.log + move };
      const ending = next.log.length === state.goal
        ? { phase: "won", outcome: "Done." } as const
        : undefined;
      return refuseIfOver(ID, state) ?? accept(codec.moves, next, [], ending);
    },
  };
  return { codec, calls, begin };
}

Deno.test("loadWith() reads no move after an illegal one, however long the code", () => {
  const { codec, calls } = toy();
  const padded = seal(ID, 1, `3-m${"u".repeat(999_000)}`);
  assertFails(
    loadWith(codec, padded),
    "illegal-move",
    "Move 4 of the code is illegal. The game is over.",
  );
  assertEquals(calls.reads, 4);
});

Deno.test("loadWith() starts no puzzle whose fields are longer than any level's", () => {
  const { codec, calls } = toy();
  assertFails(
    loadWith(codec, seal(ID, 1, `${"3-".repeat(5001)}m`)),
    "malformed",
    "missing, extra or misspelt",
  );
  assertEquals(calls.starts, 0);
});

Deno.test("verifyWith() never starts the puzzle that a code states, and so never searches", () => {
  const { codec, calls, begin } = toy();
  accepted(verifyWith(codec, begin(3), seal(ID, 1, "3-muuu")));
  assertFails(
    verifyWith(codec, begin(3), seal(ID, 1, "4-muuuu")),
    "wrong-puzzle",
    "different puzzle",
  );
  assertFails(
    verifyWith(codec, begin(3), seal(ID, 2, "3-muuu")),
    "wrong-puzzle",
    "different puzzle",
  );
  assertFails(
    verifyWith(codec, begin(3), seal(ID, 1, "3-muuu-7")),
    "malformed",
    "extra",
  );
  assertEquals(calls.starts, 0);
});

Deno.test("loadWith() blames the code for a bad puzzle, and never for a bug", () => {
  const { codec } = toy();
  assertFails(
    loadWith(codec, seal(ID, 1, "10-m")),
    "malformed",
    "impossible. Cannot use 10 as the goal",
  );
  for (const Bug of [TypeError, RangeError]) {
    const start = () => {
      throw new Bug("a bug");
    };
    assertThrows(
      () => loadWith({ ...codec, start }, seal(ID, 1, "3-m")),
      Bug,
      "a bug",
    );
  }
});

Deno.test("a negative field has one spelling", () => {
  const { codec, begin } = toy();
  assertEquals(saveWith(codec, begin(-4)), seal(ID, 1, "n4-m"));
  assertEquals(loadWith(codec, seal(ID, 1, "n4-m")), {
    ok: true,
    state: begin(-4),
  });
  for (const field of ["n0", "n04", "n"]) {
    assertFails(
      loadWith(codec, seal(ID, 1, `${field}-m`)),
      "malformed",
      "misspelt",
    );
  }
});
