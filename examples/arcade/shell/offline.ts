// Starts the service worker, which lets the arcade open with no network.

const WORKER = "fete-worker.js";

/** The site's worker serves every page. A game's folder that is hosted alone has its own. */
export function workOffline(): void {
  const register = async (folder: string): Promise<unknown> =>
    await navigator.serviceWorker.register(new URL(WORKER, folder));
  addEventListener("load", () => {
    register(siteFolder() ?? location.href)
      .catch(() => register(location.href))
      // Plain HTTP, a file or a private window has no worker, and the pages need none.
      .catch(() => {});
  });
}

/** Gives nothing on the front page, or in a game's folder that has been renamed. */
function siteFolder(): string | undefined {
  const link = (selector: string): HTMLAnchorElement | null =>
    document.querySelector(selector);
  const builtPath = link("a.game[aria-current]")?.pathname ?? "";
  return location.pathname.startsWith(builtPath)
    ? link("a.home")?.href
    : undefined;
}
