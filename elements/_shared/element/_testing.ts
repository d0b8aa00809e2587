// An element without its page, for the tests.
import * as churns from "@village-fete/games/milk-churns";
import { type ChurnsSession, Device, playOn } from "../progress/_testing.ts";
import { LastingStore } from "../progress/lasting_store.ts";
import type { SessionGame } from "../progress/session.ts";
import type { Attributes } from "./attributes.ts";
import { GameLoader } from "./game_loader.ts";
import { PageEvents } from "./page_events.ts";

const EVENTS = ["fete-move", "fete-finish", "fete-reveal", "fete-status"];

/** The device's own disk holds one profile, which is the guest unless another is named. */
export class Tag {
  attributes = {};
  events: string[] = [];
  fault: string | undefined;
  loader: GameLoader;
  session: ChurnsSession;
  pageEvents: PageEvents;
  #stores = new Map<string | undefined, LastingStore>();

  constructor(
    game: SessionGame,
    device: Device,
    attributes: Attributes,
    profileOnDisk?: string,
  ) {
    const target = new EventTarget();
    for (const type of EVENTS) {
      target.addEventListener(type, () => this.events.push(type));
    }
    this.#stores.set(profileOnDisk, new LastingStore(device));
    this.loader = new GameLoader(game, (it) => this.storeOf(it), device.now);
    this.session = this.loader.session as ChurnsSession;
    this.pageEvents = new PageEvents(this.session, {
      target,
      opening: () => this.loader.opening,
      animationsDone: () => undefined,
    });
    this.set(attributes);
  }

  get status() {
    return this.pageEvents.status!;
  }

  set(changes: Attributes) {
    Object.assign(this.attributes, changes);
    this.fault = this.loader.apply(this.attributes, Object.keys(changes));
    this.pageEvents.tellStatus();
    return this;
  }

  play(moves: unknown[]) {
    playOn(this.session, moves);
    return this;
  }

  storeOf(profile: string | undefined) {
    const store = this.#stores.get(profile) ?? new LastingStore(new Device());
    this.#stores.set(profile, store);
    return store;
  }
}

export function churnsTag(device: Device, attributes: Attributes) {
  return new Tag({ rules: churns }, device, attributes);
}
