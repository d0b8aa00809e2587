import { assertEquals } from "@std/assert";
import { show } from "./show.ts";

Deno.test("show() names any value in a few words", () => {
  const values = [
    "1",
    1,
    1n,
    null,
    undefined,
    Symbol("s"),
    [1, 2],
    new Date(0),
    Object.create(null),
    () => 1,
  ];
  assertEquals(values.map(show), [
    '"1"',
    "1",
    "1n",
    "null",
    "undefined",
    "Symbol(s)",
    "a list of 2",
    "a Date",
    "an object",
    "an object",
  ]);
});

Deno.test("show() cuts text short after 40 characters, and keeps it on one line", () => {
  assertEquals(show("a".repeat(40)), `"${"a".repeat(40)}"`);
  assertEquals(show("a".repeat(41)), `"${"a".repeat(40)}..."`);
  assertEquals(show("a\nb"), '"a\\nb"');
});

Deno.test("show() escapes control and direction characters, and no others", () => {
  assertEquals(
    show("\u001b\u007f\u009b\u202e\u2066\u200f\u061c\u2028"),
    String.raw`"\u001b\u007f\u009b\u202e\u2066\u200f\u061c\u2028"`,
  );
  assertEquals(show(Symbol("\u009b")), String.raw`Symbol(\u009b)`);
  assertEquals(show("fête 👩‍🌾 مهرجان"), '"fête 👩‍🌾 مهرجان"');
});
