// The npm package and the scripts in it. These run as one file, to share one build and its installs.
import "./npm/contents.ts";
import "./npm/scripts.ts";
import "./npm/loading.ts";
import "./npm/types.ts";
import "./npm/elements.ts";
import "./npm/stores.ts";
import "./npm/git.ts";
import "./npm/release.ts";
