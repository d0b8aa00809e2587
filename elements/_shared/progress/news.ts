// Tells listeners what has happened, at once and in the order in which they came.

/** `News` gives each piece of news its name, and the type of what comes with it. */
export class Announcer<News> {
  readonly #target = new EventTarget();

  on<Name extends keyof News & string>(
    name: Name,
    listener: (news: News[Name]) => void,
    options: { signal?: AbortSignal } = {},
  ): void {
    this.#target.addEventListener(
      name,
      (event) => listener((event as CustomEvent).detail),
      options,
    );
  }

  announce<Name extends keyof News & string>(
    name: Name,
    detail?: News[Name],
  ): void {
    this.#target.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
