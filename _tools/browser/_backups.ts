// Saving and restoring a backup, by the pages' own buttons.
import { join } from "node:path";
import type { Page } from "../chromium.ts";
import { scratchFolder } from "../project.ts";

/** Gives the text of the file that a button saves. */
export async function download(page: Page, button: string): Promise<string> {
  const file = page.waitForEvent("download");
  await page.click(button);
  return await Deno.readTextFile(await (await file).path());
}

/** Gives what the page says of it. */
export async function restore(page: Page, text: string): Promise<string> {
  const report = page.locator("#restored");
  await report.evaluate((it) => it.replaceChildren());
  const chooser = page.waitForEvent("filechooser");
  await page.click("#restore");
  await using scratch = await scratchFolder();
  const file = join(scratch.path, "backup.json");
  await Deno.writeTextFile(file, text);
  await (await chooser).setFiles(file);
  return await report.filter({ hasText: /\w/ }).innerText();
}
