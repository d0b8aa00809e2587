/// <reference lib="dom" />
// The recipe for signed-in readers, run exactly as it is written, with storage of its own for each device.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { churnsTag } from "../../elements/_shared/element/_testing.ts";
import { Device, win } from "../../elements/_shared/progress/_testing.ts";
import { addDays } from "../../elements/_shared/progress/days.ts";
import { FeteProfile } from "../../elements/profile.ts";
import { milkChurns } from "../../mod.ts";
import { HEADLESS_SHELL, launchChromium, type Page } from "../chromium.ts";
import { scratchFolder } from "../project.ts";
import { after, winningMoves } from "./_games.ts";
import { playMoves } from "./_hands.ts";
import { playByScript } from "./_host_pages.ts";
import { exampleIn } from "./_manual.ts";
import { reaches, until } from "./_reading.ts";
import {
  BAD_STORAGE,
  DAY,
  INSECURE_SITE,
  openRecipe,
  serveRecipe,
} from "./_recipes.ts";

const RECIPE = "docs/progress.md";
const PAGE = exampleIn(RECIPE, "html", "Signed-in readers");
const PUZZLE = milkChurns.create({ seed: DAY, grade: 2 });
const MOVES = winningMoves(PUZZLE);
const WON = after(PUZZLE, MOVES);

/** `tick()` does what the page does when its interval comes round. */
const CLOCK =
  "<script>setInterval = (work) => void (window.tick = work)</script>";

function winOn(day: string): string {
  return win(churnsTag(new Device(), { day, grade: 2 }).session).record.text!;
}

Deno.test("the recipe for signed-in readers", async (t) => {
  await using scratch = await scratchFolder();
  await using server = await serveRecipe(RECIPE, scratch.path);
  await using browser = await launchChromium(HEADLESS_SHELL);
  const endpoint = `${server.url}progress?*`;

  function open(reader: string, before = ""): Promise<Page> {
    const body = CLOCK + before + PAGE.replace("READER", reader);
    return openRecipe(browser, server.url, body, { "x-reader": reader });
  }

  async function put(reader: string, body: BodyInit, signedIn = reader) {
    // A connection whose body was refused unread cannot be used again.
    const headers = { "x-reader": signedIn, "connection": "close" };
    const response = await fetch(`${server.url}progress?reader=${reader}`, {
      method: "PUT",
      headers,
      body,
    });
    return { status: response.status, text: await response.text() };
  }

  /** Waits until the server has some results, by their days. */
  function serverHas(reader: string, days: string[]): Promise<void> {
    async function evaluate(): Promise<unknown> {
      const profile = new FeteProfile();
      const months = JSON.parse((await put(reader, '{"sums":{}}')).text);
      profile.merge(Object.values<string[]>(months).flat());
      return profile.puzzles().flatMap(({ day, result }) => result ? day : [])
        .sort();
    }
    return until({ evaluate }, "", (it) => assertEquals(it, days));
  }

  await t.step(
    "carries a game to a laptop that stayed open and visible, and a stale device loses no win",
    async () => {
      await using laptop = await open("ann");
      await using phone = await open("ann");
      const begun = await playMoves(phone, "mouse", PUZZLE, MOVES.slice(0, 1));
      const { progress } = await phone.evaluate<{ progress: string }>(
        "document.querySelector('milk-churns').status",
      );
      await playMoves(phone, "mouse", begun, MOVES.slice(1));
      await serverHas("ann", [DAY]);
      assertEquals(
        (await put("ann", JSON.stringify({ texts: [progress] }))).status,
        200,
      );
      await laptop.evaluate("tick()");
      await reaches(laptop, WON);
    },
  );

  const failures: Record<string, Parameters<Page["route"]>[1]> = {
    "never answers": () => {},
    "answers 500": (route) => route.fulfill({ status: 500 }),
    "answers with a sign-in page": (route) =>
      route.fulfill({ contentType: "text/html", body: "<h1>Sign in</h1>" }),
  };
  for (const [name, fail] of Object.entries(failures)) {
    await t.step(`delivers a win whose request ${name}`, async () => {
      const reader = name.replaceAll(" ", "-");
      await using page = await open(reader);
      await playByScript(page.locator("milk-churns"), MOVES.slice(0, -1));
      let isFailing = true;
      let failed = 0;
      await page.route(endpoint, (route, request) => {
        if (!isFailing) return route.continue();
        failed++;
        return fail(route, request);
      });
      await playByScript(page.locator("milk-churns"), MOVES.slice(-1));
      await page.evaluate("void tick()");
      await until(
        { evaluate: () => Promise.resolve(failed) },
        "",
        (it: number) => assert(it >= 2),
      );
      await serverHas(reader, []);
      isFailing = false;
      await page.evaluate("tick()");
      await serverHas(reader, [DAY]);
    });
  }

  for (const [name, handicap] of Object.entries(BAD_STORAGE)) {
    await t.step(`works both ways with storage that is ${name}`, async () => {
      const reader = name.replaceAll(" ", "-");
      await using phone = await open(reader, `<script>${handicap}</script>`);
      await phone.context().setOffline(true);
      await playByScript(phone.locator("milk-churns"), MOVES);
      await phone.context().setOffline(false);
      await serverHas(reader, [DAY]);
      await using laptop = await open(reader, `<script>${handicap}</script>`);
      await reaches(laptop, WON);
    });
  }

  await t.step("works over plain HTTP", async () => {
    const body = PAGE.replace("READER", "gus");
    await using page = await openRecipe(browser, INSECURE_SITE, body);
    await page.route(`${INSECURE_SITE}progress?*`, async (route, request) => {
      const { status, text } = await put("gus", request.postData()!);
      await route.fulfill({ status, body: text });
    });
    assertEquals(await page.evaluate("isSecureContext"), false);
    await playByScript(page.locator("milk-churns"), MOVES);
    await serverHas("gus", [DAY]);
  });

  await t.step("sends yesterday's game, which was played offline", async () => {
    const yesterday = addDays(DAY, -1);
    await using page = await open("bob");
    await page.route(endpoint, (route) => route.abort());
    await page.evaluate(
      `document.querySelector("milk-churns").day = "${yesterday}"`,
    );
    await playByScript(
      page.locator("milk-churns"),
      winningMoves(milkChurns.create({ seed: yesterday, grade: 2 })),
    );
    await page.goto("about:blank");
    await page.unroute(endpoint);
    await serverHas("bob", []);
    await page.goto(server.url);
    await serverHas("bob", [yesterday]);
  });

  await t.step(
    "sends one text for a move, and none of a long history for a visit",
    async () => {
      const days = Array.from(
        { length: 400 },
        (_, ago) => addDays(DAY, ago - 400),
      );
      await using page = await open("cat");
      await page.evaluate(
        `new FeteProfile("cat").merge(${
          JSON.stringify(days.map(winOn))
        }), tick()`,
      );
      await serverHas("cat", days);
      const bodies: string[] = [];
      await page.route(endpoint, async (route, request) => {
        const response = await route.fetch();
        bodies.push(request.postData() + await response.text());
        await route.fulfill({ response });
      });
      const textsSent = {
        evaluate: () =>
          Promise.resolve(bodies.map((it) => it.split("fete2.").length - 1)),
      };
      await page.reload();
      await until(textsSent, "", (it) => assertEquals(it, [0]));
      await playByScript(page.locator("milk-churns"), MOVES.slice(0, 1));
      await until(textsSent, "", (it) => assertEquals(it, [0, 1]));
    },
  );

  await t.step("takes a body that a proxy sends in chunks", async () => {
    const body = JSON.stringify({ texts: [winOn(DAY)] });
    const chunks = ReadableStream.from(body.match(/.{1,40}/g)!).pipeThrough(
      new TextEncoderStream(),
    );
    assertEquals((await put("dan", chunks)).status, 200);
    await serverHas("dan", [DAY]);
  });

  await t.step(
    "goes on past a bad text on the server, and mends it",
    async () => {
      const earlier = addDays(DAY, -1);
      await using phone = await open("eve");
      await phone.evaluate(
        `new FeteProfile("eve").merge("${winOn(earlier)} ${
          winOn(DAY)
        }"), tick()`,
      );
      await serverHas("eve", [earlier, DAY]);
      const db = new DatabaseSync(join(scratch.path, "progress.db"));
      db.exec(`PRAGMA busy_timeout = 5000;
      UPDATE months SET texts = replace(texts, '${earlier}', ' cut') WHERE reader = 'eve'`);
      db.close();
      await using laptop = await open("eve");
      await reaches(laptop, WON);
      await phone.evaluate("tick()");
      await serverHas("eve", [earlier, DAY]);
    },
  );

  await t.step("refuses bad input, and stores none", async () => {
    const good = JSON.stringify({ texts: [winOn(DAY)] });
    const refusals = [
      await put("fay", good, "bob"),
      await put("", good),
      await put("fay", "<b>"),
      await put("fay", '{"texts":[7]}'),
      await put("fay", '{"texts":["fete1.milk-churns"]}'),
      await put("fay", '{"texts":["cut"]}'),
    ];
    assertEquals(refusals.map((it) => it.status), [
      403,
      403,
      400,
      400,
      400,
      422,
    ]);
    // The server may hang up before this has all been sent.
    await put("fay", good + " ".repeat(1_000_000)).catch(() => {});
    await serverHas("fay", []);
  });
});
