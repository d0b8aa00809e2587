// A small file server, for one folder and this machine only.
import { extname, join, sep } from "node:path";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** Serves a folder on loopback. Port 0 takes any free port. */
export function serveFolder(
  folder: string,
  port: number,
): Deno.HttpServer<Deno.NetAddr> {
  const root = Deno.realPathSync(folder);
  return Deno.serve(
    { hostname: "127.0.0.1", port, onListen(): void {} },
    (request) => respond(root, request),
  );
}

async function respond(root: string, request: Request): Promise<Response> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return new Response(null, { status: 405, headers: { allow: "GET, HEAD" } });
  }
  const url = new URL(request.url);
  const wantsIndex = url.pathname.endsWith("/");
  const path = await locate(
    root,
    url.pathname + (wantsIndex ? "index.html" : ""),
  );
  if (!path) return new Response("Not found", { status: 404 });

  if ((await Deno.stat(path)).isDirectory) {
    // Without its slash, a folder's relative links would start one level too high.
    url.pathname += "/";
    return Response.redirect(url);
  }
  return new Response(await Deno.readFile(path), {
    headers: {
      "content-type": CONTENT_TYPES[extname(path)] ??
        "application/octet-stream",
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
    },
  });
}

/** The real path that a URL's path names, if there is one and it is inside the root. */
async function locate(
  root: string,
  urlPath: string,
): Promise<string | undefined> {
  try {
    const path = await Deno.realPath(join(root, decodeURIComponent(urlPath)));
    return path.startsWith(root + sep) ? path : undefined;
  } catch {
    return undefined;
  }
}
