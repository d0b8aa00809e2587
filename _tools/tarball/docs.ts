// Gives the package its manual, with links that work from an install.
import { cpSync, existsSync } from "node:fs";
import { join, posix } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { filesIn, ROOT, writeFile } from "../project.ts";

const LINK = /\[(?<text>[^\]]+)\]\((?<path>[^)#]+)(?<anchor>#[^)]*)?\)/g;

/**
 * Mends a page's links to files that a checkout has and the package lacks. They
 * go to the repository at this version, or become plain text if it is unknown.
 */
async function mendLinks(
  root: string,
  page: string,
  repository: string | undefined,
): Promise<void> {
  function mend(link: string, text: string, path: string, anchor = ""): string {
    const target = posix.join(posix.dirname(page), path);
    const isLeftBehind = existsSync(join(ROOT, target)) &&
      !existsSync(join(root, target));
    if (!isLeftBehind) return link;
    if (!repository) return text;
    return `[${text}](${repository}/blob/v${config.version}/${target}${anchor})`;
  }
  const markdown = await Deno.readTextFile(join(root, page));
  await writeFile(join(root, page), markdown.replace(LINK, mend));
}

/** Adds `docs/` and the changelog beside the README, which `deno pack` has put there. */
export async function addDocs(
  root: string,
  repository: string | undefined,
): Promise<void> {
  cpSync(join(ROOT, "docs"), join(root, "docs"), { recursive: true });
  cpSync(join(ROOT, "CHANGELOG.md"), join(root, "CHANGELOG.md"));
  for (const page of filesIn(root).filter((file) => file.endsWith(".md"))) {
    await mendLinks(root, page, repository);
  }
}
