import { assert, assertEquals } from "@std/assert";
import { seal, unseal, withChecksum } from "./envelope.ts";
import { hash } from "./hash.ts";
import { assertFails, JUNK, range } from "./testing/results.ts";

const CODE = seal("mill-race", 1, "tfete-1-m0011");
const PUZZLE = seal("mill-race", 1, "tfete-1-m");
const OPENED = {
  ok: true,
  game: "mill-race",
  version: 1,
  body: "tfete-1-m0011",
} as const;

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

Deno.test("unseal() finds the one code in other text", () => {
  for (
    const pasted of [
      `${CODE} thanks`,
      `my code ${CODE}`,
      `Beat this - ${CODE} - if you can`,
      `https://example.com/race?code=${CODE}`,
      `https://example.com/mill-race-v2/?code=${CODE}&from=mail#top`,
      `https://example.com/out?to=race%3Fcode%3D${CODE}%26from`,
      `https://app-v1-0123abcd.example.com/?code=${CODE}`,
      `https://example.com/out?to=race%3fcode%3d${CODE}`,
      `https://example.com/out?to=race%253Fcode%253D${CODE}`,
      `> ${CODE}`,
      `Ann wrote:\r\n${
        `my code is ${CODE} so there`.replace(/.{1,9}/g, "> > $&\r\n")
      }`,
      `${CODE},`,
      `${CODE}!`,
      `(${CODE})`,
      `<${CODE}>`,
      `**${CODE}**`,
      `_${CODE}_`,
      `\`\`\`text\n${CODE}\n\`\`\``,
      `M${CODE.slice(1)}`,
      CODE.replaceAll("-", "\u2011"),
      `${CODE}—well done`,
      `${CODE} ${CODE}`,
      `${CODE}${CODE}`,
      `M${CODE.slice(1)}\n${CODE}`,
      `[${CODE.slice(0, 18)}…](https://example.com/?code=${CODE})`,
      `[${CODE.slice(0, 25)}...](https://example.com/?code=${CODE})`,
      [...CODE].join(" "),
      `a${CODE}`,
      JSON.stringify(`Hi\n${CODE}\nBye`),
      `?code=3D${CODE}`,
      `https://mill-race-v2-preview.example.app/?code=${CODE}`,
      `https://mill-race-v2-git-main.example.app/?code=${CODE}`,
      `https://mill-race-v2-0123abcd.example.app/?code=${CODE}`,
      `mill-race-v2 - my best: ${CODE}`,
      `mill-race-v2 - try this - ${CODE}`,
      CODE.replaceAll("-", "\\-"),
    ]
  ) {
    assertEquals(unseal(pasted), OPENED, JSON.stringify(pasted));
  }
});

Deno.test("unseal() does not choose between two codes", () => {
  const others = [
    seal("mill-race", 1, "tfete-1-m00"),
    seal("mill-race", 1, "tfete-2-m"),
    seal("coconut-shy", 2, "m"),
    CODE.replace("0011", "0012"),
    "mill-race-v1-tfete-1-m001122",
  ];
  for (const other of others) {
    for (const text of [`${CODE} or ${other}`, `${other}\n${CODE}`]) {
      assertFails(unseal(text), "malformed", "more than one code");
    }
  }
});

Deno.test("unseal() takes a save that is quoted with its own puzzle's code", () => {
  for (const text of [`${CODE}\n> ${PUZZLE}`, `${PUZZLE} took me: ${CODE}`]) {
    assertEquals(unseal(text), OPENED);
  }
  const another = seal("mill-race", 1, "tfete-1-m0012");
  assertFails(
    unseal(`${CODE} ${another} ${PUZZLE}`),
    "malformed",
    "more than one code",
  );
});

Deno.test("unseal() does not take the puzzle's code in place of a damaged save", () => {
  const cutShort = range(CODE.length).slice("mill-race-v1-tfete-".length)
    .map((length) => CODE.slice(0, length));
  // Without its version mark, nothing shows that the text was a code.
  const versionMark = range("-v1-".length).map((at) => "mill-race".length + at);
  const altered = range(CODE.length).filter((at) => !versionMark.includes(at))
    .map((at) => `${CODE.slice(0, at)}x${CODE.slice(at + 1)}`);
  for (const damaged of [...cutShort, ...altered]) {
    for (const text of [`${damaged}\n> ${PUZZLE}`, `${PUZZLE} ${damaged}`]) {
      assertFails(unseal(text), "malformed", "more than one code");
    }
  }
});

Deno.test("unseal() says that a code is in capitals", () => {
  for (const code of [CODE, seal("mill-race", 2, "4-4-m")]) {
    assertFails(
      unseal(`MY CODE: ${code.toUpperCase()}`),
      "malformed",
      "in capitals",
    );
  }
});

Deno.test("unseal() says that other text is no code", () => {
  for (
    const text of [
      "",
      "hello",
      "mill-race",
      "10-v1-0",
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
    const text of [
      CODE.slice(0, -1),
      CODE.replace("0011", "0012"),
      `${CODE}0`,
      CODE.replace("mill", "mall"),
      `my code ${CODE.slice(0, -1)} thanks`,
      CODE.replace("fete", 'fe"te'),
      "mill-race-v1",
    ]
  ) {
    assertFails(unseal(text), "damaged", "cut short or altered");
  }
});

Deno.test("unseal() names the version of a later code, whatever its body", () => {
  for (const version of ["3", "10", "01"]) {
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
    for (
      const unit of [
        "1",
        "a",
        "-",
        "-v",
        "-v1",
        "a-v1-",
        "-0123abcd",
        "a ",
        "\n> ",
        "%20",
        '"',
        ".",
        " ",
        "”",
      ]
    ) {
      assert(!unseal(start.padEnd(999_999, unit) + "!").ok);
    }
  }
});
