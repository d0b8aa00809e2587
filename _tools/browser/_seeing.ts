// Where things are on the screen.
import { assert } from "@std/assert";
import type { Locator } from "../chromium.ts";

export function boxOf(element: Locator): Promise<DOMRect> {
  return element.evaluate((it) => it.getBoundingClientRect().toJSON());
}

export async function middleOf(
  element: Locator,
): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = await boxOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Fails unless there is a match, and the whole of every match is on the stage. */
export function assertInPicture(elements: Locator): Promise<void> {
  return assertInside(elements, elements.page().locator("#stage"));
}

/** The same, within any other element. */
export async function assertInside(
  elements: Locator,
  container: Locator,
): Promise<void> {
  await assertWithin(elements, await boxOf(container));
}

/** The same, within the part of the page that is on the screen. */
export async function assertInView(elements: Locator): Promise<void> {
  const { width, height } = elements.page().viewportSize()!;
  // Scrolling stops at whole pixels, and boxes do not.
  const slack = 0.99;
  await assertWithin(elements, {
    left: -slack,
    top: -slack,
    right: width + slack,
    bottom: height + slack,
  });
}

async function assertWithin(
  elements: Locator,
  bounds: Pick<DOMRect, "left" | "top" | "right" | "bottom">,
): Promise<void> {
  await elements.first().waitFor({ state: "attached" });
  for (const element of await elements.all()) {
    const { left, top, right, bottom } = await boxOf(element);
    const overhang = Math.max(
      bounds.left - left,
      right - bounds.right,
      bounds.top - top,
      bottom - bounds.bottom,
    );
    assert(overhang <= 0, `${element} is cut off by ${overhang} pixels`);
  }
}

export async function assertApart(
  one: Locator,
  other: Locator,
  gap = 0,
): Promise<void> {
  const [a, b] = [await boxOf(one), await boxOf(other)];
  assert(
    Math.max(b.left - a.right, a.left - b.right) >= gap ||
      Math.max(b.top - a.bottom, a.top - b.bottom) >= 0,
    `${one} overlaps ${other}`,
  );
}
