import { assertEquals } from "@std/assert";
import released from "../../../_tools/browser/fixtures/storage_v2.json" with {
  type: "json",
};
import { BOARD_DRAFTS } from "./board/draft.ts";
import { CHURNS_DRAFTS } from "./churns/draft.ts";
import {
  edited,
  parseTimeline,
  redone,
  startingAt,
  undone,
  withUndoTo,
} from "./timeline.ts";

const STORED = released["village-fete:maker:mill-race"];

Deno.test("Redo takes back an Undo, until there is a new change", () => {
  const timeline = edited(edited(startingAt("a"), "b"), "c");
  assertEquals(undone(timeline).draft, "b");
  assertEquals(redone(undone(timeline)), timeline);
  assertEquals(redone(edited(undone(timeline), "d")).draft, "d");
});

Deno.test("a draft that another replaces stays within reach of Undo, once", () => {
  const kept = withUndoTo(startingAt("theirs"), "mine");
  assertEquals([kept.draft, undone(kept).draft], ["theirs", "mine"]);
  assertEquals(withUndoTo(kept, "mine"), kept);
});

Deno.test("a released version's draft opens, and is stored again in the same form", () => {
  const timeline = parseTimeline(BOARD_DRAFTS, STORED)!;
  assertEquals(undone(timeline).draft.rows, JSON.parse(STORED).earlier[0].rows);
  assertEquals(JSON.stringify(redone(undone(timeline))), STORED);
});

Deno.test("a draft that is not a valid level is still read", () => {
  const timeline = startingAt({ ...CHURNS_DRAFTS.example(), target: "four" });
  assertEquals(
    parseTimeline(CHURNS_DRAFTS, JSON.stringify(timeline)),
    timeline,
  );
});

Deno.test("a draft that is damaged or newer is not read", () => {
  for (
    const text of [
      STORED.slice(0, -1),
      STORED.replace('"version":1', '"version":2'),
      STORED.replace("┌", "?"),
    ]
  ) assertEquals(parseTimeline(BOARD_DRAFTS, text), undefined);
});
