/// <reference lib="dom" />
// Finds what a layout has lost. It runs in the page, so it can use nothing outside itself.

/** Every word or control that is cut, broken, covered or too small, in the page and its games. */
export async function lostOnPage(): Promise<string[]> {
  // A picture follows its new size after one frame.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const lost = new Set<string>();
  const game = document.querySelector(".game-and-tools > *, main > [day]");
  const root = game?.shadowRoot;
  const part = (selector: string) => root?.querySelector(selector);
  const isShown = (it: Element) => it.checkVisibility();
  const elements = (part(".open") ? [part("#rules")] : [document.body, root])
    .flatMap((it) => [...it?.querySelectorAll("*") ?? []])
    .filter((it) => isShown(it) && !it.closest(".unseen, svg, textarea"));

  const pieces: { name: string; owner: Element; box: DOMRect }[] = [];
  for (const owner of elements) {
    if (owner.matches("button, input, select")) {
      const box = owner.getBoundingClientRect();
      pieces.push({ name: `#${owner.id}`, owner, box });
      if (owner.matches("[type=range]") && box.width < 64) {
        lost.add(`#${owner.id} has no track`);
      }
    }
    for (const text of owner.childNodes) {
      if (!(text instanceof Text)) continue;
      for (const { 0: name, index } of text.data.matchAll(/\p{L}+|\d+/gu)) {
        const word = new Range();
        word.setStart(text, index);
        word.setEnd(text, index + name.length);
        const [first, ...rest] = [...word.getClientRects()]
          .filter((it) => it.width > 0);
        if (!first) continue;
        if (rest.length > 0) lost.add(`"${name}" is broken`);
        // A letter's box is taller than its ink. Headings need more than a space between them.
        const { x, y, width, height } = first;
        const gap = owner.matches("th, dt") ? 8 : 2;
        const box = new DOMRect(
          x - gap / 2,
          y + height / 5,
          width + gap,
          height * 0.6,
        );
        pieces.push({ name: `"${name}"`, owner, box });
      }
    }
  }

  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  for (const [index, { name, owner, box }] of pieces.entries()) {
    for (let it: Element | null = owner; it; it = it.parentElement) {
      const { overflowY, borderLeftWidth } = getComputedStyle(it);
      if (overflowY === "visible" && borderLeftWidth === "0px") continue;
      const { left, top, right, bottom } = it.getBoundingClientRect();
      const below = it.id === "rules" ? 0 : box.bottom - bottom;
      const over = [left - box.left, box.right - right, top - box.top, below];
      if (Math.max(...over) > 1.5) lost.add(`${name} is cut by #${it.id}`);
      if (it.id === "rules") break;
    }
    for (const other of pieces.slice(index + 1)) {
      if (!owner.contains(other.owner) && overlap(box, other.box)) {
        lost.add(`${name} runs into ${other.name}`);
      }
    }
  }

  const boxOf = (selector: string) =>
    part(selector)?.getBoundingClientRect() ?? new DOMRect();
  for (const figure of ["#cheese", "#runner > circle"]) {
    if (overlap(boxOf("#prompt"), boxOf(figure))) {
      lost.add(`#prompt covers ${figure}`);
    }
  }
  if (overlap(boxOf("#outcome"), boxOf("#stage"))) {
    lost.add("the result covers the picture");
  }
  if (boxOf("#angle-value").top < boxOf("#power-value").bottom) {
    lost.add("the angle stands beside the power");
  }
  if (root && boxOf("#stage").height < 150) lost.add("the picture is tiny");
  const { scrollWidth, clientWidth } = document.documentElement;
  const isUsual = getComputedStyle(document.body).fontSize === "16px";
  const controls = boxOf(":not(.reviewing) > #bar :is(.pad, .aim, #undo)");
  if (isUsual && controls.bottom - boxOf("#frame").top > innerHeight) {
    lost.add("the controls are off the screen");
  }
  if (scrollWidth > clientWidth) lost.add("the page scrolls sideways");
  return [...lost];
}
