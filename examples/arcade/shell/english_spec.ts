import { assertEquals } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { Device } from "../../../elements/_shared/progress/_testing.ts";
import { churnsVocabulary, Puzzle } from "../../../elements/for_arcade.ts";
import { captionOf } from "./english.ts";

Deno.test("every unfinished game is kept, and listed under a name of its own", () => {
  const games = 23;
  const session = new Device().tab({ rules: churns });
  for (let seed = 0; seed < games; seed++) {
    session.open(new Puzzle(churns, churns.create({ seed, level: 3 })));
    session.play(session.rules.hint(session.state));
  }
  const names = session.records.all()
    .map((record) =>
      captionOf(
        churnsVocabulary,
        Puzzle.of(churns, record)!.start,
        record.graded,
      )
    );
  assertEquals(new Set(names).size, games);
});
