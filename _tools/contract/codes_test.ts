import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
} from "@std/assert";
import { withChecksum } from "../../_shared/envelope.ts";
import { accepted, assertFails, range } from "../../_shared/testing/results.ts";
import { GAMES, load } from "../../mod.ts";
import { followHints } from "./players.ts";
import { fc, forAll, FULL_GAMES, plays, positionsOf } from "./plays.ts";
import { GRADES, levelsOf, startKind } from "./puzzles.ts";

/** A code with its text changed, and a checksum that is right again. */
function forge(code: string, change: (text: string) => string) {
  return withChecksum(change(code.slice(0, -9)));
}

for (const game of FULL_GAMES) {
  const test = (name: string, body: () => void | Promise<void>) =>
    Deno.test(`${game.ID}: ${name}`, body);

  test("load() gives back the saved state after every move, and play goes on the same", async () => {
    await forAll(plays(game), 20, (play) => {
      const positions = positionsOf(game, play);
      const moves = game.history(positions.at(-1)!);
      for (const [index, state] of positions.entries()) {
        assertMatch(game.save(state), /^[a-zA-Z\d]+(-[a-zA-Z\d]+)+$/);
        const loaded = accepted(game.load(game.save(state))).state;
        assertEquals(loaded, state);
        if (index < moves.length) {
          assertEquals(
            game.play(loaded, moves[index]!),
            game.play(state, moves[index]!),
          );
        }
        assertEquals(game.puzzleCode(state), game.save(positions[0]!));
      }
    });
  });

  test("a well-played daily game has a code of under 200 characters", () => {
    for (const level of levelsOf(game)) {
      const { length } = game.save(
        followHints(game, game.create({ seed: "2026-12-25", level })),
      );
      assert(length < 200, `${length} characters at level ${level}`);
    }
  });

  test("verify() accepts a game exactly when it is finished", async () => {
    await forAll(plays(game), 30, (play) => {
      const positions = positionsOf(game, play);
      const state = positions.at(-1)!;
      // Any position of the server's puzzle will do, even one from another game of it.
      const fresh = positions[0]!;
      for (const server of [fresh, state, followHints(game, fresh)]) {
        const verified = game.verify(server, game.save(state));
        if (state.over) {
          assertEquals(verified, { ok: true, state });
        } else assertFails(verified, "unfinished", "not finished");
      }
    });
  });
}

const SAMPLES = FULL_GAMES.flatMap((game) =>
  ([["classic", { level: 1 }], ["graded", { grade: 1 }], [
    "own",
    "own",
  ]] as const)
    .map(([label, kind]) => ({
      game,
      label,
      puzzle: startKind(game, "2026-12-25", kind),
    }))
);

for (const { game, label, puzzle } of SAMPLES) {
  const test = (name: string, body: () => void | Promise<void>) =>
    Deno.test(`${game.ID}: ${label}: ${name}`, body);
  const won = followHints(game, puzzle);
  const code = game.save(won);

  test("both load() and verify() take a code as it is pasted", () => {
    const pasted = `\ufeff “${code.replace(/.{20}/g, "$&\r\n")}”.\n`;
    for (
      const loaded of [
        game.load(pasted),
        load(pasted),
        game.verify(puzzle, pasted),
      ]
    ) {
      assertEquals(loaded, { ok: true, state: won });
    }
  });

  test("a save that is quoted with its puzzle's code loads, unless it is damaged", () => {
    const reply = (save: string) => `${save}\n\n> ${game.puzzleCode(puzzle)}`;
    for (
      const loaded of [load(reply(code)), game.verify(puzzle, reply(code))]
    ) {
      assertEquals(loaded, { ok: true, state: won });
    }
    assertFails(load(reply(code.slice(0, -1))), "malformed", "more than one");
  });

  test("load() turns away a code cut short anywhere, or with any one character changed", () => {
    const others = [
      ..."admntvzAZ0129-. é>",
    ];
    for (const at of range(code.length)) {
      const changed = others.filter((other) => other !== code[at])
        .map((other) => code.slice(0, at) + other + code.slice(at + 1));
      for (const text of [code.slice(0, at), ...changed]) {
        const loaded = game.load(text);
        assert(
          !loaded.ok && ["damaged", "malformed"].includes(loaded.reason),
          text,
        );
      }
    }
  });

  test("load() finds a code among any words and wrapping, and never an altered one", async () => {
    const words = fc.array(
      fc.constantFrom(
        "my",
        "Code",
        "v1",
        "a-b",
        "0123abcd",
        "12",
        "-",
        "é",
        "mill",
        "race",
        "(",
        "\n>",
      ),
      { maxLength: 5 },
    )
      .map((list) => list.join(" "));
    const edge = fc.constantFrom(
      " ",
      "\n",
      "\n> ",
      "=",
      "`",
      "*",
      "”",
      "\u00a0",
    );
    const wraps = fc.uniqueArray(
      fc.tuple(
        fc.nat(code.length),
        fc.constantFrom("\n", "\r\n> ", " ", "\u200b"),
      ),
      { maxLength: 4, selector: ([at]) => at },
    );
    const alteration = fc.tuple(
      fc.nat(code.length - 1),
      fc.nat(1),
      fc.stringMatching(/^[a-z\dZ]?$/),
    );
    await forAll(
      fc.tuple(words, edge, wraps, edge, words, alteration),
      200,
      ([before, opening, breaks, closing, after, [at, cut, added]]) => {
        const gaps = new Map(breaks);
        const paste = (text: string) =>
          before + opening + [...text].map((letter, place) =>
            (gaps.get(place) ?? "") + letter
          ).join("") + closing + after;
        assertEquals(load(paste(code)), { ok: true, state: won });

        const altered = code.slice(0, at) + added + code.slice(at + cut);
        const loaded = load(paste(altered));
        // Only a change outside the code, or one that the text around it makes good, can load.
        if (loaded.ok) {
          assert(
            paste(altered).replace(/[\s>\u200b]/g, "").includes(code),
            altered,
          );
        }
      },
    );
  });

  test("load() and verify() name the game that another's code is for", () => {
    for (
      const other of Object.values(GAMES).filter((other) => other !== game)
    ) {
      const message = `for "${game.ID}", not "${other.ID}"`;
      assertFails(other.load(code), "wrong-game", message);
      assertFails(
        other.verify(other.create({ seed: 1 }), code),
        "wrong-game",
        message,
      );
    }
  });

  test("load() turns away a move after the end, and says which and why", () => {
    const twice = forge(code, (text) => text + won.log);
    const index = game.history(won).length;
    const refusal = game.play(won, game.history(won)[0]!);
    assert(!refusal.ok);
    const failure = {
      ok: false,
      reason: "illegal-move",
      message: `Move ${index + 1} of the code is illegal. ${refusal.message}`,
      index,
      refusal: refusal.reason,
    } as const;
    assertEquals([game.load(twice), game.verify(puzzle, twice)], [
      failure,
      failure,
    ]);
  });

  test("load() never throws, and accepts only the one spelling of a game", async () => {
    const scrap = fc.oneof(
      fc.stringMatching(/^[a-zZ\d-]{0,4}$/),
      fc.constantFrom(
        "-",
        "-m",
        "-t",
        "0",
        "-n",
        "Z0041",
        "Zd800",
        "1e3",
        "0x1",
        "Infinity",
        "9".repeat(400),
      ),
    );
    const edits = fc.array(fc.tuple(fc.nat(code.length), fc.nat(3), scrap), {
      minLength: 1,
      maxLength: 3,
    });
    const forgeries = edits.map((list) =>
      forge(
        code,
        (text) =>
          list.reduce((text, [at, cut, added]) =>
            text.slice(0, at) + added + text.slice(at + cut), text),
      )
    );
    await forAll(
      fc.oneof({ arbitrary: forgeries, weight: 8 }, fc.anything()),
      300,
      (value) => {
        for (
          const loaded of [
            game.load(value),
            load(value),
            game.verify(puzzle, value),
          ]
        ) {
          if (loaded.ok) {
            assertEquals(GAMES[loaded.state.game].save(loaded.state), value);
          } else assert(loaded.reason && loaded.message);
        }
      },
    );
  });

  test("verify() turns away another seed's, level's or grade's game", () => {
    const others = [
      ...["2026-12-26", "2026-12-2", "2026-12-255"].map((seed) => ({ seed })),
      ...GRADES.slice(1).map((grade) => ({ seed: "2026-12-25", grade })),
      ...levelsOf(game).slice(1).map((level) => ({
        seed: "2026-12-25",
        level,
      })),
    ];
    for (const other of others.map(game.create)) {
      assertNotEquals(game.puzzleCode(other), game.puzzleCode(puzzle));
      assertFails(game.verify(other, code), "wrong-puzzle", "different puzzle");
    }
  });
}
