// Whose a swipe or a drag is: the game's, or the page's around it.
import { sourceOf } from "./dom.ts";
import type { GameUi } from "./ui.ts";

/** The heading and the lines of text are left for a page to drag the game by. */
const PLAYED_WITH = "#stage, button, input, label";
/** In pixels. A finger that has gone less far has no direction yet. */
const SHORTEST_SLIDE = 6;

/** For a game in somebody else's page, which a reader may only be passing. */
export function shareSwipes(ui: GameUi): void {
  const { root, signal, window } = ui;
  // The window hears of everything first, and the game then claims what is its own.
  const outside = { capture: true, signal };
  ui.isChosen = false;
  window.addEventListener("click", (event) => {
    // Giving it up and claiming it again would restyle the whole picture twice.
    if (!event.composedPath().includes(root)) ui.isChosen = false;
  }, outside);
  root.addEventListener("click", () => ui.isChosen = true, true);
  // In a frame, this is all that is heard of a click on the page around it.
  window.addEventListener("blur", () => ui.isChosen = false, { signal });

  let isPressed = false;
  // A carousel that never hears of a press cannot take it for a swipe.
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
  // This one starts at the draggable parent, and never reaches the game.
  window.addEventListener("dragstart", (event) => {
    if (!isPressed) return;
    event.preventDefault();
    event.stopPropagation();
  }, outside);
}

/** A slider jumps to a finger that lands on it. It must wait until that is seen not to scroll. */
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

/** The picture would grow into the room of a line that a move takes away, and the next tap miss. */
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
