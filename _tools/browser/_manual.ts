// The manual's examples, for checks to run as they are written.
import { assert } from "@std/assert";
import { join } from "node:path";
import { ROOT } from "../project.ts";

/** A page's first block of code in a language, or its first after a heading. */
export function exampleIn(
  page: string,
  language: string,
  heading?: string,
): string {
  const text = Deno.readTextFileSync(join(ROOT, page)).replaceAll("\r\n", "\n");
  const section = heading ? text.split(`# ${heading}\n`)[1] : text;
  assert(section, `${page} has no "${heading}"`);
  const block = new RegExp(`^\`\`\`${language}\\b.*?\\n(.*?)^\`\`\``, "ms");
  const source = block.exec(section)?.[1];
  assert(source, `${page} has no ${language} block`);
  return source;
}
