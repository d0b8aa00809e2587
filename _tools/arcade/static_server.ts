// Serves one folder to this machine only, with Hono's static file server.
import { extname } from "node:path";
import { serveStatic } from "npm:@hono/node-server@2.2.0/serve-static";
import { Hono } from "npm:hono@5.0.5";
import { appendTrailingSlash } from "npm:hono@5.0.5/trailing-slash";

/** Serves a folder on loopback. Port 0 takes any free port. */
export function serveFolder(
  folder: string,
  port: number,
): Deno.HttpServer<Deno.NetAddr> {
  const app = new Hono()
    // Without its slash, a folder's relative links would start one level too high.
    .use(appendTrailingSlash({
      alwaysRedirect: true,
      skip: (path) => extname(path) !== "",
    }))
    .use(serveStatic({
      root: folder,
      // So that a reload shows the latest build.
      onFound: (_, context) => context.header("cache-control", "no-cache"),
    }));
  return Deno.serve(
    { hostname: "127.0.0.1", port, onListen(): void {} },
    (request) => app.fetch(request),
  );
}
