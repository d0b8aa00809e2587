/**
 * Builds the arcade and serves it: `deno task arcade`.
 *
 * @module
 */
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { DIST } from "../project.ts";
import { buildInto, isCheckedAsSource } from "./out_folder.ts";
import { serveFolder } from "./static_server.ts";

const USUAL_PORT = 8000;

const USAGE =
  `Usage: deno task arcade [--port N] [--out FOLDER] [--force] [--build-only]

  --port N       Serve on this port (default: ${USUAL_PORT}, or any free one)
  --out FOLDER   Build into this folder (default: dist/arcade)
  --force        Replace another site's files in that folder
  --build-only   Build, and do not serve`;

interface Options {
  readonly port?: string;
  readonly out?: string;
  readonly force?: boolean;
  readonly "build-only"?: boolean;
  readonly help?: boolean;
}

function quit(message: string): never {
  console.error(message);
  Deno.exit(1);
}

function readOptions(): Options {
  try {
    const { values } = parseArgs({
      args: Deno.args,
      options: {
        port: { type: "string" },
        out: { type: "string" },
        force: { type: "boolean" },
        "build-only": { type: "boolean" },
        help: { type: "boolean", short: "h" },
      },
    });
    const { port = "0" } = values;
    if (/^\d+$/.test(port) && Number(port) <= 65535) return values;
    throw new RangeError(`The port must be from 0 to 65535, not "${port}"`);
  } catch (error) {
    quit(`${(error as Error).message}\n\n${USAGE}`);
  }
}

/** Starts the server, and gives its port. */
function listen(site: string, port: string | undefined): number {
  try {
    return serveFolder(site, Number(port ?? USUAL_PORT)).addr.port;
  } catch (error) {
    if (port === undefined) return listen(site, "0");
    quit(`Cannot serve on port ${port}: ${(error as Error).message}`);
  }
}

async function build(site: string, force: boolean): Promise<void> {
  try {
    await buildInto(site, { force });
  } catch (error) {
    quit(`Cannot build into ${site}. ${(error as Error).message}`);
  }
  console.log(`Built the arcade in ${site}`);
  if (isCheckedAsSource(site)) {
    console.error(
      "`deno task check` will take these files for source. It skips site/ and dist/.",
    );
  }
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
} else {
  const site = resolve(options.out ?? join(DIST, "arcade"));
  // The usual folder is the arcade's own, even after a build that was cut short.
  await build(site, options.force ?? options.out === undefined);
  if (!options["build-only"]) {
    const port = listen(site, options.port);
    console.log(`The fete is open at http://127.0.0.1:${port}/ (Ctrl+C stops)`);
  }
}
