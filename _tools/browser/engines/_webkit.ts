// Starts WebKitGTK, which is Safari's engine, on a screen of its own.
// @ts-types="npm:@types/selenium-webdriver@4.35.7"
import {
  type Actions,
  Builder,
  Key,
  type WebDriver,
} from "npm:selenium-webdriver@4.49.0";
import { findProgram } from "../../project.ts";
import type { KeyName, MouseDriver } from "./_driver.ts";

/** Selenium has this method, and its types do not. */
interface Wheel extends Actions {
  scroll(x: number, y: number, deltaX: number, deltaY: number): Actions;
}

const START_MS = 60_000;
/** By default, a page that never loads holds up each step for five minutes. */
const LOAD_MS = 60_000;
const POLL_MS = 100;

const KEYS: Record<KeyName, string> = {
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  Space: Key.SPACE,
};

/** All that it starts is stopped when the stack is disposed of. */
export async function launchWebKit(
  stack: AsyncDisposableStack,
): Promise<MouseDriver> {
  const display = await startScreen(stack);
  const port = freePort();
  stack.use(
    new Deno.Command(locate("WebKitWebDriver"), {
      args: [`--port=${port}`],
      env: { DISPLAY: display, GDK_BACKEND: "x11" },
      stdout: "null",
      stderr: "null",
    }).spawn(),
  );
  const server = `http://127.0.0.1:${port}`;
  await untilAnswering(server);
  const browser = await new Builder().disableEnvironmentOverrides()
    .usingServer(server).withCapabilities({ browserName: "MiniBrowser" })
    .build();
  stack.defer(() => browser.quit());
  await browser.manage().setTimeouts({ pageLoad: LOAD_MS });
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  return asDriver(browser);
}

function asDriver(browser: WebDriver): MouseDriver {
  return {
    go: (url) => browser.get(url),
    reload: () => browser.navigate().refresh(),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    click: (x, y) =>
      browser.actions().move({ x, y, duration: 0 }).click().perform(),
    wheel: (x, y) =>
      (browser.actions() as Wheel).scroll(x, y, 0, 100).perform(),
    drag: (x, y, toX, toY) =>
      browser.actions().move({ x, y, duration: 0 }).press()
        .move({ x: (x + toX) >> 1, y: (y + toY) >> 1, duration: 0 })
        .move({ x: toX, y: toY, duration: 0 }).release().perform(),
    press: (key) => browser.actions().sendKeys(KEYS[key]).perform(),
  };
}

/** Gives the name of a new X display, which Xvfb picks and prints once it is ready. */
async function startScreen(stack: AsyncDisposableStack): Promise<string> {
  const screen = stack.use(
    new Deno.Command(locate("Xvfb"), {
      args: [
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x900x24",
      ],
      stdout: "piped",
      stderr: "null",
    }).spawn(),
  );
  let printed = "";
  for await (const text of screen.stdout.pipeThrough(new TextDecoderStream())) {
    printed += text;
    if (printed.endsWith("\n")) return `:${printed.trim()}`;
  }
  throw new Error("Xvfb stopped before it had opened a display");
}

function locate(program: string): string {
  const path = findProgram(program);
  if (path) return path;
  throw new Error(
    `Cannot find ${program}: on Debian, install webkit2gtk-driver and xvfb`,
  );
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function untilAnswering(server: string): Promise<void> {
  const deadline = Date.now() + START_MS;
  while (true) {
    try {
      await (await fetch(`${server}/status`)).text();
      return;
    } catch (cause) {
      if (Date.now() > deadline) {
        throw new Error("WebKitWebDriver did not start", { cause });
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}
