// Opens the level that the address names with `?code=`.
import { explainCode } from "../shell/english.ts";
import { showNotice } from "../shell/notice.ts";
import type { Editor } from "./editor.ts";
import { ui } from "./page.ts";

const OTHER_GAME = "The maker makes only Mill Race and Milk Churns levels.";

/** The level replaces the draft in its game's editor. Undo brings the draft back. */
export function followLink(
  editors: readonly Editor[],
  choose: (editor: Editor) => void,
): void {
  const address = new URL(location.href);
  const code = address.searchParams.get("code");
  if (code === null) return;

  for (const editor of editors) {
    const { drafts } = editor;
    const read = drafts.kind.fromCode(code, drafts.draft);
    if (!read.ok && read.reason === "wrong-game") continue;
    if (!read.ok) return refuse(explainCode(read));

    const before = drafts.draft;
    choose(editor);
    drafts.change(read.draft);
    const undoHint = drafts.draft === before
      ? ""
      : " Undo brings back your draft.";
    ui.messages.say(`This is the link’s ${read.noun}.${undoHint}`);
    // Otherwise a reload would replace later changes with the link's level.
    address.searchParams.delete("code");
    return history.replaceState(history.state, "", address);
  }
  refuse(OTHER_GAME);
}

function refuse(cause: string): void {
  showNotice(`This link cannot be opened. ${cause} Your draft is unchanged.`, [
    { label: "Close" },
  ]);
}
