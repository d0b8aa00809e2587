// The level maker's page. It switches between the editors, and handles Undo, verdicts and storage warnings for both.
import { browserStoreOf, set } from "../../../elements/for_arcade.ts";
import { workOffline } from "../shell/offline.ts";
import { createBoardEditor } from "./board/editor.ts";
import { LevelChecker } from "./checker.ts";
import { createChurnsEditor } from "./churns/editor.ts";
import type { Editor } from "./editor.ts";
import { followLink } from "./link.ts";
import { ui } from "./page.ts";
import { hideShareLink, setUpPlayAndShare } from "./play_and_share.ts";
import { readTabState, writeTabState } from "./tab_state.ts";
import { markVerdictStale, showVerdict } from "./verdict_panel.ts";

const CHOICE_KEY = "maker:game";

const UNSAVED =
  "This browser’s storage is full or blocked, so your draft is not saved: it outlasts only a reload or Back. Share gives a link that keeps a finished level.";
const UNREADABLE =
  "An earlier draft is damaged or from a newer version. It has been left as it is.";

const editors: Editor[] = [createBoardEditor(), createChurnsEditor()];
const chosen = readTabState(CHOICE_KEY) ?? browserStoreOf().read(CHOICE_KEY);
let editor = editors.find((it) => gameOf(it) === chosen) ?? editors[0]!;

const checker = new LevelChecker((verdict) => {
  showVerdict(verdict);
  editor.showVerdict?.(verdict);
});
const undoButton = ui.onPress("#undo-edit", undo);
const redoButton = ui.onPress("#redo-edit", redo);

function undo(): void {
  if (editor.drafts.undo()) ui.messages.say("Undone.");
  else ui.messages.refuse("There is nothing to undo.");
}

function redo(): void {
  if (editor.drafts.redo()) ui.messages.say("Redone.");
  else ui.messages.refuse("There is nothing to redo.");
}

function refresh(): void {
  const { draft, canUndo, canRedo, hasUnreadable } = editor.drafts;
  // A screen reader would read the same help again after every change.
  if (ui.find("#message").textContent !== editor.help()) {
    ui.messages.say(editor.help());
  }
  hideShareLink();
  editor.draw(draft);
  editor.showVerdict?.(undefined);
  markVerdictStale();
  checker.check(editor.levelInput(draft));
  set(undoButton, { "aria-disabled": !canUndo });
  set(redoButton, { "aria-disabled": !canRedo });
  ui.find("#unsaved-badge").hidden = !browserStoreOf().isFailing;
  ui.showLine("#unsaved", browserStoreOf().isFailing ? UNSAVED : undefined);
  ui.showLine("#unreadable", hasUnreadable ? UNREADABLE : undefined);
}

function show(next: Editor): void {
  editor = next;
  const game = gameOf(editor);
  writeTabState(CHOICE_KEY, game);
  for (const part of document.querySelectorAll<HTMLElement>("[data-game]")) {
    part.hidden = part.dataset.game !== game;
  }
  for (const other of editors) {
    const button = ui.find(`#make-${gameOf(other)}`);
    set(button, { "aria-pressed": other === editor });
  }
  refresh();
}

function choose(next: Editor): void {
  browserStoreOf().write(CHOICE_KEY, gameOf(next));
  show(next);
}

for (const each of editors) {
  ui.onPress(`#make-${gameOf(each)}`, () => choose(each));
  each.drafts.onChange((source) => {
    if (each !== editor) return;
    refresh();
    if (source === "another tab") {
      ui.messages.say("The draft changed in another tab.");
    }
  });
}
document.addEventListener("keydown", handleUndoKeys);
setUpPlayAndShare(checker);
show(editor);
followLink(editors, choose);
workOffline();

function gameOf({ drafts }: Editor): string {
  return drafts.kind.game;
}

/** In a text box, these keys are left to undo the typing. */
function handleUndoKeys(event: KeyboardEvent): void {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const isTyping = target instanceof HTMLInputElement &&
    target.type === "text";
  if (isTyping || altKey || !(ctrlKey || metaKey)) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || shiftKey) redo();
  else undo();
}
