// Gives the package a CommonJS copy of its modules, for tools that cannot load ES modules.
import { join } from "node:path";
// Not esbuild, whose output would make `millRace` and `GAMES["mill-race"]` two objects.
import ts from "npm:typescript@6.0.3";
import { filesIn, writeFile } from "../project.ts";
import { COMMONJS_FOLDER } from "./layout.ts";

/** Changes a module's imports and exports, and no other syntax. */
function toCommonJs(code: string): string {
  const compilerOptions: ts.CompilerOptions = {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ESNext,
    newLine: ts.NewLineKind.LineFeed,
  };
  return ts.transpileModule(code, { compilerOptions }).outputText;
}

/** Copies every module and its types. The types' text suits both formats. */
export async function addCommonJs(root: string): Promise<void> {
  for (const file of filesIn(root)) {
    const text = await Deno.readTextFile(join(root, file));
    const copy = join(root, COMMONJS_FOLDER, file);
    if (file.endsWith(".js")) await writeFile(copy, toCommonJs(text));
    if (file.endsWith(".d.ts")) await writeFile(copy, text);
  }
}
