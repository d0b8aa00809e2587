// Gives the package the scripts, with types.
import { join } from "node:path";
import {
  buildScripts,
  ELEMENT_SCRIPTS,
  PROFILE_SCRIPT,
  type Script,
  SCRIPTS,
} from "../build.ts";
import { writeFile } from "../project.ts";
import {
  commonJsOf,
  SCRIPTS_FOLDER,
  specifierBetween,
  typesOf,
} from "./layout.ts";

/** A script's types, both for importing it and for its global. */
function declarations({ subpath, file, global }: Script): string {
  const script = `${SCRIPTS_FOLDER}/${file}`;
  const ownModule = specifierBetween(script, commonJsOf(subpath));
  const rootModule = specifierBetween(script, commonJsOf("."));
  return `declare const ${global}:
  & typeof import("${ownModule}")
  & Pick<typeof import("${rootModule}"), "dailySeed">;
export = ${global};
export as namespace ${global};
`;
}

/** Writes each script and its declaration file. */
export async function addScripts(root: string): Promise<void> {
  const folder = join(root, SCRIPTS_FOLDER);
  await buildScripts(folder);
  for (const script of SCRIPTS) {
    await writeFile(join(folder, typesOf(script.file)), declarations(script));
  }
  for (const { subpath, file } of ELEMENT_SCRIPTS) {
    const script = `${SCRIPTS_FOLDER}/${file}`;
    const module = specifierBetween(script, commonJsOf(subpath));
    const isProfile = subpath === PROFILE_SCRIPT.subpath;
    const lines = [`export ${isProfile ? "" : "type "}* from "${module}";\n`];
    if (isProfile || subpath === "./elements") {
      const profile = specifierBetween(
        script,
        commonJsOf(PROFILE_SCRIPT.subpath),
      );
      lines.push(
        `declare global {\n  var FeteProfile: import("${profile}").FeteProfileClass;\n}\n`,
      );
    }
    await writeFile(join(root, typesOf(script)), lines.join(""));
  }
}
