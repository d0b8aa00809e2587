// What the editors share: the choice of game, the verdict, Undo and the word on saving.
import { browserStore, set } from "../../../elements/for_arcade.ts";
import { find, onPress } from "../shell/page.ts";
import { host } from "./page.ts";
import { LevelChecker } from "./checker.ts";
import { followLink } from "./link.ts";
import { hideShareLink, setUpPlayAndShare } from "./play_and_share.ts";
import { readTabState, writeTabState } from "./tab_state.ts";
import type { Editor } from "./editor.ts";
import { awaitVerdict, showVerdict } from "./verdict_panel.ts";

const CHOICE_KEY = "maker:game";

const UNSAVED =
  "This browser’s storage is full or blocked, so your draft is not saved: it outlasts only a reload or Back. Share gives a link that keeps a finished level.";
const UNREADABLE =
  "An earlier draft is damaged or from a newer version. It has been left as it is.";

type AnyEditor = Editor<unknown>;

export function startMaker(editors: readonly AnyEditor[]): void {
  const chosen = readTabState(CHOICE_KEY) ?? browserStore.read(CHOICE_KEY);
  let editor = editors.find((it) => gameOf(it) === chosen) ?? editors[0]!;

  const checker = new LevelChecker((verdict) => {
    showVerdict(verdict);
    editor.showVerdict?.(verdict);
  });
  const undoButton = onPress("#undo-edit", undo);
  const redoButton = onPress("#redo-edit", redo);

  function undo(): void {
    if (!editor.drafts.canUndo) {
      return host.voice.refuse("There is nothing to undo.");
    }
    editor.drafts.undo();
    host.voice.say("Undone.");
  }

  function redo(): void {
    if (!editor.drafts.canRedo) {
      return host.voice.refuse("There is nothing to redo.");
    }
    editor.drafts.redo();
    host.voice.say("Redone.");
  }

  function refresh(): void {
    const { canUndo, canRedo, hasUnreadable } = editor.drafts;
    // Saying it again would have it read out at every change.
    if (find("#message", HTMLElement).textContent !== editor.help) {
      host.voice.say(editor.help);
    }
    hideShareLink();
    editor.draw();
    editor.showVerdict?.(undefined);
    awaitVerdict();
    checker.check(editor.levelInput());
    set(undoButton, { "aria-disabled": !canUndo });
    set(redoButton, { "aria-disabled": !canRedo });
    find("#unsaved-badge", HTMLElement).hidden = !browserStore.isFailing;
    host.showLine("#unsaved", browserStore.isFailing ? UNSAVED : undefined);
    host.showLine("#unreadable", hasUnreadable ? UNREADABLE : undefined);
  }

  function open(next: AnyEditor): void {
    editor = next;
    const game = gameOf(editor);
    writeTabState(CHOICE_KEY, game);
    for (const part of document.querySelectorAll<HTMLElement>("[data-game]")) {
      part.hidden = part.dataset.game !== game;
    }
    for (const other of editors) {
      set(find(chooserOf(other), HTMLButtonElement), {
        "aria-pressed": other === editor,
      });
    }
    refresh();
  }

  function choose(next: AnyEditor): void {
    browserStore.write(CHOICE_KEY, gameOf(next));
    open(next);
  }

  for (const each of editors) {
    onPress(chooserOf(each), () => choose(each));
    each.drafts.onChange((source) => {
      if (each !== editor) return;
      refresh();
      if (source === "another tab") {
        host.voice.say("The draft changed in another tab.");
      }
    });
  }
  onUndoKeys(undo, redo);
  setUpPlayAndShare(() => ({
    game: editor.drafts.kind.game,
    verdict: checker.now(),
  }));
  open(editor);
  followLink(editors, choose);
}

function gameOf({ drafts }: AnyEditor): string {
  return drafts.kind.game;
}

function chooserOf(editor: AnyEditor): string {
  return `#make-${gameOf(editor)}`;
}

/** A text box keeps these keys for its own undoing. */
function onUndoKeys(undo: () => void, redo: () => void): void {
  document.addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
    const isTyping = target instanceof HTMLInputElement &&
      target.type === "text";
    if (isTyping || altKey || !(ctrlKey || metaKey)) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || shiftKey) redo();
    else undo();
  });
}
