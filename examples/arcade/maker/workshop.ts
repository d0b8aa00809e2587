// What the benches share: the choice of game, the verdict, Undo and the word on saving.
import { browserStore, set } from "../../../elements/for_arcade.ts";
import { find, onPress } from "../shell/page.ts";
import { host } from "./page.ts";
import { Judge } from "./judge.ts";
import { followLink } from "./link.ts";
import { offerSending, withdrawLink } from "./sending.ts";
import { recall, remember } from "./tab_memory.ts";
import type { Bench } from "./bench.ts";
import { awaitVerdict, showVerdict } from "./verdict_board.ts";

const CHOICE_KEY = "maker:game";

const UNSAVED =
  "This browser’s storage is full or blocked, so your draft is not saved: it outlasts only a reload or Back. Share gives a link that keeps a finished level.";
const UNREADABLE =
  "An earlier draft is damaged or from a newer version. It has been left as it is.";

type AnyBench = Bench<unknown>;

export function openWorkshop(benches: readonly AnyBench[]): void {
  const chosen = recall(CHOICE_KEY) ?? browserStore.read(CHOICE_KEY);
  let bench = benches.find((it) => gameOf(it) === chosen) ?? benches[0]!;

  const judge = new Judge((verdict) => {
    showVerdict(verdict);
    bench.showVerdict?.(verdict);
  });
  const undoButton = onPress("#step-back", undo);
  const redoButton = onPress("#step-on", redo);

  function undo(): void {
    if (!bench.drafts.canUndo) {
      return host.voice.refuse("There is nothing to undo.");
    }
    bench.drafts.undo();
    host.voice.say("Undone.");
  }

  function redo(): void {
    if (!bench.drafts.canRedo) {
      return host.voice.refuse("There is nothing to redo.");
    }
    bench.drafts.redo();
    host.voice.say("Redone.");
  }

  function refresh(): void {
    const { canUndo, canRedo, hasUnreadable } = bench.drafts;
    // Saying it again would have it read out at every change.
    if (find("#message", HTMLElement).textContent !== bench.help) {
      host.voice.say(bench.help);
    }
    withdrawLink();
    bench.draw();
    bench.showVerdict?.(undefined);
    awaitVerdict();
    judge.consider(bench.entry());
    set(undoButton, { "aria-disabled": !canUndo });
    set(redoButton, { "aria-disabled": !canRedo });
    find("#unsaved-badge", HTMLElement).hidden = !browserStore.isFailing;
    host.showLine("#unsaved", browserStore.isFailing ? UNSAVED : undefined);
    host.showLine("#unreadable", hasUnreadable ? UNREADABLE : undefined);
  }

  function open(next: AnyBench): void {
    bench = next;
    const game = gameOf(bench);
    remember(CHOICE_KEY, game);
    for (const part of document.querySelectorAll<HTMLElement>("[data-game]")) {
      part.hidden = part.dataset.game !== game;
    }
    for (const other of benches) {
      set(find(chooserOf(other), HTMLButtonElement), {
        "aria-pressed": other === bench,
      });
    }
    refresh();
  }

  function choose(next: AnyBench): void {
    browserStore.write(CHOICE_KEY, gameOf(next));
    open(next);
  }

  for (const each of benches) {
    onPress(chooserOf(each), () => choose(each));
    each.drafts.onChange((source) => {
      if (each !== bench) return;
      refresh();
      if (source === "another tab") {
        host.voice.say("The draft changed in another tab.");
      }
    });
  }
  onUndoKeys(undo, redo);
  offerSending(() => ({ game: bench.drafts.kind.game, verdict: judge.now() }));
  open(bench);
  followLink(benches, choose);
}

function gameOf({ drafts }: AnyBench): string {
  return drafts.kind.game;
}

function chooserOf(bench: AnyBench): string {
  return `#make-${gameOf(bench)}`;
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
