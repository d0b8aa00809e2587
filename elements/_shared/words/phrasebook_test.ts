import { assertEquals } from "@std/assert";
import { stub } from "@std/testing/mock";
import { Phrasebook } from "./phrasebook.ts";

/** The title tells each test's reports apart. */
function bookOf(title: string, own: unknown) {
  const book = new Phrasebook({
    title,
    button: "Throw",
    rules: ["Aim.", "Throw."],
    left: ({ balls }: { balls: number[] }) => `${balls.length} left`,
  });
  book.use(own);
  return book;
}

Deno.test("a missing entry is English, and is marked so", () => {
  using warn = stub(console, "warn");
  const book = bookOf("Missing", { lang: "fr", button: "Lancer", other: 1 });
  assertEquals(book.phrase("button")(), {
    text: "Lancer",
    lang: "fr",
    dir: "auto",
  });
  assertEquals(book.phrase("left", { balls: [1] })(), {
    text: "1 left",
    lang: "en",
    dir: "auto",
  });
  assertEquals(warn.calls.length, 0);
});

Deno.test("a phrase follows later changes of the words", () => {
  using warn = stub(console, "warn");
  const book = bookOf("Changes", null);
  const button = book.phrase("button");
  for (const nothing of [null, undefined, ""]) {
    book.use({ button: "Lancer" });
    assertEquals(button().text, "Lancer");
    book.use(nothing);
    assertEquals(button().text, "Throw");
  }
  assertEquals(warn.calls.length, 0);
});

Deno.test("an empty entry is English, as a missing one is", () => {
  using warn = stub(console, "warn");
  const rulesIn = (rules: unknown) =>
    bookOf("Empty", { rules }).list("rules").map(({ text }) => text);
  for (const empty of ["", " "]) {
    const book = bookOf("Empty", { lang: empty, button: empty, left: empty });
    assertEquals(book.lang, "en");
    assertEquals(book.phrase("button")().text, "Throw");
    assertEquals(book.phrase("left", { balls: [] })().text, "0 left");
    assertEquals(rulesIn(empty), ["Aim.", "Throw."]);
    assertEquals(rulesIn(["Visez.", empty, empty]), ["Visez.", "Throw."]);
  }
  assertEquals(rulesIn([]), ["Aim.", "Throw."]);
  assertEquals(warn.calls.length, 0);
});

Deno.test("a language may be written with an underscore", () => {
  const book = bookOf("Brazilian", { lang: "pt_BR" });
  assertEquals(book.lang, "pt-BR");
  assertEquals(book.date("2026-12-25"), "sexta-feira, 25 de dezembro de 2026");
});

const BAD_TABLES: Record<string, unknown> = {
  "is no object": "fr",
  "has no real language": { lang: "not a tag" },
  "has a number for a string": { button: 7 },
  "has a string for a list": { rules: "Visez." },
  "has a number in a list": { rules: ["Visez.", 7] },
  "has a string for a function": { left: "Encore" },
  "has a function that gives nothing": { left: () => {} },
  "has a function that throws": { left: () => JSON.parse("") },
  "has a function that changes its facts": {
    left: ({ balls }: { balls: number[] }) => String(balls.pop()),
  },
};

for (const [fault, table] of Object.entries(BAD_TABLES)) {
  Deno.test(`a table that ${fault} gives English, and is reported once`, () => {
    using warn = stub(console, "warn");
    for (const book of [bookOf(fault, table), bookOf(fault, table)]) {
      const left = book.phrase("left", { balls: [1, 2] });
      const said = [book.phrase("button")(), ...book.list("rules"), left()];
      assertEquals(
        said.map(({ text, lang }) => `${lang}: ${text}`),
        ["en: Throw", "en: Aim.", "en: Throw.", "en: 2 left"],
      );
    }
    assertEquals(warn.calls.length, 1);
  });
}

Deno.test("dates and numbers follow the language, and English needs no Intl", () => {
  assertEquals(
    bookOf("French", { lang: "fr" }).date("2026-12-25"),
    "vendredi 25 décembre 2026",
  );
  assertEquals(
    bookOf("Arabic", { lang: "ar-EG" }).figures("2/5")().text,
    "٢/٥",
  );

  using numbers = stub(Intl, "NumberFormat");
  using dates = stub(Date.prototype, "toLocaleDateString");
  const english = bookOf("English", { lang: "en" });
  assertEquals(english.date("2026-12-25"), "Friday 25 December 2026");
  assertEquals(english.figures(12)().text, "12");
  assertEquals(numbers.calls.length, 0);
  assertEquals(dates.calls.length, 0);
});

Deno.test("a right-to-left sentence may begin with a Latin word", () => {
  const book = bookOf("Hebrew", { lang: "he", button: "Space זורק" });
  assertEquals(book.phrase("button")().dir, "rtl");
});
