// Starts the service worker, which lets the arcade open with no network.

const WORKER = "fete-worker.js";

/** The site's worker serves every page. A game's folder that is hosted alone has its own. */
export function workOffline(): void {
  const home = document.querySelector<HTMLAnchorElement>("a.home")?.href;
  const register = async (folder: string): Promise<unknown> =>
    await navigator.serviceWorker.register(new URL(WORKER, folder));
  addEventListener("load", () => {
    register(home ?? location.href)
      .catch(() => register(location.href))
      // Plain HTTP, a file or a private window has no worker, and the pages need none.
      .catch(() => {});
  });
}
