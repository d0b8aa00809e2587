// The oldest versions that the manual promises, so that the checks try those very ones.
import { join } from "node:path";
import { ROOT } from "../project.ts";

/** Reads a version from the table in `docs/installing.md`. */
export function oldestVersion(tool: "Deno" | "Node" | "TypeScript"): string {
  const page = Deno.readTextFileSync(join(ROOT, "docs/installing.md"));
  const row = new RegExp(`^\\| ${tool} +\\| (?<version>[\\d.]+) `, "m");
  const version = row.exec(page)?.groups?.version;
  if (!version) throw new Error(`docs/installing.md names no oldest ${tool}`);
  return version;
}
