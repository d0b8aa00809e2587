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
export async function assertInPicture(elements: Locator): Promise<void> {
  const stage = await boxOf(elements.page().locator("#stage"));
  await elements.first().waitFor({ state: "attached" });
  for (const element of await elements.all()) {
    const { left, top, right, bottom } = await boxOf(element);
    assert(
      left >= stage.left && right <= stage.right && top >= stage.top &&
        bottom <= stage.bottom,
      `${element} is out of the picture`,
    );
  }
}

export async function assertApart(one: Locator, other: Locator): Promise<void> {
  const [a, b] = [await boxOf(one), await boxOf(other)];
  assert(
    a.right <= b.left || b.right <= a.left || a.bottom <= b.top ||
      b.bottom <= a.top,
    `${one} overlaps ${other}`,
  );
}
