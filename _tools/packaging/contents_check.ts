// What the tarball holds, when it is packed by hand and by the workflow.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { existsSync, readdirSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { marked } from "npm:marked@16.4.2";
import config from "../../deno.json" with { type: "json" };
import { ELEMENT_SCRIPTS, SCRIPTS } from "../build.ts";
import { filesIn, ROOT, run, scratchFolder, writeFile } from "../project.ts";
import { TARBALL } from "../tarball/layout.ts";
import { assertCredited } from "./notices.ts";
import { packInto } from "./npm_project.ts";
import { program } from "./outside.ts";

/** Unpacks a tarball beside itself, and gives the package's root. */
async function unpack(tarball: string): Promise<string> {
  await run("tar", ["-xzf", basename(tarball)], { cwd: dirname(tarball) });
  return join(dirname(tarball), "package");
}

function read(...path: string[]): string {
  return Deno.readTextFileSync(join(...path));
}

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

function assertLinksLeadToFiles(root: string): void {
  for (const page of pagesIn(root)) {
    for (const link of linksOf(read(root, page))) {
      if (URL.canParse(link)) continue;
      const path = join(root, dirname(page), link.replace(/#.*/, ""));
      assert(existsSync(path), `${page} links to ${link}, which is missing`);
    }
  }
}

/** Gives a `PATH` whose `tar` refuses an absolute path, as GNU tar does on Windows. */
async function pathWithWindowsTar(folder: string): Promise<string> {
  await writeFile(
    join(folder, "tar"),
    `#!/bin/sh
     case " $*" in *" /"*) echo "Cannot connect to C" >&2; exit 2;; esac
     exec "${program("tar")}" "$@"`,
  );
  await Deno.chmod(join(folder, "tar"), 0o755);
  return `${folder}${delimiter}${Deno.env.get("PATH")}`;
}

Deno.test("the tarball, packed by hand", async (t) => {
  await using scratch = await scratchFolder();
  const dist = join(scratch.path, "dist");
  const tarball = await packInto(dist, {
    GITHUB_REPOSITORY: "",
    PATH: await pathWithWindowsTar(join(scratch.path, "bin")),
  });
  assertEquals(readdirSync(dist), [TARBALL]);
  const root = await unpack(tarball);

  await t.step("has no dependencies, and names no repository", () => {
    const fields = Object.keys(JSON.parse(read(root, "package.json")));
    const unwanted = /dependencies|repository/i;
    assertEquals(fields.filter((name) => unwanted.test(name)), []);
  });

  await t.step("holds no tool, example or test", () => {
    const unwanted = /_tools\/|examples\/|testing\/|_test/;
    assertEquals(filesIn(root).filter((file) => unwanted.test(file)), []);
  });

  await t.step("holds the whole manual, and its links work", async () => {
    assertEquals(filesIn(join(root, "docs")), filesIn(join(ROOT, "docs")));
    assert(linksOf(read(root, "README.md")).includes("docs/arcade.png"));
    assertEquals(
      await Deno.readFile(join(root, "docs/arcade.png")),
      await Deno.readFile(join(ROOT, "docs/arcade.png")),
    );
    assertLinksLeadToFiles(root);
  });

  await t.step("holds its own licence, and all of @std's and Lit's", () => {
    const ours = read(ROOT, "LICENSE");
    assertEquals(read(root, "LICENSE"), ours);
    const theirs = read(root, "THIRD_PARTY_LICENSES.txt");
    assertStringIncludes(theirs, "the Deno authors");
    // Both are the MIT licence, so they differ only above this line.
    const terms = ours.slice(ours.indexOf("Permission is hereby granted"));
    assertStringIncludes(theirs, terms);
    assertStringIncludes(theirs, "Copyright (c) 2017 Google LLC");
    assertStringIncludes(theirs, "EVEN IF ADVISED OF THE POSSIBILITY");
  });

  await t.step("credits @std and Lit in every file that holds them", () => {
    assertCredited(root, ["@std/random", "Lit"]);
  });

  await t.step("holds no path of the machine that packed it", () => {
    const temporary = join(dirname(scratch.path), "village-fete-");
    // Pages are copied as they are written, and may speak of `file://` addresses.
    for (const file of filesIn(root).filter((name) => !name.endsWith(".md"))) {
      const text = read(root, file);
      for (const path of [ROOT, temporary, "file:/", "sourceMappingURL"]) {
        assert(!text.includes(path), `${file} mentions ${path}`);
      }
    }
  });

  await t.step("holds the very scripts that are built", async () => {
    const built = join(scratch.path, "built");
    await run("deno", ["task", "build", built]);
    for (const { file } of [...SCRIPTS, ...ELEMENT_SCRIPTS]) {
      assertEquals(read(root, "dist", file), read(built, file));
    }
  });
});

Deno.test("the tarball, packed by a workflow", async (t) => {
  await using scratch = await scratchFolder();
  const tarball = await packInto(scratch.path, {
    GITHUB_SERVER_URL: "https://github.com",
    GITHUB_REPOSITORY: "owner/fete",
  });
  const root = await unpack(tarball);

  await t.step("names its repository", () => {
    assertEquals(JSON.parse(read(root, "package.json")).repository, {
      type: "git",
      url: "git+https://github.com/owner/fete.git",
    });
  });

  await t.step("links there for the files that it lacks", () => {
    assertLinksLeadToFiles(root);
    for (const page of pagesIn(root)) {
      const links = linksOf(read(root, page));
      assertEquals(links.length, linksOf(read(ROOT, page)).length, page);
    }
    assertStringIncludes(
      read(root, "README.md"),
      `(https://github.com/owner/fete/blob/v${config.version}/_tools/offline_jsr/README.md)`,
    );
  });
});
