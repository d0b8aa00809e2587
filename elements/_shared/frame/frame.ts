// The frame is a game's whole interface: its heading, picture, messages and buttons, and their listeners.
import type { GameState } from "../progress/rules.ts";
import type { Session } from "../progress/session.ts";
import { Phrasebook } from "../words/phrasebook.ts";
import { html } from "./dom.ts";
import { ignoreStrayDoubleClicks } from "./double_clicks.ts";
import { refusalFacts } from "./facts.ts";
import markup from "./frame.html" with { type: "text" };
import { keepHeading } from "./heading.ts";
import { keepNotices } from "./notices.ts";
import { shareSwipes, steadyPicture, steadySliders } from "./pointers.ts";
import { offerReview } from "./review/reviewer.ts";
import { Solver } from "./solver.ts";
import scenery from "./sprites.svg" with { type: "text" };
import { Stage } from "./stage.ts";
import { parse } from "./template.ts";
import { offerTools } from "./toolbar.ts";
import {
  type CommonWords,
  type Control,
  CONTROLS,
  type GameDefinition,
  type View,
} from "./types.ts";
import { GameUi } from "./ui.ts";
import { watchVisibility } from "./visibility.ts";
import { rewrite, write, writeMarkup } from "./writing.ts";

export class Frame {
  readonly definition: GameDefinition;
  readonly session: Session;
  readonly words: Phrasebook<CommonWords>;
  readonly ui: GameUi<CommonWords>;
  readonly view: View;
  readonly stage: Stage;
  readonly reviewPosition: () => GameState | undefined;
  readonly #solver: Solver;
  readonly #life = new AbortController();
  #openNewDay: (() => void) | undefined;
  #isReadonly = false;

  /** Fills a container. Keys are heard within the game, unless a wider `scope` is given. */
  constructor(
    container: Element,
    definition: GameDefinition,
    session: Session,
    scope?: GlobalEventHandlers,
  ) {
    const { signal } = this.#life;
    container.replaceChildren(parse(markup));
    const root = container.firstElementChild as HTMLElement;
    this.words = new Phrasebook(definition.words);
    const ui = this.ui = new GameUi(root, scope ?? root, signal, this.words);
    this.definition = definition;
    this.session = session;
    ui.find("#stage").prepend(parse(definition.scene));
    ui.find("#bar").prepend(parse(definition.controls));
    ui.fill("#sprites", ...[scenery, ...definition.sprites].map(parse));
    writeMarkup(container, this.words);
    this.#writeRules();
    ignoreStrayDoubleClicks(scope ?? root, signal);
    ui.keys.returnFocusAfterUse();
    ui.keys.leaveScrollingKeys(() =>
      session.state.over && !this.reviewPosition()
    );
    steadySliders(ui);
    steadyPicture(ui);
    if (!scope) shareSwipes(ui);
    this.view = definition.createView(ui, session);
    this.stage = new Stage(this);
    this.#solver = new Solver(this);
    this.#followSession();
    this.reviewPosition = offerReview(this);
    ui.onPress("#new-day", () => this.#openNewDay?.());
    keepHeading(this);
    offerTools(this);
    keepNotices(this);
    this.#interruptWhenLeft(scope);
  }

  get isReadonly(): boolean {
    return this.#isReadonly;
  }

  /** Sets which buttons there are, and whether the player can move. */
  allow(controls: readonly Control[], isReadonly: boolean): void {
    const { root } = this.ui;
    for (const control of CONTROLS) {
      const isMove = control === "hint" || control === "restart";
      const isHidden = !controls.includes(control) || (isMove && isReadonly);
      for (const button of root.querySelectorAll(`.${control}`)) {
        button.toggleAttribute("hidden", isHidden);
      }
    }
    const isWatching = this.#solver.isShowing;
    if (isWatching && !controls.includes("solver")) this.session.redraw();
    if (isReadonly === this.#isReadonly) return;
    this.#isReadonly = isReadonly;
    root.classList.toggle("readonly", isReadonly);
    this.ui.lock(
      isReadonly || this.#solver.isShowing || !!this.reviewPosition(),
    );
    if (!isReadonly) return;
    this.view.interrupt?.();
    this.ui.find("#first-step").hidden = true;
  }

  /** Applies the page's translations. Only text changes, so the game and the focus stay as they are. */
  useWords(own: unknown): void {
    const { ui: { root }, words } = this;
    words.use(own);
    rewrite(root);
    this.#writeRules();
    root.lang = words.lang;
  }

  /** Shows the Today badge if `isToday`, and a button for today's puzzle if `openNewDay` is given. */
  showDay(isToday: boolean, openNewDay?: () => void): void {
    this.ui.find("#today-badge").hidden = !isToday;
    this.#openNewDay = openNewDay;
    this.ui.find("#new-day").hidden = !openNewDay;
  }

  /** Lets go of every listener, timer and observer. */
  close(): void {
    this.#solver.stop();
    this.#life.abort();
  }

  #writeRules(): void {
    this.ui.fill(
      "#rules",
      this.ui.find("#how"),
      ...this.words.list("howToPlay")
        .map((passage) => write(html("p"), () => passage)),
    );
  }

  #followSession(): void {
    const { ui, session, stage, view, words } = this;
    const { messages, signal } = ui;
    const cutTo = (state: GameState): void => {
      this.#solver.stop();
      view.interrupt?.();
      messages.say("");
      ui.lock(this.#isReadonly);
      stage.show(state, session.record.owner);
    };
    session.on("opened", () => cutTo(session.state), { signal });
    session.on("played", ({ before, result, move }) => {
      // The page's script can make a move while the solver is playing.
      if (this.#solver.isShowing) cutTo(before);
      messages.say("");
      stage.perform(before, result, session.record.owner, move);
    }, { signal });
    session.on("refused", ({ refusal, move }) => {
      messages.refuse(words.phrase("refusal", refusalFacts(refusal, move)));
    }, { signal });
  }

  #interruptWhenLeft(scope: GlobalEventHandlers | undefined): void {
    const { root, signal } = this.ui;
    const interrupt = (): void => this.view.interrupt?.();
    watchVisibility(this.ui, scope ?? root, () => {
      if (!scope) this.ui.isChosen = false;
      interrupt();
    });
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!root.contains(relatedTarget as Node | null)) interrupt();
    }, { signal });
    for (const type of ["blur", "visibilitychange", "contextmenu"]) {
      this.ui.window.addEventListener(type, interrupt, { signal });
    }
  }
}
