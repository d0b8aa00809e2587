// The service worker. Pages come from the network if it answers, and name their files by
// content hash, so a visitor gets the newest build and never half of another.
import {
  addPlugins,
  getCacheKeyForURL,
  matchPrecache,
  precacheAndRoute,
} from "npm:workbox-precaching@7.4.1";
import { registerRoute } from "npm:workbox-routing@7.4.1";
import { NetworkOnly } from "npm:workbox-strategies@7.4.1";

/** Every file of the build, which the build writes above this code. */
declare const BUILT_FILES: {
  url: string;
  revision: string;
  integrity?: string;
}[];
declare function skipWaiting(): void;

const TIMEOUT_SECONDS = 3;
const FIRST_SERVER_ERROR = 500;
const NAMED_BY_CONTENT = /fete-[0-9a-f]+\.(?:js|css)/g;

const pages = new NetworkOnly({
  networkTimeoutSeconds: TIMEOUT_SECONDS,
  plugins: [{
    // The browser's own cache may hold a page whose files are gone.
    requestWillFetch: ({ request }) =>
      Promise.resolve(new Request(request, { cache: "no-cache" })),
    fetchDidSucceed: async ({ request, response }) =>
      response.status < FIRST_SERVER_ERROR
        ? response
        : await keptPage(request) ?? response,
    handlerDidError: ({ request }) => keptPage(request),
  }],
});

function keptPage({ url }: Request): Promise<Response | undefined> {
  return matchPrecache(pageAt(url));
}

/** A folder's page, with or without its last slash. */
function pageAt(address: string): string {
  const { pathname } = new URL(address);
  return pathname.replace(/(\/|\/index|\/index\.html)?$/, "/index.html");
}

/** During an upload, a server can give a page that is cut short, or that needs another build's files. */
async function isOfThisBuild(url: string, file: Response): Promise<boolean> {
  if (!url.endsWith(".html")) return true;
  const markup = await file.clone().text();
  const names = markup.match(NAMED_BY_CONTENT);
  return markup.includes("</html>") &&
    !!names?.every((name) => getCacheKeyForURL(new URL(name, url).href));
}

// Pages on the same server that are not the arcade's are left to the browser.
registerRoute(
  ({ request }) =>
    request.mode === "navigate" && !!getCacheKeyForURL(pageAt(request.url)),
  pages,
);
// Rejecting a file fails the install, so the last complete build stays, and the next page load tries again.
addPlugins([{
  cacheWillUpdate: async ({ request, response }) =>
    response.ok && await isOfThisBuild(request.url, response) ? response : null,
}]);
precacheAndRoute(BUILT_FILES);
// An open page has all of its files already, so a new build need not wait for it to close.
skipWaiting();
