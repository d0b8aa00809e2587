// The one place where markup is parsed. All of it is the elements' own, and constant.
//
// It has its own parser because, under Trusted Types, the browser's needs a policy. A policy can be made only once, so
// two of our scripts would have to share it through a global that any other script could use.
import { html, svg } from "./dom.ts";

/** A comment, a closing tag, an opening tag with its attributes, or text. */
const TOKEN = /<!--.*?-->|<\/(\w+)\s*>|<(\w+)([^>]*)>|([^<]+)/gs;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)")?/g;

const parsed = new Map<string, DocumentFragment>();

/** Values go in double quotes, and there are no entities. Only `<input>` need not be closed. */
export function parse(markup: string): Node {
  if (!parsed.has(markup)) parsed.set(markup, build(markup));
  return parsed.get(markup)!.cloneNode(true);
}

function build(markup: string): DocumentFragment {
  const fragment = document.createDocumentFragment();
  let parent: ParentNode = fragment;
  for (const [, closed, tag, attributes = "", text] of markup.matchAll(TOKEN)) {
    if (text) parent.append(text);
    else if (closed) {
      if (closed !== (parent as Element).localName) {
        throw new SyntaxError(`The markup has a stray </${closed}>`);
      }
      parent = parent.parentNode!;
    } else if (tag) {
      const element = tag === "svg" || parent instanceof SVGElement
        ? svg(tag as keyof SVGElementTagNameMap)
        : html(tag as keyof HTMLElementTagNameMap);
      for (const [, name, value = ""] of attributes.matchAll(ATTRIBUTE)) {
        element.setAttribute(name!, value);
      }
      parent.append(element);
      if (tag !== "input" && !attributes.endsWith("/")) parent = element;
    }
  }
  return fragment;
}
