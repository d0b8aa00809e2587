// Holds this release to the first, without its code or the repository's history.
//
// `first_release_games.json` has the save codes of ten games at each classic level, and
// a digest of the state and events that the first release gave. Never regenerate it.
import { assertEquals, assertMatch } from "@std/assert";
import { hash } from "../../_shared/hash.ts";
import { accepted } from "../../_shared/testing/results.ts";
import { GAMES, load } from "../../mod.ts";
import { FULL_GAMES } from "../contract/plays.ts";
import { GRADES } from "../contract/puzzles.ts";
import { digestOf } from "./digest.ts";
import digests from "./first_release_games.json" with { type: "json" };

Deno.test("classic games give the first release's states, events and codes", () => {
  for (const [code, digest] of Object.entries(digests)) {
    const { state } = accepted(load(code));
    const game = GAMES[state.game];
    const played = game.playAll(game.restart(state).state, game.history(state));
    assertEquals(digestOf(played), digest, code);
    assertEquals(game.save(played.state), code);
  }
});

// It answers `unknown-version` only to a code whose outside it can read, and `damaged` to others.
Deno.test("a graded game's code has the first release's outside, with version 2", () => {
  for (const game of FULL_GAMES) {
    for (const grade of GRADES) {
      const puzzle = game.create({ seed: "fete", grade });
      const code = game.save(game.playAll(puzzle, game.solve(puzzle)!).state);
      assertMatch(code, new RegExp(`^${game.ID}-v2-[a-zA-Z\\d-]+$`));
      const unsealed = code.slice(0, code.lastIndexOf("-"));
      assertEquals(code, `${unsealed}-${hash(unsealed)}`);
    }
  }
});
