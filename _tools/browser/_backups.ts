// Saving and restoring a backup, by the pages' own buttons.
import { Buffer } from "node:buffer";
import type { Page } from "../chromium.ts";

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
  const file = { name: "backup.json", mimeType: "application/json" };
  await (await chooser).setFiles({ ...file, buffer: Buffer.from(text) });
  return await report.filter({ hasText: /\w/ }).innerText();
}
