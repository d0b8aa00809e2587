// What the tarball holds.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "npm:marked@16.4.2";
import config from "../../../deno.json" with { type: "json" };
import { filesIn, ROOT } from "../../project.ts";
import { TARBALL } from "../../tarball/layout.ts";
import { assertCredited } from "../notices.ts";
import { PACKAGE, PACKED_TARBALL, read, SCRATCH } from "./packed.ts";

/** Where each link and picture of a Markdown page leads. */
function linksOf(markdown: string): string[] {
  const links: string[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === "link" || token.type === "image") links.push(token.href);
  });
  return links;
}

function pagesIn(root: string): string[] {
  return filesIn(root).filter((file) => file.endsWith(".md"));
}

export function assertLinksLeadToFiles(root: string): void {
  for (const page of pagesIn(root)) {
    for (const link of linksOf(read(root, page))) {
      if (URL.canParse(link)) continue;
      const path = join(root, dirname(page), link.replace(/#.*/, ""));
      assert(existsSync(path), `${page} links to ${link}, which is missing`);
    }
  }
}

Deno.test("the tarball is all that is packed, has no dependencies, and names its repository", () => {
  assertEquals(readdirSync(dirname(PACKED_TARBALL)), [TARBALL]);
  const manifest = JSON.parse(read(PACKAGE, "package.json"));
  assertEquals(String(Object.keys(manifest)).match(/dependencies/i), null);
  assertEquals(manifest.repository, {
    type: "git",
    url: "git+https://github.com/owner/fete.git",
  });
});

Deno.test("the tarball holds no tool, example or test", () => {
  const unwanted = /_tools\/|examples\/|testing\/|_test/;
  assertEquals(filesIn(PACKAGE).filter((file) => unwanted.test(file)), []);
});

Deno.test("the tarball holds the whole manual, which links to the repository for the rest", () => {
  assertEquals(filesIn(join(PACKAGE, "docs")), filesIn(join(ROOT, "docs")));
  const picture = (root: string) => readFileSync(join(root, "docs/arcade.png"));
  assert(picture(PACKAGE).equals(picture(ROOT)));
  assertLinksLeadToFiles(PACKAGE);
  for (const page of pagesIn(PACKAGE)) {
    const links = linksOf(read(PACKAGE, page));
    assertEquals(links.length, linksOf(read(ROOT, page)).length, page);
  }
  const links = linksOf(read(PACKAGE, "README.md"));
  const blob = `https://github.com/owner/fete/blob/v${config.version}`;
  assert(links.includes("docs/arcade.png") && links.includes("CHANGELOG.md"));
  assert(links.includes(`${blob}/_tools/offline_jsr/README.md`));
});

Deno.test("the tarball holds its own licence, and credits @std and Lit", () => {
  const ours = read(ROOT, "LICENSE");
  assertEquals(read(PACKAGE, "LICENSE"), ours);
  const theirs = read(PACKAGE, "THIRD_PARTY_LICENSES.txt");
  assertStringIncludes(theirs, "the Deno authors");
  // Both are the MIT licence, so they differ only above this line.
  const terms = ours.slice(ours.indexOf("Permission is hereby granted"));
  assertStringIncludes(theirs, terms);
  assertStringIncludes(theirs, "Copyright (c) 2017 Google LLC");
  assertStringIncludes(theirs, "EVEN IF ADVISED OF THE POSSIBILITY");
  assertCredited(PACKAGE, ["@std/random", "Lit"]);
});

Deno.test("the tarball holds no path of the machine that packed it", () => {
  const temporary = join(dirname(SCRATCH), "village-fete-");
  // Pages are copied as they are written, and may speak of `file://` addresses.
  for (const file of filesIn(PACKAGE).filter((name) => !name.endsWith(".md"))) {
    const text = read(PACKAGE, file);
    for (const path of [ROOT, temporary, "file:/", "sourceMappingURL"]) {
      assert(!text.includes(path), `${file} mentions ${path}`);
    }
  }
});
