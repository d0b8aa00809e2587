import { assert, assertEquals } from "@std/assert";
import { seal, unseal, withChecksum } from "./envelope.ts";
import { hash } from "./hash.ts";
import { assertFails, JUNK } from "./testing/results.ts";

const CODE = seal("mill-race", "tfete-1-m0011");
const OPENED = { ok: true, game: "mill-race", body: "tfete-1-m0011" } as const;

Deno.test("hash() is 32-bit FNV-1a, as eight hex digits", () => {
  assertEquals(["", "a", "foobar"].map(hash), [
    "811c9dc5",
    "e40c292c",
    "bf9cf968",
  ]);
  for (let seed = 0; seed < 100; seed++) {
    assertEquals(hash(`${seed}`).length, 8);
  }
});

Deno.test("seal() writes the game, the version, the body and their checksum", () => {
  assertEquals(
    CODE,
    `mill-race-v1-tfete-1-m0011-${hash("mill-race-v1-tfete-1-m0011")}`,
  );
});

Deno.test("unseal() opens a code as people paste and save it", () => {
  for (
    const pasted of [
      CODE,
      ` \t${CODE}  `,
      `\n\n${CODE}\n\n`,
      `${CODE}\r\n`,
      `\ufeff${CODE}\r\n`,
      `\u00a0${CODE}\u202f`,
      `\u200b${CODE.replaceAll("-", "-\u200b")}\u2060`,
      `\u200e${CODE.replace("fete", "fe\u00adte")}`,
      `"${CODE}"`,
      `'${CODE}'`,
      `“${CODE}”`,
      `‘${CODE}’`,
      `« ${CODE} »`,
      `\`${CODE}\``,
      `\`\`\`\n${CODE}\n\`\`\``,
      `${CODE}.`,
      `“${CODE}.”`,
      `"${CODE}".`,
      CODE.replace(/.{7}/g, "$&\r\n  "),
    ]
  ) {
    assertEquals(unseal(pasted), OPENED, JSON.stringify(pasted));
  }
});

Deno.test("unseal() says that other text is no code", () => {
  for (
    const text of [
      "",
      "hello",
      `see: ${CODE}`,
      `${CODE}!`,
      `.${CODE}`,
      CODE.replace("fete", 'fe"te'),
    ]
  ) {
    assertFails(unseal(text), "malformed", "is not a save code");
  }
});

Deno.test("unseal() says that a code is text", () => {
  for (
    const value of [...JUNK.filter((junk) => typeof junk !== "string"), [CODE]]
  ) {
    assertFails(unseal(value), "malformed", "A save code is text, not ");
  }
});

Deno.test("unseal() says that a code is damaged", () => {
  for (
    const text of [CODE.slice(0, -1), CODE.replace("0011", "0012"), CODE + CODE]
  ) {
    assertFails(unseal(text), "damaged", "cut short or altered");
  }
});

Deno.test("unseal() names the version of a later code, whatever its body", () => {
  for (const version of ["2", "10", "01"]) {
    assertFails(
      unseal(withChecksum(`mill-race-v${version}-New`)),
      "unknown-version",
      `version "${version}"`,
    );
  }
});

Deno.test("unseal() takes 1,000,000 characters and no more", () => {
  assertEquals(unseal(CODE.padEnd(1_000_000)), OPENED);
  assertFails(
    unseal(CODE.padEnd(1_000_001)),
    "too-long",
    "at most 1000000 characters",
  );
});

Deno.test("unseal() gets to the end of long text that is made to slow a pattern down", () => {
  for (const start of ["", "a-v", "a-v1-"]) {
    for (const unit of ["1", "a", "-", "-v", "-v1", '"', ".", " ", "”"]) {
      assert(!unseal(start.padEnd(999_999, unit) + "!").ok);
    }
  }
});
