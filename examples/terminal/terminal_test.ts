import {
  assert,
  assertEquals,
  assertStrictEquals,
  assertStringIncludes,
} from "@std/assert";
import { GAMES, getGame, milkChurns, millRace } from "@village-fete/games";
import { printable } from "../printable.ts";
import { readOptions } from "./options.ts";
import { greet, respond } from "./session.ts";

const read = (...args: string[]) =>
  readOptions(args, new Date("2026-12-25T12:00Z"));

for (const game of Object.values(GAMES)) {
  Deno.test(`${game.ID} is won by typing what hint says, and save, restart and --code work`, () => {
    const puzzle = game.create({ seed: "fete" });
    let reply = { state: puzzle, text: greet(puzzle) };
    assertStringIncludes(reply.text, game.toText(puzzle));
    for (const _ of game.solve(puzzle)!) {
      reply = respond(
        reply.state,
        respond(reply.state, "hint")!.text.replace("Try:", ""),
      )!;
    }
    const { state, text } = reply;
    assertEquals(state.phase, "won");
    assertStringIncludes(text, state.outcome!);
    assertStringIncludes(respond(state, "hint")!.text, "No move helps");
    assertEquals(read("--code", respond(state, "save")!.text), { state });
    assertEquals(respond(state, " Restart ")!.state, puzzle);
  });

  Deno.test(`${game.ID} starts at a grade or from its code, and is told in the library's words`, () => {
    const full = getGame(game.ID);
    const puzzle = game.create({ seed: "2026-12-25", grade: 4 });
    assertEquals(read(game.ID, "--grade", "4"), { state: puzzle });
    assertEquals(read("--code", `Try this: ${game.puzzleCode(puzzle)}!`), {
      state: puzzle,
    });
    for (const words of [full.RULES, game.describe(puzzle)]) {
      assertStringIncludes(greet(puzzle), words);
    }

    const move = game.hint(puzzle)!;
    const { state, text } = respond(puzzle, [move].flat().join(" "))!;
    for (
      const words of [
        full.narrate(puzzle, move),
        game.toText(state),
        game.describe(state),
      ]
    ) {
      assertStringIncludes(text, words);
    }
    assertStringIncludes(respond(state, "review")!.text, "No mistakes.");
  });

  Deno.test(`${game.ID} answers a typing mistake with a message and the same state`, () => {
    const puzzle = game.create({ seed: "fete" });
    for (
      const line of ["hnit", "999", "1 x", "1 2 3", "999 999", ",", "0x1 0"]
    ) {
      const { state, text } = respond(puzzle, line)!;
      assertStrictEquals(state, puzzle);
      assertStringIncludes(text, "Try again");
    }
  });
}

Deno.test("respond() reads a pair however it is typed, and stops at quit or exit", () => {
  const state = milkChurns.start(1);
  for (const line of ["0 1", "0,1", " [0, 1]\r", "(0\t1)"]) {
    assertEquals(
      respond(state, line)!.state,
      milkChurns.pour(state, 0, 1).state,
    );
  }
  assertEquals(respond(state, "quit"), undefined);
  assertEquals(respond(state, "exit"), undefined);
});

Deno.test("respond() shows how to type a move, when a line has too few or too many words", () => {
  assertEquals(
    respond(milkChurns.start(1), "pour")!.text,
    'Type a command or one move, such as "0 1", not "pour". Try again, or type help.',
  );
  assertStringIncludes(
    respond(GAMES["cheese-rolling"].create({ seed: 1 }), "down down")!.text,
    'not "down down".',
  );
  assertStringIncludes(respond(milkChurns.start(1), "1 0")!.text, "is empty");
});

Deno.test("undo takes a pour back, and says when it cannot", () => {
  const fresh = milkChurns.start(1);
  const { state, text } = respond(respond(fresh, "0 1")!.state, "undo")!;
  assertEquals(state, fresh);
  assertStringIncludes(text, milkChurns.toText(fresh));
  assertEquals(respond(fresh, "undo")!.text, "There is no pour to undo.");

  const race = millRace.start("fete");
  assertEquals(respond(race, "undo"), {
    state: race,
    text: "Mill Race has no undo. Try: restart",
  });
});

Deno.test("readOptions() starts today's puzzle, or the seed and level given", () => {
  assertEquals(read("mill-race"), { state: millRace.start("2026-12-25") });
  assertEquals(read("Mill", "Race", "--seed", "7", "--level=3"), {
    state: millRace.start(7, 3),
  });
});

Deno.test("readOptions() names what is wrong", () => {
  const code = millRace.save(millRace.start(1));
  for (
    const [cause, ...args] of [
      ["Name a game"],
      ['no game "tombola"', "tombola", "--code", code],
      ["--sede", "mill-race", "--sede", "1"],
      ["from 1 to 5", "mill-race", "--level", "9"],
      ['not "two"', "mill-race", "--level", "two"],
      ["as the seed", "mill-race", "--seed", ""],
      ["cut short", "--code", code.slice(0, -1)],
      ['not "coconut-shy"', "coconut-shy", "--code", code],
      ["leave out --seed", "--code", code, "--seed", "1"],
      ["and --grade", "--code", code, "--grade", "1"],
      ["from 1 to 7", "mill-race", "--grade", "8"],
      [
        'grade must be a whole number, not "hard"',
        "mill-race",
        "--grade",
        "hard",
      ],
      ["when a grade is given", "mill-race", "--grade", "1", "--level", "1"],
    ]
  ) {
    const options = read(...args);
    assert("message" in options && options.exitCode === 2);
    assertStringIncludes(options.message, cause!);
  }
});

Deno.test("review lists each mistake with its cost and a better move", () => {
  const { state } = milkChurns.playAll(milkChurns.start(1), [[0, 2]]);
  assertEquals(
    respond(state, "review")!.text,
    'The best possible score was 1. You can still score 0.\nMove 1, "0 2", cost 1. Better: 0 1',
  );

  const level = milkChurns.createLevel({
    capacities: [4, 4, 4],
    fill: [1, 2, 1],
    target: 3,
  })!;
  assertStringIncludes(
    respond(milkChurns.pour(milkChurns.start(level), 0, 2).state, "review")!
      .text,
    'You are at a dead end.\nMove 1, "0 2", led to a dead end, and put the win out of reach.',
  );
});

Deno.test("respond() gets to the end of a line that is made to slow a pattern down", () => {
  const state = milkChurns.start(1);
  assertStringIncludes(
    respond(state, `${"1".repeat(2_000_000)}x`)!.text,
    "Try again",
  );
});

Deno.test("printable() escapes control and direction characters, and keeps lines", () => {
  assertEquals(
    printable("a\u009b\u202e\u001b\r\nfête"),
    "a\\u009b\\u202e\\u001b\\u000d\nfête",
  );
});
