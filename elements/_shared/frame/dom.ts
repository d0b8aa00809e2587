/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// Finding and making elements. Nothing here parses markup, so text stays text.

type Attributes = Record<string, string | number | boolean>;
type Child = Node | string;

/** A place on the screen, as a pointer's event gives it. */
export type ScreenPoint = Pick<MouseEvent, "clientX" | "clientY">;

/**
 * The window that shows a node, which is not the script's once a game is moved into a frame.
 * Some browsers then change its classes too, so `instanceof` cannot be trusted.
 */
export function windowOf(node: Node): typeof window {
  return node.ownerDocument?.defaultView ?? window;
}

/** Whether the player's main pointer is a finger. */
export function isTouch(window: Window | null): boolean {
  return !!window?.matchMedia("(pointer: coarse)").matches;
}

/** The element that an event came from, even from inside a shadow root. */
export function sourceOf(event: Event): Element | undefined {
  const [source] = event.composedPath();
  return source && "closest" in source ? source as Element : undefined;
}

/** Sets several attributes at once. */
export function set<Target extends Element>(
  element: Target,
  attributes: Attributes,
): Target {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return element;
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
  element.append(...children);
  return set(element, attributes);
}

/** Places a drawing from one of the `sprites.svg` files. */
export function sprite(id: string, x = 0, y = 0, scale = 1): SVGUseElement {
  return svg("use", {
    href: `#${id}`,
    transform: `translate(${x} ${y}) scale(${scale})`,
  });
}

export function button(label: string, action: () => void): HTMLButtonElement {
  const element = html("button", label);
  element.addEventListener("click", action);
  return element;
}

export function pixelsBetween(one: ScreenPoint, other: ScreenPoint): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** Where a pointer is, in the coordinates of part of a drawing. */
export function pointIn(
  drawing: SVGGraphicsElement,
  { clientX, clientY }: ScreenPoint,
): DOMPoint {
  const picture = drawing.ownerSVGElement ?? drawing as SVGSVGElement;
  const { width, height } = picture.getBoundingClientRect();
  const view = picture.viewBox.baseVal;
  const shown = Math.min(width / view?.width, height / view?.height);
  const { a: told, b: turned, e: x, f: y } = picture.getScreenCTM() ??
    new DOMMatrix();
  // WebKit's matrix has the right origin, but leaves out any scaling by the page.
  const error = shown && !turned && told / shown || 1;
  return new DOMPoint(x + (clientX - x) * error, y + (clientY - y) * error)
    .matrixTransform(drawing.getScreenCTM()?.inverse());
}
