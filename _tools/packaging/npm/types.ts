// The tarball's types, in a project that has no framework.
import config from "../../../deno.json" with { type: "json" };
import { run } from "../../project.ts";
import { commandIn } from "../npm_project.ts";
import { PACKED_TARBALL, PLAIN, TOOLS, tsc, writeFiles } from "./packed.ts";

/** Programs that take a script by `require`, by name and as a global, and one that uses a tag. */
const PROGRAMS = {
  "required.cts": `
    import race = require("${config.name}/dist/mill-race/race.js");
    export const par: number = race.start(race.dailySeed(new Date())).par;
    // @ts-expect-error: this is another game's verb.
    race.pour;`,
  "named.mts": `
    import { dailySeed, start } from "${config.name}/dist/mill-race/race.js";
    export const par: number = start(dailySeed(new Date())).par;
    // @ts-expect-error: this is another game's verb.
    import { pour } from "${config.name}/dist/mill-race/race.js";`,
  "page.cts": `
    /// <reference types="${config.name}/dist/village-fete.js" />
    VillageFete.milkChurns.start(1).pours satisfies number;
    // @ts-expect-error: there is no such game.
    VillageFete.skittles;`,
  "profile.mts": `
    import { FeteProfile, type FetePuzzle } from "${config.name}/elements/profile";
    const ann: FeteProfile = new FeteProfile("ann", { storage: "off" });
    const puzzles: readonly FetePuzzle[] = ann.puzzles();
    ann.merge(puzzles.map(({ progress }) => progress)).refused[0]?.reason satisfies string | undefined;
    ann.addEventListener("change", () => ann.today("UTC").streak + 1);
    // @ts-expect-error: a listed result has no code.
    puzzles[0]!.result!.code;`,
  "profile_global.cts": `
    /// <reference types="${config.name}/dist/elements/profile.js" />
    new FeteProfile().erase();`,
  "tag.ts": `
    import "${config.name}/elements/mill-race";
    import type { FeteFinishDetail, FeteResult, RaceWords } from "${config.name}/elements";
    import { hint, type RaceState } from "${config.name}/mill-race";

    const race = document.createElement("mill-race");
    race.grade = 3;
    race.play(hint(race.state!)!);
    race.addEventListener("fete-finish", ({ detail }) => {
      detail satisfies FeteFinishDetail<RaceState>;
      // @ts-expect-error: this is another game's field.
      detail.state.pours;
    });
    race.profile = "ann";
    race.progress = race.status!.progress;
    race.addEventListener("fete-status", ({ detail }) => detail.result satisfies FeteResult | null);
    // @ts-expect-error: there may be no result yet.
    race.status!.result.code;
    race.addEventListener("click", (event) => event.clientX);
    document.addEventListener("fete-error", ({ detail }) => detail.message.trim());
    // @ts-expect-error: this is another game's move.
    race.play("left");
    const english: RaceWords = customElements.get("mill-race")!.defaultWords;
    race.words = { hint: (facts) => english.hint(facts) + facts.move[0] };
    // @ts-expect-error: a whole translation has every entry.
    ({ lang: "fr" }) satisfies RaceWords;
    // @ts-expect-error: the state is read-only.
    race.state = null;`,
};

for (const age of ["newest", "oldest"] as const) {
  Deno.test(`the rules, scripts and tags type-check on the ${age} TypeScript`, async () => {
    await writeFiles(PLAIN, PROGRAMS);
    const check = (...args: string[]) => tsc(age, PLAIN, ["--noEmit", ...args]);
    await Promise.all([
      check(
        ...["--module", "node16", "--moduleDetection", "legacy"],
        ...["main.ts", "main.cts", ...Object.keys(PROGRAMS)],
      ),
      age === "newest"
        ? check(
          "--module",
          "esnext",
          "--moduleResolution",
          "bundler",
          "main.ts",
        )
        // In this mode it ignores `exports`.
        : check("--module", "commonjs", "main.ts"),
    ]);
  });
}

Deno.test("the tarball passes publint, and Are the Types Wrong in every mode", async () => {
  await Promise.all([
    run(commandIn(TOOLS, "publint"), ["run", "--strict", PACKED_TARBALL]),
    run(commandIn(TOOLS, "attw"), ["--profile", "strict", PACKED_TARBALL]),
  ]);
});
