// Accessibility, as far as a program can judge it.
import { assert, assertEquals } from "@std/assert";
import axe from "npm:axe-core@4.14.1";
import type { Page } from "../chromium.ts";

/** Fails on any violation of any of axe's rules, or if the page scrolls sideways. */
export async function audit(page: Page, width: number): Promise<void> {
  if (!await page.evaluate("'axe' in window")) await page.evaluate(axe.source);
  const { found, passed } = await page.evaluate(async () => {
    const { run }: typeof axe = Reflect.get(globalThis, "axe");
    const { violations, passes } = await run({
      // Preloading fetches style sheets, which the page's policy forbids.
      preload: false,
      // Describing each node that passes takes longer than judging it.
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target }) => `${id}: ${target}`)
    );
    return { found, passed: passes.length };
  });
  assertEquals(found, [], found.join("\n"));
  assert(passed > 0);
  const pageWidth = "document.documentElement.scrollWidth";
  assertEquals(await page.evaluate(pageWidth), width);
}
