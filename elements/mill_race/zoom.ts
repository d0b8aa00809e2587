// The board's lens, with its buttons and keys, and the rulers that follow it.
import type { Host } from "../_shared/frame/host.ts";
import { followGestures } from "./gestures.ts";
import { Lens } from "./lens.ts";
import { pinRulers } from "./rulers.ts";

const ZOOM_STEP = 1.4;

export function offerZoom(host: Host): Lens {
  const controls = host.find("#controls", HTMLElement);
  const rulers = host.find("#rulers", SVGGElement);
  const lens: Lens = new Lens(host, () => {
    controls.classList.toggle("needed", lens.isNeeded);
    pinRulers(rulers, lens.inView);
  });
  followGestures(host, lens);

  const zoomIn = (): void => {
    if (lens.isTappable) lens.zoomBy(ZOOM_STEP);
    else lens.makeTappable();
  };
  const zoomOut = (): void => lens.zoomBy(1 / ZOOM_STEP);
  const showWhole = (): void => lens.showWhole();
  host.onPress("#zoom-in", zoomIn);
  host.onPress("#zoom-out", zoomOut);
  host.onPress("#whole-board", showWhole);
  host.keys.bind({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: showWhole }, {
    when: () => lens.isNeeded,
  });
  return lens;
}
