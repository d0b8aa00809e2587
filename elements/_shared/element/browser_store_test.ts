import { assertEquals } from "@std/assert";
import { prefixOf } from "./browser_store.ts";

Deno.test("no profile's keys can be another's, and no profile keeps the released prefix", () => {
  const profiles = ["ann", "ann:1", 'ann":', "ann\\", "\ud800", "\ufffd", ":"];
  const prefixes = [undefined, ...profiles].map(prefixOf);
  for (const prefix of prefixes) {
    assertEquals(prefixes.filter((it) => it.startsWith(prefix)), [prefix]);
  }
  assertEquals(prefixes[0], "village-fete:");
});
