// Hands the player a file of all that the arcade has stored.
import { browserStoreOf, html, today } from "../../../elements/for_arcade.ts";
import { writeBackup } from "../history/backup_file.ts";

/** Downloads a backup, and returns a message that says so. */
export function saveBackup(): string {
  const file = new Blob([writeBackup(browserStoreOf())], {
    type: "application/json",
  });
  const link = html("a");
  link.download = `village-fete-${today()}.json`;
  // The URL is never revoked, since a browser may read it long after the click, once the player has chosen a folder.
  link.href = URL.createObjectURL(file);
  link.click();
  return `Your backup is ${link.download}. Look for it in your downloads.`;
}
