import { assertEquals, assertMatch } from "@std/assert";
import { runInNewContext } from "node:vm";
import { compress, untemplate } from "./minify.ts";

function resultOf(script: string): unknown {
  return runInNewContext(`${script};result`, { wet: false, one: 1, two: 2 });
}

/** As WordPress's cache plugins do: text ends at the next quote of its kind, and all else is code. */
function minifiedAgain(script: string): string {
  return script.replace(
    /(["'`])(?:\\.|(?!\1).)*\1|\w +\w| +/gs,
    (piece) => piece.trim(),
  );
}

for (const step of [compress, untemplate]) {
  Deno.test(`${step.name}() keeps a nested template's spaces from a second minifier`, async () => {
    const script =
      'result = `Tile: ${wet ? "" : `${"dry"} ${"bend"}, open ${two}`}`';
    assertEquals(resultOf(minifiedAgain(script)), "Tile: drybend,open2");
    const safe = await step(script);
    assertEquals(resultOf(minifiedAgain(safe)), "Tile: dry bend, open 2");
  });

  Deno.test(`${step.name}() changes no text`, async () => {
    for (
      const expression of [
        "`${one}${two}`",
        "`${one + two}${one, two}`.length",
        "`` + `\\`\\${\\n\"'’\\u{1F3C6}${[one, two]}`",
        `(function () { if (!wet) return"${"long ".repeat(60)}"; })()`,
      ]
    ) {
      const script = `result = ${expression}`;
      assertEquals(resultOf(await step(script)), resultOf(script));
    }
  });

  Deno.test(`${step.name}() refuses a tagged template, which is no plain text`, async () => {
    const fault = await step("String.raw`a`").catch(String);
    assertMatch(fault, /^SyntaxError: Cannot rewrite String.raw/);
  });
}

Deno.test("compress() renames an inner method, and no name that data, a string or a page uses", async () => {
  const spared = [
    "setAside",
    "takenApart",
    "writtenOut",
    "namedInText",
    "firstStep",
    "connectedCallback",
  ];
  const script = `
    class Game { ${
    [...spared, "innerMethod"].map((name) => `${name}() { return one; }`).join(
      " ",
    )
  } }
    game = new Game();
    const stored = JSON.parse('{ "setAside": 5, "takenApart": 6 }');
    const { takenApart } = stored;
    result = JSON.stringify([stored.setAside, takenApart, { writtenOut: 7 }, game[wet || "namedInText"](),
      game.innerMethod(), Object.getOwnPropertyNames(Game.prototype).slice(1, -1)]);`;
  const compressed = await compress(script);
  assertEquals(
    resultOf(compressed),
    JSON.stringify([5, 6, { writtenOut: 7 }, 1, 1, spared]),
  );
  assertEquals(compressed.match(/innerMethod/), null);
});
