// The page's lens, with its buttons and keys, and the rulers that follow it.
import { find, onPress } from "../shell/dom.ts";
import { onKeys } from "../shell/keys.ts";
import { followGestures } from "./gestures.ts";
import { Lens } from "./lens.ts";
import { pinRulers } from "./rulers.ts";

const ZOOM_STEP = 1.4;

export function offerZoom(meadow: SVGSVGElement): Lens {
  const controls = find("#controls", HTMLElement);
  const rulers = find("#rulers", SVGGElement);
  const lens: Lens = new Lens(find("#field", HTMLElement), meadow, () => {
    controls.classList.toggle("needed", lens.isNeeded);
    pinRulers(rulers, lens.inView);
  });
  followGestures(lens);

  const zoomIn = (): void => {
    if (lens.isTappable) lens.zoomBy(ZOOM_STEP);
    else lens.makeTappable();
  };
  const zoomOut = (): void => lens.zoomBy(1 / ZOOM_STEP);
  const showWhole = (): void => lens.showWhole();
  onPress("#zoom-in", zoomIn);
  onPress("#zoom-out", zoomOut);
  onPress("#whole-board", showWhole);
  onKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: showWhole });
  return lens;
}
