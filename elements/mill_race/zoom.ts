// Sets up zooming for a board: its buttons, keys and gestures, and the rulers that stay in view.
import type { GameUi } from "../_shared/frame/ui.ts";
import { followGestures } from "./gestures.ts";
import { pinRulers } from "./rulers.ts";
import { Viewport } from "./viewport.ts";

const ZOOM_STEP = 1.4;

export function offerZoom(ui: GameUi): Viewport {
  const controls = ui.find("#controls");
  const rulers = ui.find<SVGGElement>("#rulers");
  const viewport: Viewport = new Viewport(ui, () => {
    controls.classList.toggle("needed", viewport.isNeeded);
    pinRulers(rulers, viewport.inView);
  });
  followGestures(ui, viewport);

  const zoomIn = (): void => {
    if (viewport.isTappable) viewport.zoomBy(ZOOM_STEP);
    else viewport.makeTappable();
  };
  const zoomOut = (): void => viewport.zoomBy(1 / ZOOM_STEP);
  const showWhole = (): void => viewport.showWhole();
  ui.onPress("#zoom-in", zoomIn);
  ui.onPress("#zoom-out", zoomOut);
  ui.onPress("#whole-board", showWhole);
  ui.keys.bind({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: showWhole }, {
    when: () => viewport.isNeeded,
  });
  return viewport;
}
