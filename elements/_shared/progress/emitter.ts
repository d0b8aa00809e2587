// A typed event emitter. It calls its listeners at once, in the order in which they were added.

/** `SessionEvents` maps each event's name to the type of its data. */
export class Emitter<SessionEvents> {
  readonly #target = new EventTarget();

  on<Name extends keyof SessionEvents & string>(
    name: Name,
    listener: (news: SessionEvents[Name]) => void,
    options: { signal?: AbortSignal } = {},
  ): void {
    this.#target.addEventListener(
      name,
      (event) => listener((event as CustomEvent).detail),
      options,
    );
  }

  emit<Name extends keyof SessionEvents & string>(
    name: Name,
    detail?: SessionEvents[Name],
  ): void {
    this.#target.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
