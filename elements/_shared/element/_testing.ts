// An element without its page, for the tests.
import type { Status } from "@village-fete/games";
import * as churns from "@village-fete/games/milk-churns";
import { Device, playOn } from "../progress/_testing.ts";
import { LastingStore } from "../progress/lasting_store.ts";
import type { Keeper, Session } from "../progress/session.ts";
import type { Attributes } from "./attributes.ts";
import { Relay } from "./relay.ts";
import { Visit } from "./visit.ts";

const EVENTS = ["fete-move", "fete-finish", "fete-reveal", "fete-status"];

/** The device's own disk holds one profile, which is the guest unless another is named. */
export class Tag<State extends Status> {
  attributes = {};
  events: string[] = [];
  fault: string | undefined;
  visit: Visit<State>;
  session: Session<State>;
  relay: Relay<State>;
  #stores = new Map<string | undefined, LastingStore>();

  constructor(
    keeper: Keeper<State>,
    device: Device,
    attributes: Attributes,
    profileOnDisk?: string,
  ) {
    const target = new EventTarget();
    for (const type of EVENTS) {
      target.addEventListener(type, () => this.events.push(type));
    }
    this.#stores.set(profileOnDisk, new LastingStore(device));
    this.visit = new Visit(keeper, (it) => this.storeOf(it), device.now);
    this.session = this.visit.session;
    this.relay = new Relay(this.session, {
      target,
      opening: () => this.visit.opening,
      actedOut: () => undefined,
    });
    this.set(attributes);
  }

  get status() {
    return this.relay.status!;
  }

  set(changes: Attributes) {
    Object.assign(this.attributes, changes);
    this.fault = this.visit.apply(this.attributes, Object.keys(changes));
    this.relay.tellStatus();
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
