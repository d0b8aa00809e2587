import { assertEquals } from "@std/assert";
import { isCutShort, readQuery, unusedParts } from "./links.ts";

Deno.test("a link that has been through HTML, even twice, is read as it was sent", () => {
  for (const and of ["&", "&amp;", "&amp;amp;", "&amp%3B"]) {
    const query = readQuery(`?grade=3${and}seed=marrow-1`);
    assertEquals(Object.fromEntries(query), { grade: "3", seed: "marrow-1" });
  }
});

Deno.test("a link that stops in the name of a part is cut short, and a whole one is not", () => {
  const cut = ["?grade=3&se", "?grade=3&", "?grade=3&amp;s"];
  const whole = [
    "?grade=3",
    "?grade=3&today",
    "?grade=3&utm",
    "?grade=3&seed=a",
  ];
  assertEquals([...cut, ...whole].filter(isCutShort), cut);
});

Deno.test("a part that was not used, or was given twice over, is named", () => {
  const query = readQuery("?seed=a&seed=b&level=2&grade=3&utm_source=mail");
  assertEquals(unusedParts(query, ["grade", "seed"]), ["seed", "level"]);
});
