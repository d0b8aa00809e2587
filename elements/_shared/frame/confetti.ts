import { html, set } from "./dom.ts";

const PIECES = 48;

/** Bursts paper out of an element. Each piece clears itself away. */
export function throwConfetti(source: HTMLElement): void {
  const spread = (width: number): number => (Math.random() - 0.5) * width;
  for (let count = 0; count < PIECES; count++) {
    const piece = set(html("i"), { class: "confetti" });
    source.append(piece);
    const [x, y, spin] = [spread(700), spread(420) - 120, spread(1400)];
    piece.animate([
      { translate: "0 0", rotate: "0deg", easing: "ease-out" },
      { translate: `${x * 0.8}px ${y}px`, opacity: 1, offset: 0.3 },
      { translate: `${x}px ${y + 260}px`, rotate: `${spin}deg`, opacity: 0 },
    ], 2000 + spread(900)).onfinish = () => piece.remove();
  }
}
