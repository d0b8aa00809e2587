import { assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { normalizeSeed } from "./seed.ts";

Deno.test("normalizeSeed() takes a number, a bigint and their text as one seed", () => {
  assertEquals([42, 42n, "42", -7, -0].map(normalizeSeed), [
    "42",
    "42",
    "42",
    "-7",
    "0",
  ]);
});

Deno.test("normalizeSeed() ignores space around, the case of A to Z and how accents are typed", () => {
  for (
    const typed of [" Fête\n", "FÊTE", "fe\u0302te", "\ufeffFE\u0302TE\u00a0"]
  ) {
    assertEquals(normalizeSeed(typed), "fête");
  }
  assertEquals(normalizeSeed("A  Z"), "a  z");
});

Deno.test("normalizeSeed() leaves the case of other alphabets alone", () => {
  assertNotEquals(normalizeSeed("Σ"), normalizeSeed("σ"));
});

Deno.test("normalizeSeed() allows 256 code points once normalised", () => {
  assertEquals(normalizeSeed("🧀".repeat(256)), "🧀".repeat(256));
  assertEquals(normalizeSeed("e\u0302".repeat(256)), "ê".repeat(256));
  assertEquals(normalizeSeed(" ".repeat(5000) + "a"), "a");
  for (const long of ["a".repeat(257), "a" + "\u0302\u0323".repeat(500_000)]) {
    assertThrows(() => normalizeSeed(long), RangeError, "1 to 256 characters");
  }
});

Deno.test("normalizeSeed() throws on an empty seed or a lone surrogate", () => {
  for (const seed of ["", " \n", "\ud83e", "a\udd00b"]) {
    assertThrows(
      () => normalizeSeed(seed),
      RangeError,
      "as the seed: it must be 1 to 256",
    );
  }
});

Deno.test("normalizeSeed() throws on what is no text and no safe integer", () => {
  for (const seed of [1.5, NaN, Infinity, 2 ** 53]) {
    assertThrows(
      () => normalizeSeed(seed),
      RangeError,
      `Cannot use ${seed} as the seed`,
    );
  }
  for (
    const seed of [undefined, null, true, {}, ["a"], new Date(0), Symbol()]
  ) {
    assertThrows(
      () => normalizeSeed(seed as never),
      TypeError,
      "text, a safe integer or a bigint",
    );
  }
});
