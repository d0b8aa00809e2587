import { assertEquals } from "@std/assert";
import * as churns from "@village-fete/games/milk-churns";
import { words } from "../../milk_churns/words.ts";
import { Device } from "../progress/_testing.ts";
import { Puzzle } from "../progress/puzzle.ts";
import { Phrasebook } from "../words/phrasebook.ts";
import { captionOf } from "./heading.ts";

Deno.test("every unfinished game is kept, and has a caption of its own", () => {
  const games = 23;
  const session = new Device().tab({ rules: churns });
  for (let seed = 0; seed < games; seed++) {
    session.open(new Puzzle(churns, churns.create({ seed, level: 3 })));
    session.play(session.rules.hint(session.state));
  }
  const captions = session.records.all().map((record) => {
    const { start } = Puzzle.of(churns, record)!;
    return captionOf(new Phrasebook(words), start, record.graded)().text;
  });
  assertEquals(new Set(captions).size, games);
});
