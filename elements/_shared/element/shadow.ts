// The shadow root that a game is drawn in.
import colours from "../frame/colours.css" with { type: "text" };
import darkening from "../frame/darkening.css" with { type: "text" };
import { html, set } from "../frame/dom.ts";
import frameStyle from "../frame/frame.css" with { type: "text" };
import headingStyle from "../frame/heading.css" with { type: "text" };
import outcomeStyle from "../frame/outcome.css" with { type: "text" };
import reviewStyle from "../frame/review/style.css" with { type: "text" };
import theme from "../frame/theme.css" with { type: "text" };

const SHARED_STYLE = colours + theme + headingStyle + frameStyle +
  outcomeStyle +
  reviewStyle + darkening;

/** Focus is delegated, so that `autofocus` and a dialog can give the game the focus too. */
export const SHADOW_OPTIONS: ShadowRootInit = {
  mode: "open",
  delegatesFocus: true,
};

/** A constructed style sheet works only in the document that it was made for. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Styles and empties a shadow root, and gives a container that no inherited style reaches. */
export function containerIn(root: ShadowRoot, style: string): HTMLElement {
  const { ownerDocument } = root;
  if (ownerDocument.defaultView) {
    root.adoptedStyleSheets = [SHARED_STYLE, style]
      .map((text) => sheetFor(ownerDocument, text));
  }
  const container = box("container");
  const reset = box("reset", box("bounds", container));
  reset.lang = "en";
  reset.classList.toggle("quirks", ownerDocument.compatMode === "BackCompat");
  root.replaceChildren(reset, box("spacer"));
  return container;
}

function box(id: string, ...children: Node[]): HTMLElement {
  return set(html("div", ...children), { id });
}

function sheetFor(document: Document, text: string): CSSStyleSheet {
  const sheets = sheetsByDocument.get(document) ?? new Map();
  sheetsByDocument.set(document, sheets);
  if (!sheets.has(text)) {
    const sheet = new document.defaultView!.CSSStyleSheet();
    // This query always matches. It hides the rules from the Dark Reader extension, which would wash the pictures out.
    sheet.replaceSync(`@media print, not print {${text}}`);
    sheets.set(text, sheet);
  }
  return sheets.get(text);
}
