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

/** The members that a page of Playwright's and one of Puppeteer's both have. */
interface AnyPage extends Pick<Driver, "reload" | "evaluate"> {
  goto: Driver["go"];
  mouse: Pick<Driver, "click">;
  keyboard: Pick<Driver, "press">;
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
