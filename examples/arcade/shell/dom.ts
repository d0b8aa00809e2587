/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// Finding and making elements. Nothing here parses markup, so text stays text.

type Attributes = Record<string, string | number | boolean>;
type Child = Node | string;

/** Finds an element that the page is known to have. */
export function find<Found extends Element>(
  selector: string,
  type: new () => Found,
): Found {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} at ${selector}`);
}

/** Sets several attributes at once. */
export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
}

/** Makes an HTML element. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Makes an SVG element. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/** Places a drawing from one of the page's `sprites.svg` files. */
export function sprite(id: string, x = 0, y = 0, scale = 1): SVGUseElement {
  return svg("use", {
    href: `#${id}`,
    transform: `translate(${x} ${y}) scale(${scale})`,
  });
}

/** Gives one of the page's buttons its job. */
export function onPress(
  selector: string,
  action: (event: MouseEvent) => void,
): HTMLButtonElement {
  const button = find(selector, HTMLButtonElement);
  button.addEventListener("click", action);
  return button;
}

/** Where a pointer is, in the coordinates of part of a drawing. */
export function pointIn(
  drawing: SVGGraphicsElement,
  { clientX, clientY }: MouseEvent,
): DOMPoint {
  return new DOMPoint(clientX, clientY)
    .matrixTransform(drawing.getScreenCTM()?.inverse());
}
