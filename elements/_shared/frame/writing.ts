/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// Writes text on elements, never as markup, and writes it again when the translations change.
import type { Passage, Phrase, Phrasebook } from "../words/phrasebook.ts";

/** A plain string is a site's own, and is not translated. */
export type Wording = Phrase | string;

/** What was last written on each element, keyed by the attribute's name, or by "" for its text. */
const written = new WeakMap<Element, Record<string, Wording>>();

/** Each of these is about as wide as two Latin letters. */
const WIDE_LETTERS = /[\u2e80-\ud7af]/g;

/** Sets an element's text, or else one of its attributes. */
export function write<Target extends Element>(
  element: Target,
  wording: Wording,
  attribute: string = "",
): Target {
  written.set(element, { ...written.get(element), [attribute]: wording });
  const { text, lang, dir } = passageOf(wording);
  mark(element, "lang", lang);
  if (attribute) element.setAttribute(attribute, text);
  else {
    // Rewriting a live region would have it read out again.
    if (element.textContent !== text) element.textContent = text;
    if (isDrawn(element)) fit(element, text, dir);
    else mark(element, "dir", dir);
  }
  return element;
}

/** Writes all the text within a root again, in the current language. */
export function rewrite(root: Element): void {
  for (const element of [root, ...root.querySelectorAll("*")]) {
    const wordings = Object.entries(written.get(element) ?? {});
    for (const [attribute, wording] of wordings) {
      write(element, wording, attribute);
    }
  }
}

/** Fills in static text. `data-word` names the entry for an element's text, and `data-label` the one for its `aria-label`. */
export function writeMarkup<Words>(
  root: ParentNode,
  words: Phrasebook<Words>,
): void {
  const book = words as Phrasebook<Record<string, string>>;
  const slots = { "data-word": "", "data-label": "aria-label" };
  for (const [slot, attribute] of Object.entries(slots)) {
    for (const element of root.querySelectorAll(`[${slot}]`)) {
      write(element, book.phrase(element.getAttribute(slot)!), attribute);
    }
  }
}

/** Formats the numbers in a new drawing for the current language. */
export function writeFigures<Words>(
  drawing: Element,
  words: Phrasebook<Words>,
): void {
  for (const text of drawing.querySelectorAll("text")) {
    write(text, words.figures(text.textContent ?? ""));
  }
}

/** Sets the attribute only if it differs, since setting even the same value restyles the element. */
function mark(element: Element, name: "lang" | "dir", value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function isDrawn(element: Element): element is SVGElement {
  return "ownerSVGElement" in element;
}

function passageOf(wording: Wording): Passage {
  return typeof wording === "string"
    ? { text: wording, lang: "en", dir: "auto" }
    : wording();
}

/** Text in a drawing cannot wrap, so it shrinks if it has more letters than its `data-room`. */
function fit({ dataset, style }: SVGElement, text: string, dir: string): void {
  if (!dataset.room) return;
  const letters = text.replace(WIDE_LETTERS, "  ").length;
  style.fontSize = `${Math.min(1, Number(dataset.room) / letters)}em`;
  style.direction = dir === "rtl" ? dir : "";
  style.unicodeBidi = "embed";
}
