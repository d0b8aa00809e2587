// The service worker. Pages come from the network if it answers, and name their files by
// content, so a visit gets the newest build and never half of another.
import { matchPrecache, precacheAndRoute } from "npm:workbox-precaching@7.4.1";
import { NavigationRoute, registerRoute } from "npm:workbox-routing@7.4.1";
import { NetworkOnly } from "npm:workbox-strategies@7.4.1";

/** Every file of the build, which the build writes above this code. */
declare const BUILT_FILES: { url: string; revision: string }[];
declare function skipWaiting(): void;

const PATIENCE_SECONDS = 3;

const pages = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [{
    // The browser's own cache may hold a page whose files are gone.
    requestWillFetch: ({ request }) =>
      Promise.resolve(new Request(request, { cache: "no-cache" })),
    handlerDidError: ({ request }) => matchPrecache(pageAt(request.url)),
  }],
});

/** A folder's page, with or without its last slash. */
function pageAt(address: string): string {
  const { pathname } = new URL(address);
  return pathname.replace(/\/?(index\.html)?$/, "/index.html");
}

registerRoute(new NavigationRoute(pages));
precacheAndRoute(BUILT_FILES);
// An open page has all of its files already, so a new build need not wait for it to close.
skipWaiting();
