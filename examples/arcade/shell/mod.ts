// The shell: what the site adds to a game's element, on all four pages.
import type { GameDefinition } from "../../../elements/for_arcade.ts";
import { keepAddress } from "./address.ts";
import { showDayStatus } from "./day_status.ts";
import { defineSiteElement } from "./element.ts";
import inside from "./element_overrides.css" with { type: "text" };
import { practiceLabelsFor } from "./english.ts";
import { GamePage } from "./game_page.ts";
import { offerLeftGame } from "./left_game.ts";
import { offerLevels } from "./level_menu.ts";
import { offerNextButton } from "./next_button.ts";
import { workOffline } from "./offline.ts";
import { openFirstGame } from "./page_load.ts";
import { offerPractice } from "./practice.ts";
import { Classics, type LevelChoice } from "./puzzles.ts";
import { listSavedGames } from "./saved_games.ts";
import { offerLink } from "./share.ts";
import { offerTools } from "./tools.ts";

/** Runs the page's element, with the site's own parts around it. */
export function openGamePage(
  definition: GameDefinition,
  levels: readonly LevelChoice[],
): void {
  const practiceLabels = practiceLabelsFor(definition.vocabulary);
  defineSiteElement(
    { ...definition, practiceLabels, style: definition.style + inside },
    (frame) => {
      const page = new GamePage(frame, new Classics(levels));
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
    },
  );
  workOffline();
}
