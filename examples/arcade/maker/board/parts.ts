import type { Lens } from "../../../../elements/for_arcade.ts";
import type { Drafts } from "../drafts.ts";
import type { BoardDraft } from "./draft.ts";
import type { BoardPicture } from "./picture.ts";
import type { Toolbox } from "./toolbox.ts";

/** What the pointer and the keys both work on. */
export interface BoardParts {
  readonly drafts: Drafts<BoardDraft>;
  readonly picture: BoardPicture;
  readonly lens: Lens;
  readonly toolbox: Toolbox;
}
