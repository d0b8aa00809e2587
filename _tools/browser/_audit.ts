// Accessibility, as far as a program can judge it.
import { assert, assertEquals } from "@std/assert";
import axe from "npm:axe-core@4.14.1";
import type { Page } from "../chromium.ts";

/** Fails on any violation of any of axe's rules, or if the page scrolls sideways. */
export async function audit(page: Page, width: number): Promise<void> {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() =>
    (globalThis as unknown as { axe: typeof axe }).axe.run({
      // Preloading fetches style sheets, which the page's policy forbids.
      preload: false,
      rules: { "target-size": { enabled: true } },
    })
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`)
  );
  assertEquals(found, [], found.join("\n"));
  assert(passes.length > 0);
  assertEquals(
    await page.evaluate(() => document.documentElement.scrollWidth),
    width,
  );
}
