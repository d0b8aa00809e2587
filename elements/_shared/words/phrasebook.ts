// Looks up each piece of text in the page's `words`, its table of translations, and falls back on the English.
import { nameOfDay } from "./english.ts";
import { frozen } from "./frozen.ts";

/** Some text, and how to read it. */
export interface Passage {
  readonly text: string;
  readonly lang: string;
  readonly dir: "ltr" | "rtl" | "auto";
}

/** A piece of text that is looked up each time it is called, since the translations can change. */
export type Phrase = () => Passage;

/** What an entry is called with, if it is a function. */
export type FactsOf<Entry> = Entry extends (facts: infer Facts) => string
  ? [facts: Facts]
  : [];

const ENGLISH = "en";

/** This is used for a language that `Intl` does not know, which would otherwise get the browser's own locale. */
const FALLBACK_LOCALE = "en-GB";

/** Hebrew, Arabic and their neighbours. A sentence in one may begin with a Latin word. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** The faults that the console has been told of. */
const reported = new Set<string>();

export class Phrasebook<Words> {
  readonly #english: Record<string, unknown>;
  #own: Record<string, unknown> = {};
  #lang = ENGLISH;
  /** English does without this, since the first use of `Intl` would delay the first drawing. */
  #numbers: Intl.NumberFormat | undefined;

  constructor(english: Words) {
    this.#english = english as Record<string, unknown>;
  }

  get lang(): string {
    return this.#lang;
  }

  /** Takes the page's translations, in place of any earlier ones. */
  use(own: unknown): void {
    this.#own = Object(own);
    // Frameworks clear a property with `""` or `false` as well.
    if (own && own !== this.#own) {
      this.#report("words", "it must be an object");
    }
    this.#numbers = undefined;
    this.#lang = this.#ownEntry("lang", (entry) => {
      // Gettext and WordPress write "pt_BR".
      const lang = textOf(entry).replaceAll("_", "-");
      if (lang !== ENGLISH) {
        this.#numbers = new Intl.NumberFormat([lang, FALLBACK_LOCALE]);
      }
      return lang;
    }) ?? ENGLISH;
  }

  phrase<Key extends keyof Words & string>(
    key: Key,
    ...[facts]: FactsOf<NonNullable<Words[Key]>>
  ): Phrase {
    return () => {
      const english = this.#english[key];
      const isFunction = typeof english === "function";
      const text = this.#ownEntry(key, (entry) => {
        if (!isFunction) return textOf(entry);
        if (typeof entry !== "function") {
          throw new TypeError("it must be a function");
        }
        return textOf(entry.call(this.#own, frozen(facts)));
      });
      return text === undefined
        ? inEnglish(isFunction ? english(facts) : english)
        : this.#inOwnWords(text);
    };
  }

  /** Looks up an entry that is a list, in the current language. */
  list(key: keyof Words & string): Passage[] {
    const english = (this.#english[key] as string[]).map(inEnglish);
    return this.#ownEntry(key, (entry) => {
      if (!Array.isArray(entry)) {
        throw new TypeError("it must be a list of strings");
      }
      return [...entry].flatMap((text, at) =>
        isBlank(text) ? english[at] ?? [] : this.#inOwnWords(textOf(text))
      );
    }) ?? english;
  }

  /** Formats a whole number for the current language, or several with signs between them, such as "2/5". */
  figures(figures: string | number): Phrase {
    return () => ({
      text: String(figures).replace(
        /\d+/g,
        (digits) => this.#numbers?.format(Number(digits)) ?? digits,
      ),
      lang: this.#lang,
      dir: "ltr",
    });
  }

  /** Writes out a day such as "2026-12-25" in the current language. */
  date(day: string): string {
    return this.#lang === ENGLISH ? nameOfDay(day) : new Date(day)
      .toLocaleDateString([this.#lang, FALLBACK_LOCALE], {
        dateStyle: "full",
        timeZone: "UTC",
      });
  }

  /** Gives nothing for an entry that is missing or empty, or that fails as it is read. */
  #ownEntry<Value>(
    key: string,
    read: (entry: unknown) => Value,
  ): Value | undefined {
    try {
      const entry = this.#own[key] ?? "";
      return [entry].flat().every(isBlank) ? undefined : read(entry);
    } catch (cause) {
      this.#report(`words.${key}`, cause);
    }
  }

  #inOwnWords(text: string): Passage {
    const dir = RIGHT_TO_LEFT.test(text) ? "rtl" : "auto";
    return { text, lang: this.#lang, dir };
  }

  #report(name: string, cause: unknown): void {
    const fault =
      `${this.#english.title} cannot use ${name}, and shows English:`;
    if (!reported.has(fault)) console.warn(fault, cause);
    reported.add(fault);
  }
}

/** Joins whole sentences or lines into one phrase. */
export function joined(
  phrases: readonly (Phrase | undefined)[],
  separator: string = " ",
): Phrase {
  return () => {
    const passages = phrases.flatMap((phrase) => phrase?.() ?? []);
    const text = passages.map(({ text }) => text).join(separator);
    return { ...passages[0] ?? inEnglish(""), text };
  };
}

function inEnglish(text: string): Passage {
  return { text, lang: ENGLISH, dir: "auto" };
}

/** Translators' tools write an empty string for what is not translated yet. */
function isBlank(value: unknown): boolean {
  return typeof value === "string" && value.trim() === "";
}

function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  throw new TypeError(`it must give a string, and not ${typeof value}`);
}
