// What the checks need to stand where a user stands: outside the checkout.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findProgram, ROOT, run } from "../project.ts";

/** `JSR_URL` for the stand-ins. */
export const STAND_INS: string =
  new URL("../offline_jsr/", import.meta.url).href;

/** The path of a program that a check cannot do without. */
export function program(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`Cannot find ${name}: install it on PATH`);
  return path;
}

/**
 * Commits the working tree, as it is now, to a new repository in a folder, and
 * gives the path of a `git clone` of that. The checkout's own history is not
 * used, so it can be shallow, detached or behind the files.
 */
export async function cloneWorkingTree(folder: string): Promise<string> {
  const git = (...args: string[]) => run(program("git"), args, { cwd: folder });
  const origin = join(folder, "origin.git");
  const snapshot = [
    `--git-dir=${origin}`,
    `--work-tree=${ROOT}`,
    ...["-c", "user.name=Snapshot", "-c", "user.email=snapshot@example.com"],
  ];
  await git("init", "--bare", origin);
  await git(...snapshot, "add", "--all");
  await git(...snapshot, "commit", "--no-gpg-sign", "--no-verify", "-m", "All");
  await git("clone", pathToFileURL(origin).href, "village-fete");
  return join(folder, "village-fete");
}

/** Serves a folder's files as plain text on this machine, as a git host's raw addresses do. */
export function serveRaw(folder: string): { url: string } & AsyncDisposable {
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async ({ url }) =>
      new Response(
        await Deno.readTextFile(join(folder, new URL(url).pathname)),
      ),
  );
  return {
    url: `http://127.0.0.1:${server.addr.port}/`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}
