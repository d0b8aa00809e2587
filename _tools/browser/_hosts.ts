// The arcade on static hosts with habits of their own, in a browser that allows service workers.
import { assert } from "@std/assert";
import { join } from "node:path";
import { serveFolder } from "../arcade/static_server.ts";
import {
  HEADLESS_SHELL,
  launchChromium,
  openPage,
  type Page,
} from "../chromium.ts";
import { scratchFolder } from "../project.ts";
import { copyArcade } from "./_built.ts";

/** Answers a request in a host's own way, or gives nothing to leave it to the files. */
export type Habit = (url: URL) => Response | Promise<Response> | undefined;

export interface Hosted extends AsyncDisposable {
  /** The folder that is served. The arcade is in its `fete/`. */
  readonly folder: string;
  readonly origin: string;
  readonly page: Page;
  /** Opens a path, and fails unless the page's style sheet loads. */
  go(path: string): Promise<void>;
  /** Closes the port, so that the browser is truly offline. */
  stop(): Promise<void>;
}

export async function hostArcade(
  habit?: Habit,
  program = HEADLESS_SHELL,
): Promise<Hosted> {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await scratchFolder()).path;
  await copyArcade(join(folder, "fete"));
  const files = stack.use(serveFolder(folder, 0));
  const front = stack.use(Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen(): void {} },
    (request) => {
      const url = new URL(request.url);
      // This follows the file server's own redirect, out of the browser's sight.
      return habit?.(url) ??
        fetch(`http://127.0.0.1:${files.addr.port}${url.pathname}`);
    },
  ));
  const origin = `http://127.0.0.1:${front.addr.port}`;
  const page = await openPage(stack.use(await launchChromium(program)), {
    reducedMotion: "reduce",
    timezoneId: "UTC",
  });
  const running = stack.move();
  return {
    folder,
    origin,
    page,
    async go(path): Promise<void> {
      await page.goto(new URL(path, origin).href);
      const colour = "getComputedStyle(document.body).backgroundColor";
      assert(await page.evaluate(colour) !== "rgba(0, 0, 0, 0)", path);
    },
    stop: () => front.shutdown(),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
