// Opens the level that the address names with `?code=`.
import { explainCode } from "../shell/english.ts";
import { showNotice } from "../shell/notice.ts";
import { host } from "./page.ts";
import type { Editor } from "./editor.ts";

const OTHER_GAME = "The maker makes only Mill Race and Milk Churns levels.";

/** The level becomes the draft of its game's editor, by a change that Undo takes back. */
export function followLink(
  editors: readonly Editor<unknown>[],
  choose: (editor: Editor<unknown>) => void,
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
    const undoing = drafts.draft === before
      ? ""
      : " Undo brings back your draft.";
    host.voice.say(`This is the link’s ${read.noun}.${undoing}`);
    // Otherwise a reload would put the link's level over later changes.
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
