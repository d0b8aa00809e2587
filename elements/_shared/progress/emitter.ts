// Tells listeners what has happened, at once and in the order in which they came.

/** `SessionEvents` gives each piece of news its name, and the type of what comes with it. */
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
