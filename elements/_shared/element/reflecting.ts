// Keeps an element's properties and attributes alike, and gathers changes that are made together.
import type { FeteAttributes } from "../../types.ts";
import { valueOf } from "./attributes.ts";

export type Property = keyof FeteAttributes | "words";

/** Each property's attribute, if it has one. */
const ATTRIBUTES: Record<Property, string | undefined> = {
  day: "day",
  timeZone: "time-zone",
  grade: "grade",
  seed: "seed",
  code: "code",
  controls: "controls",
  readonly: "readonly",
  storage: "storage",
  profile: "profile",
  progress: "progress",
  words: undefined,
};
const PROPERTIES = Object.keys(ATTRIBUTES) as Property[];

/** What React writes for `timeZone` when it renders on a server. */
const TIME_ZONE_ALIAS = "timezone";

export abstract class ReflectingElement extends HTMLElement
  implements FeteAttributes {
  static readonly observedAttributes: string[] = [
    ...PROPERTIES.flatMap((name) => ATTRIBUTES[name] ?? []),
    TIME_ZONE_ALIAS,
  ];

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: ReflectingElement): unknown {
          return this.#values.get(name);
        },
        set(this: ReflectingElement, value: unknown): void {
          if (this.#change(name, value)) this.#reflect(name, value);
        },
      });
    }
  }

  declare day: string | null;
  declare timeZone: string | null;
  declare grade: number | null;
  declare seed: string | null;
  declare code: string | null;
  declare controls: string | null;
  declare readonly: boolean | null;
  declare storage: "on" | "off" | null;
  declare profile: string | null;
  declare progress: string | null;
  declare words: object | null;

  readonly #values = new Map<Property, unknown>(
    PROPERTIES.map((name) => [name, name === "readonly" ? false : null]),
  );
  /** Absent while no update is due. */
  #changed: Set<Property> | undefined = new Set(PROPERTIES);
  /** Until then, a script may be part of the way through setting it up. */
  #hasBeenInPage = false;
  #reflecting: Property | undefined;

  connectedCallback(): void {
    this.#hasBeenInPage = true;
    this.#askForUpdate();
  }

  attributeChangedCallback(
    attribute: string,
    _old: string | null,
    text: string | null,
  ): void {
    const name = PROPERTIES.find((it) => ATTRIBUTES[it] === attribute);
    if (!name) this.timeZone = text;
    else if (name !== this.#reflecting) this.#change(name, read(name, text));
  }

  /** Takes in the changes so far. Nothing has changed if the element has only been put in a page. */
  protected abstract update(changed: Set<Property>): void;

  /** Updates now, if an update is due. */
  protected flush(): void {
    const changed = this.#changed;
    if (!changed) return;
    // A property that was set before the script loaded hides the class's own.
    for (const name of PROPERTIES.filter((it) => Object.hasOwn(this, it))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#changed = undefined;
    this.update(changed);
  }

  #change(name: Property, value: unknown): boolean {
    // The same progress again is given anew, which matters once the profile has changed.
    const isGivenAnew = name === "progress" && value;
    if (Object.is(value, this.#values.get(name)) && !isGivenAnew) return false;
    this.#values.set(name, value);
    this.#askForUpdate().add(name);
    return true;
  }

  #askForUpdate(): Set<Property> {
    if (this.#hasBeenInPage) queueMicrotask(() => this.flush());
    return this.#changed ??= new Set();
  }

  #reflect(name: Property, value: unknown): void {
    const attribute = ATTRIBUTES[name];
    if (!attribute) return;
    const text = name === "readonly" ? (value ? "" : null) : value ?? null;
    this.#reflecting = name;
    if (text === null) this.removeAttribute(attribute);
    else this.setAttribute(attribute, String(text));
    this.#reflecting = undefined;
  }
}

function read(name: Property, text: string | null): unknown {
  if (name === "readonly") return text === "" || !!valueOf(text);
  // Text that is no number is kept, so that the error can quote it.
  return name === "grade" ? Number(text) || text : text;
}
