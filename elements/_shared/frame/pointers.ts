// Decides whether a swipe or a drag belongs to the game or to the page around it.
import { sourceOf } from "./dom.ts";
import type { GameUi } from "./ui.ts";

/** The parts that take presses. The heading and the text are left out, so that a page can drag the game by them. */
const PLAYED_WITH = "#stage, button, input, label";
/** In pixels. A finger that has gone less far has no direction yet. */
const SHORTEST_SLIDE = 6;

/** Leaves swipes to the page until the game is tapped or clicked, since a reader may only be scrolling past. */
export function shareSwipes(ui: GameUi): void {
  const { root, signal, window } = ui;
  // The window's capturing listeners run first and reset a flag. The root's then set it for events inside the game.
  const outside = { capture: true, signal };
  ui.isChosen = false;
  window.addEventListener("click", (event) => {
    // Clicks inside are skipped, since clearing the flag and setting it again would restyle the whole picture twice.
    if (!event.composedPath().includes(root)) ui.isChosen = false;
  }, outside);
  root.addEventListener("click", () => ui.isChosen = true, true);
  // In an iframe, `blur` is the only sign of a click on the outer page.
  window.addEventListener("blur", () => ui.isChosen = false, { signal });

  let isPressed = false;
  // Presses are kept from the page, so that a carousel around the game cannot take one for a swipe.
  for (const type of ["pointerdown", "mousedown", "touchstart"]) {
    root.addEventListener(type, (event) => {
      isPressed = !!sourceOf(event)?.closest(PLAYED_WITH);
      const isMouse = type === "mousedown" ||
        (event as PointerEvent).pointerType === "mouse";
      if (isPressed && (isMouse || ui.isChosen)) event.stopPropagation();
    }, { passive: true });
  }
  // WebKit drops a click that slips far enough to drag a parent, even if the drag is refused.
  root.addEventListener("mousedown", (event) => {
    const path = event.composedPath() as HTMLElement[];
    if (!isPressed || !path.some(({ draggable }) => draggable)) return;
    if (sourceOf(event)?.matches("[type=range], textarea")) return;
    event.preventDefault();
    ui.focusStage();
  });
  window.addEventListener("pointerdown", () => isPressed = false, outside);
  // `dragstart` fires on the draggable parent and never reaches the game, so it is caught on the window.
  window.addEventListener("dragstart", (event) => {
    if (!isPressed) return;
    event.preventDefault();
    event.stopPropagation();
  }, outside);
}

/** Stops a slider from jumping to a finger that lands on it, until it is clear that the finger is not scrolling. */
export function steadySliders(ui: GameUi): void {
  const { root } = ui;
  const early = { capture: true, passive: true };
  let held: { slider: HTMLInputElement; from: Touch; was: string } | undefined;
  let tapped: string | undefined;
  root.addEventListener("touchstart", (event) => {
    const slider = sourceOf(event)?.closest<HTMLInputElement>("[type=range]");
    held = slider
      ? { slider, from: event.touches[0]!, was: slider.value }
      : undefined;
    tapped = undefined;
  }, early);
  root.addEventListener("input", (event) => {
    if (!held) return;
    tapped = held.slider.value;
    held.slider.value = held.was;
    event.stopPropagation();
  }, early);
  root.addEventListener("touchmove", ({ touches: [to] }) => {
    if (!held || !to || !ui.isChosen) return;
    const across = Math.abs(to.clientX - held.from.clientX);
    const down = Math.abs(to.clientY - held.from.clientY);
    if (across > Math.max(down, SHORTEST_SLIDE)) held = undefined;
  }, early);
  // A finger that scrolls is cancelled instead, so this one was a tap.
  root.addEventListener("pointerup", () => {
    if (!held || !tapped) return;
    const { slider } = held;
    held = undefined;
    slider.value = tapped;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }, early);
  for (const type of ["touchend", "touchcancel"]) {
    root.addEventListener(type, () => held = undefined, early);
  }
}

/** Holds the height of the text during play. If a line went away, the picture would grow and the next tap would miss. */
export function steadyPicture(ui: GameUi): void {
  const { root, window } = ui;
  const lines = ui.find("#lines");
  const stage = ui.find("#stage");
  const release = (): void => void (lines.style.minHeight = "");
  stage.addEventListener("pointerdown", () => {
    lines.style.minHeight = window.getComputedStyle(lines).height;
  });
  root.addEventListener("click", (event) => {
    if (!event.composedPath().includes(stage)) release();
  });
  ui.onResize(root, release);
}
