/// <reference lib="dom" />
// Measures a game's words against what is behind them. It runs in the page, in any engine.

/**
 * All that is under 4.5:1, in any `color-scheme` and any of several pages' colours.
 * WebKit does not keep the styles of hidden words up to date, so it needs `shownOnly`.
 */
export function unreadable(tag: string, shownOnly: boolean = false): string[] {
  // Each is a background, a text and an accent. A page may leave some out.
  const themes = [
    "",
    "#14181c #eef2f5 #7fd0f0",
    "#fff #14181c #00587a",
    "#fff #767676 #767676",
    "#767676 #fff #000",
    "#ffd400 #00007a #8a0000",
    "#003a70",
    " #eef2f5",
    "  #00587a",
  ];
  const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
  function paint(colour: string, opacity = 1): number {
    Object.assign(pen, { fillStyle: colour, globalAlpha: opacity });
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data]
      .map((it) => it < 11 ? it / 3294.6 : ((it + 14.025) / 269.025) ** 2.4);
    return 0.2126 * r! + 0.7152 * g! + 0.0722 * b! + 0.05;
  }
  function paintBehind(it: Element): number {
    const { backgroundColor } = getComputedStyle(it);
    const isClear = backgroundColor === "rgba(0, 0, 0, 0)";
    return isClear ? paintBehind(it.parentElement!) : paint(backgroundColor);
  }

  const { style, shadowRoot } = document.querySelector<HTMLElement>(tag)!;
  const inUse = "#frame [dir]:not([inert], [aria-disabled=true])";
  const words = [...shadowRoot!.querySelectorAll(inUse)]
    .filter((it) => !shownOnly || it.checkVisibility());
  const found = words.length > 0 ? [] : ["There are no words"];
  for (const theme of themes) {
    for (const [index, name] of ["background", "text", "accent"].entries()) {
      style.setProperty(`--fete-${name}`, theme.split(" ")[index] ?? "");
    }
    for (style.colorScheme of ["normal", "dark"]) {
      for (const it of words) {
        const { color, opacity } = getComputedStyle(it);
        const ratio = paintBehind(it) / paint(color, Number(opacity));
        if (ratio >= 4.5 || ratio <= 1 / 4.5) continue;
        found.push(`"${theme}", ${style.colorScheme}: ${it.textContent}`);
      }
    }
  }
  style.cssText = "";
  return found;
}
