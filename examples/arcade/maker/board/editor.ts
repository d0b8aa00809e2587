// The Mill Race editor: the board, its settings, and the buttons that change the whole board.
import * as rules from "@village-fete/games/mill-race";
import type { Editor } from "../editor.ts";
import { Fields } from "../fields.ts";
import { typedNumber } from "../numbers.ts";
import { ui } from "../page.ts";
import type { LevelInput, Verdict } from "../types.ts";
import { BOARD_SIDES, type BoardDraft, boardOf } from "./draft.ts";
import { setUpKeyboard } from "./keyboard.ts";
import { drafts, picture } from "./parts.ts";
import { reframe, setUpPointer } from "./pointer.ts";
import { isJoined, scrambled, withDecoys, withRandomBoard } from "./random.ts";
import { selectedTool } from "./toolbox.ts";

export function createBoardEditor(): Editor<BoardDraft> {
  const fields = new Fields(drafts);
  const reveal = ui.find<HTMLInputElement>("#reveal");
  let lastVerdict: Verdict | undefined;

  function showVerdict(verdict: Verdict | undefined): void {
    lastVerdict = verdict;
    const moves = verdict?.ok && reveal.checked ? verdict.moves : [];
    picture.highlight(moves.map(([x, y]) => picture.tileAt({ x, y })));
  }

  setUpPointer();
  setUpKeyboard();
  fields.bindNumberMenu("#width", "width", BOARD_SIDES);
  fields.bindNumberMenu("#height", "height", BOARD_SIDES);
  fields.bindText("#allowed", "allowedOverPar");
  reveal.addEventListener("change", () => showVerdict(lastVerdict));
  bindButton("#scramble", scrambled, "Scrambled.");
  bindButton("#decoys", withDecoys, "Decoys added.");
  bindButton("#random-board", withRandomBoard, "A new board.");
  bindButton("#clear", (draft) => ({ ...draft, rows: [] }), "Cleared.");

  return {
    drafts,
    help: () => selectedTool().help,
    showVerdict,
    levelInput(draft): LevelInput {
      const allowedOverPar = typedNumber(draft.allowedOverPar);
      return { game: rules.ID, options: { ...boardOf(draft), allowedOverPar } };
    },
    draw(draft): void {
      const board = boardOf(draft);
      fields.draw();
      picture.draw(board);
      picture.showWater(rules.flow({ board }));
      picture.turnWheel(isJoined(board));
      reframe();
    },
  };
}

function bindButton(
  selector: string,
  change: (draft: BoardDraft) => BoardDraft,
  report: string,
): void {
  ui.onPress(selector, () => {
    const before = drafts.draft;
    drafts.change(change(before));
    if (drafts.draft === before) ui.messages.refuse("That changed nothing.");
    else ui.messages.say(`${report} Undo takes it back.`);
  });
}
