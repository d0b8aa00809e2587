// Saving and restoring a backup, by the pages' own buttons.
import { Buffer } from "node:buffer";
import type { Page } from "../chromium.ts";

/** Gives the text of the file. */
export async function saveBackup(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.click("#backup");
  return await Deno.readTextFile(await (await download).path());
}

/** Gives what the page says of it. */
export async function restore(page: Page, text: string): Promise<string> {
  const report = page.locator("#restored");
  await report.evaluate((it) => it.replaceChildren());
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Restore a backup" }).click();
  await (await chooser).setFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
  await report.filter({ hasText: /\w/ }).waitFor();
  return await report.innerText();
}
