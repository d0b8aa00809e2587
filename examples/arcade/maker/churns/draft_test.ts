import { assert, assertEquals } from "@std/assert";
import * as rules from "@village-fete/games/milk-churns";
import { CHURNS_DRAFTS, optionsOf } from "./draft.ts";

Deno.test("a link gives its churns, with their name and their milk", () => {
  const options = {
    name: "<b>Dawn",
    capacities: [12, 7, 5, 3],
    fill: [10, 2, 0, 0],
    target: 6,
    shares: 2,
  };
  const code = rules.puzzleCode(rules.start(rules.createLevel(options)!));
  const read = CHURNS_DRAFTS.fromCode(code, CHURNS_DRAFTS.example());
  assert(read.ok);
  assertEquals(optionsOf(read.draft), options);
});
