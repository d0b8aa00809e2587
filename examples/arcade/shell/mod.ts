// The shell: what the site adds to a game's element, on all four pages.
import type { GameDefinition } from "../../../elements/for_arcade.ts";
import { keepAddress } from "./address.ts";
import { showDayStatus } from "./day_status.ts";
import { defineSiteElement } from "./element.ts";
import overrides from "./element_overrides.css" with { type: "text" };
import { GamePage } from "./game_page.ts";
import { offerLeftGame } from "./left_game.ts";
import { offerLevels } from "./level_menu.ts";
import { offerNextButton } from "./next_button.ts";
import { workOffline } from "./offline.ts";
import { openFirstGame } from "./page_load.ts";
import { offerPractice } from "./practice.ts";
import type { LevelChoice } from "./puzzles.ts";
import { listSavedGames } from "./saved_games.ts";
import { offerLink } from "./share.ts";
import { offerTools } from "./tools.ts";
import { useSiteWords } from "./words.ts";

/** Runs the page's element, with the site's own parts around it. */
export function openGamePage(
  definition: GameDefinition,
  levels: readonly LevelChoice[],
): void {
  const style = definition.style + overrides;
  defineSiteElement({ ...definition, style }, (frame) => {
    const page = new GamePage(frame, levels);
    useSiteWords(page);
    keepAddress(page);
    showDayStatus(page);
    offerTools(page);
    offerLevels(page);
    offerNextButton(page);
    offerPractice(page);
    offerLink(page);
    listSavedGames(page);
    openFirstGame(page);
    offerLeftGame(page);
  });
  workOffline();
}
