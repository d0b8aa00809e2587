// Replaces every word of a game, and finds what is left. These run in the page, each by itself.
import type { FeteElement } from "../../elements/types.ts";

export interface Respelled extends FeteElement {
  /** The entries that the game has not asked for yet. */
  unused: Set<string>;
}

/** Gives each entry as its English and its French in Hebrew letters, after markup that must stay text. */
export async function respell(game: Respelled): Promise<void> {
  const english = Reflect.get(game.constructor, "defaultWords");
  const file = `/french/${game.localName.replace("-", "_")}.js`;
  const [french] = Object.values<typeof english>(await import(file));
  function spell(...texts: string[]): string {
    const text = texts.join(" ");
    if (/undefined|null|NaN|\[object/.test(text)) console.error(text);
    return "<i>" + text.replace(
      /[a-z]/gi,
      (it) => String.fromCharCode(0x5cf + it.charCodeAt(0) % 32),
    );
  }
  game.unused = new Set(Object.keys(english));
  game.words = new Proxy({}, {
    get(_, key: string): unknown {
      game.unused.delete(key);
      const entries = [english[key], french[key]];
      if (key === "lang") return "ar-EG";
      if (Array.isArray(english[key])) {
        return entries.flat().map((it) => spell(it));
      }
      if (typeof english[key] !== "function") return spell(...entries);
      return (facts: unknown) =>
        spell(...entries.map((entry) => entry(structuredClone(facts))));
    },
  });
}

/** What is wrong with any text or label, even a hidden one, now and as the words go and come back. */
export function strays(game: FeteElement): string[] {
  const root = game.shadowRoot!;
  const parts = () => [...root.querySelectorAll("#bounds :not(#sprites *)")];
  const textOf = (it: Element) =>
    [...it.childNodes].filter((node) => node instanceof Text)
      .map(({ data }) => data).join("").replace(/(^|\n)http.*/, "");
  const matching = (pattern: RegExp) =>
    parts().flatMap((it) => [
      textOf(it),
      ...["aria-label", "aria-valuetext", "title", "placeholder"]
        .map((name) => it.getAttribute(name) ?? ""),
    ]).filter((text) => pattern.test(text.replaceAll("<i>", "")));
  const isMisread = (it: Element) =>
    textOf(it).includes("<i>")
      ? getComputedStyle(it).direction !== "rtl" || !it.matches(":lang(ar)")
      : it.matches("i:not(#review-marks *), :is(svg, div):dir(rtl)");
  const english = /[a-z]|^\d+$/i;

  const found = matching(english);
  const { words, state } = game;
  const focused = root.activeElement;
  for (
    const [own, stale] of [[null, /[\u0590-\u06ff]/], [words, english]] as const
  ) {
    game.words = own;
    if (game.state !== state) found.push("The game has changed");
    if (root.activeElement !== focused) found.push("The focus has moved");
    found.push(...matching(stale));
  }
  return found.concat(
    parts().filter(isMisread).map((it) => `Misread: ${it.outerHTML}`),
  );
}
