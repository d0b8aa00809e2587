// The custom element on a game's page. The game has the page to itself, so the site opens its puzzles and it hears every key.
import type { Result } from "@village-fete/games";
import {
  browserStoreOf,
  containerIn,
  CONTROLS,
  followOthers,
  Frame,
  frozen,
  type GameDefinition,
  type GameState,
  PageEvents,
  Records,
  Session,
  SHADOW_OPTIONS,
} from "../../../elements/for_arcade.ts";

/** `open` adds the site's own parts to the frame, and opens a game. */
export function defineSiteElement(
  definition: GameDefinition,
  open: (frame: Frame) => void,
): void {
  const session = new Session(
    definition,
    new Records(browserStoreOf()),
    () => Date.now(),
  );
  customElements.define(
    definition.rules.ID,
    class extends HTMLElement {
      readonly #frame = new Frame(
        containerIn(this.attachShadow(SHADOW_OPTIONS), definition.style),
        definition,
        session,
        document,
      );
      readonly #pageEvents = new PageEvents(session, {
        target: this,
        opening: () => session.record.key,
        animationsDone: () => this.#frame.stage.animationsDone,
      });

      constructor() {
        super();
        this.#frame.allow(CONTROLS, false);
        open(this.#frame);
        followOthers(session, this.#frame.ui.signal);
      }

      get state(): GameState {
        return frozen(session.state);
      }

      play(move: unknown): Result<GameState> {
        return this.#pageEvents.play(move);
      }

      override focus(options: FocusOptions = {}): void {
        this.#frame.ui.focusStage(options);
      }
    },
  );
}
