// Saving all that is stored to a file, and restoring from one.
import {
  browserStoreOf,
  count,
  type Join,
} from "../../../elements/for_arcade.ts";
import {
  type BackupFault,
  MOST_BYTES,
  readBackup,
} from "../history/backup_file.ts";
import { type Effects, planRestore } from "../history/restore.ts";
import { BOARD_DRAFTS } from "../maker/board/draft.ts";
import { CHURNS_DRAFTS } from "../maker/churns/draft.ts";
import { parseTimeline, withUndoTo } from "../maker/timeline.ts";
import type { DraftKind } from "../maker/types.ts";
import { saveBackup } from "../shell/backup.ts";
import { unreadableLine } from "../shell/english.ts";
import { find, onPress } from "../shell/page.ts";

const FAULTS: Record<
  BackupFault | "too-large" | "unreadable" | "no-room",
  string
> = {
  "wrong": "That file is not a Village Fete backup.",
  "damaged":
    "That backup is damaged: part of it is missing or has been changed.",
  "newer": "That backup is from a newer version of the arcade.",
  "too-large": `That file is over ${
    MOST_BYTES / 1e6
  } MB, which is more than a backup can be.`,
  "unreadable": "That file cannot be read.",
  "no-room":
    "This browser’s storage is blocked, or has no room for that backup.",
};

const DRAFT_KINDS: DraftKind<unknown>[] = [BOARD_DRAFTS, CHURNS_DRAFTS];

export function offerHistory(): void {
  const input = find<HTMLInputElement>("#backup-file");
  const report = find("#restored");
  onPress("#backup", () => {
    report.dataset.ok = "true";
    report.textContent = saveBackup();
  });
  onPress("#restore", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    report.textContent = "";
    const outcome = await restore(file);
    // Clear the input, so that the same file can be chosen again.
    input.value = "";
    report.dataset.ok = String(typeof outcome === "object");
    report.textContent = typeof outcome === "object"
      ? restoredLine(outcome)
      : `${FAULTS[outcome]} Nothing has been changed.`;
    browserStoreOf().tell();
    report.scrollIntoView({ block: "nearest" });
  });
}

/** Returns what the restore changed, or why it changed nothing. */
async function restore(file: File): Promise<Effects | keyof typeof FAULTS> {
  if (file.size > MOST_BYTES) return "too-large";
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return "unreadable";
  const entries = readBackup(text);
  if (typeof entries === "string") return entries;
  const store = browserStoreOf();
  const { changes, effects } = planRestore(store, entries, draftJoin);
  return store.writeAll(changes) ? effects : "no-room";
}

function restoredLine(
  { puzzles, changedResults, unreadable }: Effects,
): string {
  if (puzzles + unreadable === 0) {
    return "Restored. Its games were all here already.";
  }
  const lines = [
    `Restored: ${count(puzzles, "puzzle")} added or brought up to date.`,
  ];
  if (changedResults > 0) {
    lines.push(
      `On ${
        count(changedResults, "puzzle")
      } the backup changes your result, since it has an earlier finish or hint. Every game is still under “Finished games”.`,
    );
  }
  if (unreadable > 0) lines.push(unreadableLine(unreadable));
  return lines.join(" ");
}

/** Merges two of the level maker's drafts. This browser's stays in the editor, and Undo reaches the backup's. */
function draftJoin(key: string): Join | undefined {
  const kind = DRAFT_KINDS.find(({ game }) => key.startsWith(`maker:${game}`));
  return kind && ((ourText, theirText) => {
    const ours = parseTimeline(kind, ourText);
    const theirs = parseTimeline(kind, theirText);
    if (!ours || !theirs) return undefined;
    const steps = [...theirs.earlier, ...theirs.later, theirs.draft];
    return JSON.stringify(steps.reduce(withUndoTo, ours));
  });
}
