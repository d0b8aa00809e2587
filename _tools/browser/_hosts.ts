// Static hosts with habits of their own, and a browser that is tied to none of them.
import { serveFolder } from "../arcade/static_server.ts";
import { launchChromium, type Page } from "../chromium.ts";

/** Answers a request in a host's own way, or gives nothing to leave it to the files. */
export type Habit = (url: URL) => Response | Promise<Response> | undefined;

export interface StaticHost extends AsyncDisposable {
  readonly origin: string;
  /** Closes the port, so that the browser is truly offline. */
  stop(): Promise<void>;
}

export const stripsLastSlash: Habit = (url) => {
  const pathname = url.pathname.replace(/\/(index\.html)?$/, "");
  if (pathname === url.pathname) return undefined;
  return Response.redirect(new URL(pathname + url.search, url));
};

export function hostFolder(folder: string, habit?: Habit): StaticHost {
  const files = serveFolder(folder, 0);
  const front = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen(): void {} },
    (request) => {
      const url = new URL(request.url);
      // This follows the file server's own redirect, out of the browser's sight.
      return habit?.(url) ??
        fetch(`http://127.0.0.1:${files.addr.port}${url.pathname}`);
    },
  );
  async function stop(): Promise<void> {
    await front.shutdown();
    await files.shutdown();
  }
  const origin = `http://127.0.0.1:${front.addr.port}`;
  return { origin, stop, [Symbol.asyncDispose]: stop };
}

/** A page with service workers allowed, which may go to any origin. */
export async function openPage(stack: AsyncDisposableStack): Promise<Page> {
  const browser = stack.adopt(await launchChromium(), (it) => it.close());
  const context = await browser.newContext({
    reducedMotion: "reduce",
    timezoneId: "UTC",
  });
  return await context.newPage();
}

/** Whether the page's style sheet has loaded. */
export function isStyled(page: Page): Promise<boolean> {
  return page.locator("body").evaluate((body) =>
    getComputedStyle(body).backgroundColor !== "rgba(0, 0, 0, 0)"
  );
}
