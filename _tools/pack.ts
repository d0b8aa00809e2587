/**
 * Writes the npm tarball: `deno task pack [FOLDER]`. It needs `npm` and `tar`.
 *
 * `deno pack` gives one ES module for each source file, with its types, so the
 * root and the subpaths share their code. The steps in `tarball/` add the rest.
 *
 * @module
 */
import { join, resolve } from "node:path";
import { DIST, run, scratchFolder, STD } from "./project.ts";
import { addCommonJs } from "./tarball/commonjs.ts";
import { addDocs } from "./tarball/docs.ts";
import { addElements } from "./tarball/elements.ts";
import { TARBALL } from "./tarball/layout.ts";
import { addManifests } from "./tarball/manifests.ts";
import { addScripts } from "./tarball/scripts.ts";
import { vendorStd } from "./tarball/vendor.ts";

/** The repository's web address, which is known only inside a GitHub workflow. */
function repositoryUrl(): string | undefined {
  const server = Deno.env.get("GITHUB_SERVER_URL");
  const repository = Deno.env.get("GITHUB_REPOSITORY");
  return server && repository ? `${server}/${repository}` : undefined;
}

/** Unpacks what `deno pack` gives into a folder, and gives the package's root. */
async function unpackDraft(folder: string): Promise<string> {
  const draft = "draft.tgz";
  await run("deno", [
    "pack",
    "--allow-dirty",
    "--no-source-maps",
    // Otherwise the stand-ins, when in use, count as files of the package.
    "--ignore=_tools",
    `--output=${join(folder, draft)}`,
  ]);
  // A bare name, since GNU tar takes the "C:" of a Windows path for a host.
  await run("tar", ["-xzf", draft], { cwd: folder });
  return join(folder, "package");
}

/** Builds the package's files under a scratch folder, and gives their root. `repository` is a web address. */
export async function assemblePackage(
  scratch: string,
  repository: string | undefined,
): Promise<string> {
  const root = await unpackDraft(scratch);
  await vendorStd(root);
  await addElements(root);
  // This converts every module that it finds, so the scripts come after it.
  await addCommonJs(root);
  await addScripts(root);
  await addManifests(root, repository);
  await addDocs(root, repository);
  return root;
}

/** Writes the tarball into a folder. */
async function pack(folder: string): Promise<void> {
  await using scratch = await scratchFolder();
  const root = await assemblePackage(scratch.path, repositoryUrl());
  await Deno.mkdir(folder, { recursive: true });
  await run("npm", ["pack", "--pack-destination", folder], { cwd: root });
}

if (import.meta.main) {
  const folder = resolve(Deno.args[0] ?? DIST);
  await pack(folder);
  console.log(`Packed ${join(folder, TARBALL)} with the ${STD}.`);
}
