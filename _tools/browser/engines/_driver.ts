// The little that a play needs of a browser, so that one set of plays serves every engine.
export type KeyName =
  | "ArrowLeft"
  | "ArrowRight"
  | "ArrowUp"
  | "ArrowDown"
  | "Space";

export interface Driver {
  go(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** With the mouse, at a point of the window. */
  click(x: number, y: number): Promise<void>;
  press(key: KeyName): Promise<void>;
}

export interface MouseDriver extends Driver {
  /** Scrolls down by 100 pixels, at a point of the window. */
  wheel(x: number, y: number): Promise<void>;
  drag(x: number, y: number, toX: number, toY: number): Promise<void>;
}

/** The members that a page of Playwright's and one of Puppeteer's both have. */
interface AnyPage extends Pick<Driver, "reload" | "evaluate"> {
  goto: Driver["go"];
  mouse: Pick<Driver, "click"> & Record<"down" | "up", () => Promise<void>> & {
    move(x: number, y: number, options?: { steps: number }): Promise<void>;
  };
  keyboard: Pick<Driver, "press">;
}

/** `turnWheel` is where the two differ. */
export function mouseDriverOf(
  page: AnyPage,
  turnWheel: (pixels: number) => Promise<void>,
): MouseDriver {
  const { mouse } = page;
  return {
    ...driverOf(page),
    wheel: (x, y) => mouse.move(x, y).then(() => turnWheel(100)),
    async drag(x, y, toX, toY): Promise<void> {
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(toX, toY, { steps: 4 });
      await mouse.up();
    },
  };
}

export function driverOf(page: AnyPage): Driver {
  return {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
  };
}
