import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
} from "@std/assert";
import { GAMES, load } from "../../games.ts";
import { cheeseRolling, coconutShy, milkChurns, millRace } from "../../mod.ts";
import { seal, withChecksum } from "../../_shared/envelope.ts";
import { followHints, levelsOf } from "./games.ts";
import { fc, forAll, plays, positionsOf } from "./plays.ts";
import { accepted, assertFails, range } from "../../_shared/testing/results.ts";

/** A code with its text changed, and a checksum that is right again. */
function forge(code: string, change: (text: string) => string) {
  return withChecksum(change(code.slice(0, -9)));
}

for (const game of Object.values(GAMES)) {
  const test = (name: string, body: () => void) =>
    Deno.test(`${game.ID}: ${name}`, body);
  const puzzle = game.create({ seed: "2026-12-25" });
  const won = followHints(game, puzzle);
  const code = game.save(won);

  test("load() gives back the saved state after every move, and play goes on the same", () => {
    forAll(plays(game), 10, (play) => {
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

  test("load() turns away a code cut short anywhere, or with any one character changed", () => {
    const others = [
      ..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. é",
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

  test("load() never throws, and accepts only the one spelling of a game", () => {
    const scrap = fc.oneof(
      fc.stringMatching(/^[a-zZ\d-]{0,4}$/),
      fc.constantFrom(
        "-",
        "-m",
        "-t",
        "0",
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
    forAll(
      fc.oneof({ arbitrary: forgeries, weight: 8 }, fc.anything()),
      600,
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

  test("verify() accepts a game exactly when it is finished", () => {
    forAll(plays(game), 30, (play) => {
      const positions = positionsOf(game, play);
      const state = positions.at(-1)!;
      // Any position of the server's puzzle will do.
      for (const server of [positions[0]!, state]) {
        const verified = game.verify(server, game.save(state));
        if (state.over) {
          assertEquals(verified, { ok: true, state });
        } else assertFails(verified, "unfinished", "not finished");
      }
    });
  });

  test("verify() turns away another seed's or another level's game", () => {
    const others = [
      ...["2026-12-26", "2026-12-2", "2026-12-255"].map((seed) => ({ seed })),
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

Deno.test("load() gives back a user's own churn level, whatever its name", () => {
  const amounts = (max: number) =>
    fc.array(fc.integer({ min: 1, max }), { minLength: 3, maxLength: 3 });
  const names = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "Z005a-m1", "<b>\n", "\ud800", "12"),
  );
  forAll(
    fc.tuple(names, amounts(9), amounts(9), fc.nat(8)),
    100,
    ([name, fill, room, target]) => {
      fc.pre(!fill.includes(target + 1));
      const capacities = fill.map((amount, churn) => amount + room[churn]! - 1);
      const level = milkChurns.createLevel({
        name,
        capacities,
        fill,
        target: target + 1,
      });
      fc.pre(level !== null);
      let state = milkChurns.start(level);
      for (const move of level.solution) {
        state = accepted(milkChurns.play(state, move)).state;
        assertEquals(milkChurns.load(milkChurns.save(state)), {
          ok: true,
          state,
        });
      }
    },
  );
});

Deno.test("load() says what is impossible about a puzzle", () => {
  for (
    const [id, body, cause] of [
      [
        "milk-churns",
        "t-3-3-8-4-2-8-0-0-m",
        "as the target: it must be an amount that pours can reach",
      ],
      [
        "milk-churns",
        "t-4-5-8-5-3-8-0-0-m",
        "as the par: it must be a whole number from 6",
      ],
      ["milk-churns", "t-4-6-10001-5-3-8-0-0-m", "capacity of churn 0"],
      ["milk-churns", "t-4-6-8-5-3-8-0-m", "a list of 3"],
      ["milk-churns", "7-4-6-8-5-3-8-0-0-m", "as the name"],
      ["mill-race", "tfete-6-m", "as the level"],
      ["cheese-rolling", "t-1-m", "as the seed"],
      ["coconut-shy", "tfete-m-tmany", "as the best"],
    ] as const
  ) {
    assertFails(load(seal(id, body)), "malformed", cause);
  }
});

Deno.test("load() turns away a part that is missing, extra or misspelt", () => {
  accepted(millRace.load(seal("mill-race", "tfete-1-m")));
  for (
    const body of [
      "tfete-1",
      "tfete-m",
      "tfete-1-1-m",
      "tfete-01-m",
      "tFete-1-m",
      "tZ0066ete-1-m",
      "tfete-1-m0",
      "tfete-1-m-1",
    ]
  ) {
    assertFails(
      millRace.load(seal("mill-race", body)),
      "malformed",
      "missing, extra or misspelt",
    );
  }
});

Deno.test("load() gives the rules' own reason for an illegal move", () => {
  for (
    const [id, body, index, refusal] of [
      ["milk-churns", "t-4-6-8-5-3-8-0-0-m0101", 1, "target-full"],
      ["mill-race", "tfete-1-m99", 0, "off-grid"],
      ["cheese-rolling", "tfete-1-msx", 1, "unknown-action"],
      ["coconut-shy", "tfete-m000zzz", 1, "invalid-power"],
    ] as const
  ) {
    const loaded = load(seal(id, body));
    assert(!loaded.ok);
    assertEquals([loaded.reason, loaded.index, loaded.refusal], [
      "illegal-move",
      index,
      refusal,
    ]);
  }
});

Deno.test("verify() accepts a lost game", () => {
  const puzzle = cheeseRolling.start("fete");
  const { state } = accepted(
    cheeseRolling.playAll(puzzle, Array(20).fill("stay")),
  );
  assertEquals(state.phase, "lost");
  assertEquals(cheeseRolling.verify(puzzle, cheeseRolling.save(state)), {
    ok: true,
    state,
  });
});

Deno.test("verify() takes no par from the client", () => {
  const level = milkChurns.LEVELS[0]!;
  const padded = milkChurns.start({
    ...level,
    solution: [[0, 1], [1, 0], ...level.solution],
  });
  const code = GAMES["milk-churns"].save(followHints(milkChurns, padded));
  accepted(milkChurns.verify(padded, code));
  assertFails(
    milkChurns.verify(milkChurns.start(1), code),
    "wrong-puzzle",
    "different puzzle",
  );
});

Deno.test("a save keeps best, but it is no part of the puzzle, and verify() takes the server's", () => {
  const boastful = coconutShy.start("fete", { best: 999 });
  const { state } = coconutShy.playAll(boastful, coconutShy.solve(boastful)!);
  const code = coconutShy.save(state);
  assertEquals(coconutShy.load(code), { ok: true, state });
  assertEquals(
    coconutShy.puzzleCode(state),
    coconutShy.save(coconutShy.start("fete")),
  );
  for (const best of [0, 50]) {
    const verified =
      accepted(coconutShy.verify(coconutShy.start("fete", { best }), code))
        .state;
    assertEquals([verified.best, verified.earlierBest], [
      Math.max(best, 18),
      best,
    ]);
  }
});
