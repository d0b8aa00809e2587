// Hands the player a file of all that the arcade has stored.
import { today } from "../../../elements/_shared/days.ts";
import { html } from "../../../elements/_shared/dom.ts";
import { writeBackup } from "../../../elements/_shared/saves/backup_file.ts";
import { browserStore } from "../../../elements/_shared/saves/store.ts";

export function saveBackup(): void {
  const file = new Blob([writeBackup(browserStore)], {
    type: "application/json",
  });
  const link = html("a");
  link.download = `village-fete-${today()}.json`;
  // Never revoked: a browser may read it long after the click, once the player has chosen a folder.
  link.href = URL.createObjectURL(file);
  link.click();
}
