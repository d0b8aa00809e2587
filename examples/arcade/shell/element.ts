// A game page's element. The page is the game's own, so the site opens the puzzles and hears every key.
import type { Result, Status } from "@village-fete/games";
import {
  browserStoreOf,
  containerIn,
  CONTROLS,
  followOthers,
  Frame,
  frozen,
  Records,
  Relay,
  Session,
  SHADOW_OPTIONS,
  type Stall,
} from "../../../elements/for_arcade.ts";

/** `open` adds the site's own parts to the frame, and opens a game. */
export function defineSiteElement<State extends Status>(
  stall: Stall<State>,
  open: (frame: Frame<State>) => void,
): void {
  const session = new Session(
    stall,
    new Records(browserStoreOf()),
    () => Date.now(),
  );
  customElements.define(
    stall.rules.ID,
    class extends HTMLElement {
      readonly #frame = new Frame(
        containerIn(this.attachShadow(SHADOW_OPTIONS), stall.style),
        stall,
        session,
        document,
      );
      readonly #relay = new Relay(session, {
        target: this,
        opening: () => session.record.key,
        actedOut: () => this.#frame.stage.actedOut,
      });

      constructor() {
        super();
        this.#frame.allow(CONTROLS, false);
        open(this.#frame);
        followOthers(session, this.#frame.host.signal);
      }

      get state(): State {
        return frozen(session.state);
      }

      play(move: unknown): Result<State> {
        return this.#relay.play(move);
      }

      override focus(options: FocusOptions = {}): void {
        this.#frame.host.focusStage(options);
      }
    },
  );
}
