/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// Puts words on elements, only ever as text, and puts them there again when they change.
import type { Passage, Phrase, Phrasebook } from "../words/phrasebook.ts";

/** A plain string is a site's own, and is not translated. */
export type Wording = Phrase | string;

/** What each element was last given: for an attribute by its name, and for its text by "". */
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

/** Words again all that has been written within a root. */
export function rewrite(root: Element): void {
  for (const element of [root, ...root.querySelectorAll("*")]) {
    const wordings = Object.entries(written.get(element) ?? {});
    for (const [attribute, wording] of wordings) {
      write(element, wording, attribute);
    }
  }
}

/** Markup names an entry for its text in `data-word`, and for its label in `data-label`. */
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

/** Has the numbers of a new drawing follow the language. */
export function writeFigures<Words>(
  drawing: Element,
  words: Phrasebook<Words>,
): void {
  for (const text of drawing.querySelectorAll("text")) {
    write(text, words.figures(text.textContent ?? ""));
  }
}

/** Setting these restyles the element, even to the value that it has. */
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
