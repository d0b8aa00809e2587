// What a guest in somebody else's page must do with the mouse and the keys, in any engine.
import { assert, assertEquals } from "@std/assert";
import { coconutShy, milkChurns, millRace } from "../../../mod.ts";
import { VAST_BOARD } from "../_extremes.ts";
import { tileAt } from "../_hands.ts";
import { tagFor } from "../_host_pages.ts";
import { until } from "../_reading.ts";
import type { MouseDriver } from "./_driver.ts";

const AT_REST_MS = 250;
const SHY = tagFor(coconutShy.start("fete"));
const RACE = tagFor(VAST_BOARD);
const AWKWARD_FRAME =
  `<iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
  srcdoc='<div draggable="true" onpointerdown="this.setPointerCapture(event.pointerId)"
    style="transform: scale(0.7); transform-origin: 0 0"></div>'></iframe>`;

/** Puts a tag at the top of a long page, as the global `game`. */
async function show(driver: MouseDriver, tag: string): Promise<void> {
  await driver.evaluate(`document.body.innerHTML = ${JSON.stringify(tag)},
    document.body.style.height = "9000px", scrollTo(0, 0),
    void (game = document.body.firstChild)`);
  await has(driver, '#stage[aria-busy="false"]');
}

function part(selector: string): string {
  return `game.shadowRoot.querySelector(${JSON.stringify(selector)})`;
}

function has(driver: MouseDriver, selector: string): Promise<void> {
  return until(driver, `!!${part(selector)}`, (it) => assert(it, selector));
}

async function middleOf(driver: MouseDriver, selector: string) {
  const { x, y, width, height } = await driver.evaluate(
    `${part(selector)}.getBoundingClientRect().toJSON()`,
  ) as DOMRect;
  return [Math.round(x + width / 2), Math.round(y + height / 2)] as const;
}

/** Needs a page with the games' scripts. */
export async function passBy(driver: MouseDriver): Promise<void> {
  /** It also waits for a smooth scroll to end, since that would move the page under the next click. */
  function passes(top: number): Promise<void> {
    let last = { y: top, since: Date.now() };
    return until(driver, "scrollY", (y: number) => {
      if (y !== last.y) last = { y, since: Date.now() };
      assert(y > top, `No scrolling past ${top}`);
      assert(Date.now() - last.since > AT_REST_MS, "Still scrolling");
    });
  }
  await show(driver, RACE);
  await driver.evaluate(`${part("#field")}.scrollTo(0, 0)`);
  await driver.wheel(...await middleOf(driver, "#field"));
  await passes(0);
  assertEquals(await driver.evaluate(`${part("#field")}.scrollTop`), 0);

  for (
    const [tag, clicked] of [
      ['<cheese-rolling day="2031-06-21"></cheese-rolling>', "#turn-by-turn"],
      [SHY, "#power"],
      [tagFor(millRace.start("fete")), tileAt([1, 1])],
    ] as const
  ) {
    await show(driver, tag);
    await driver.click(...await middleOf(driver, clicked));
    const played = "JSON.stringify([game.state, localStorage])";
    const before = await driver.evaluate(played);
    for (const [key, top] of [["ArrowDown", 2000], ["Space", 4000]] as const) {
      await driver.evaluate(`scrollTo(0, ${top})`);
      await driver.press(key);
      await passes(top);
    }
    assertEquals(await driver.evaluate(played), before);
  }
}

/** Each game is drawn, and then moved into a frame that scales it, drags and takes swipes. */
export async function playInAwkwardHost(driver: MouseDriver): Promise<void> {
  async function moveIn(tag: string): Promise<void> {
    await show(driver, tag + AWKWARD_FRAME);
    const parent = 'frames[0].document.querySelector("div")';
    await until(driver, `!!${parent}`, (it) => assert(it));
    await driver.evaluate(`${parent}.append(game), void game.state`);
    await has(driver, '#stage[aria-busy="false"]');
  }
  async function drag(from: string, across: number, down: number) {
    const [x, y] = await middleOf(driver, from);
    await driver.drag(x, y, x + across, y + down);
  }
  async function dragTo(from: string, to: string) {
    await driver.drag(
      ...await middleOf(driver, from),
      ...await middleOf(driver, to),
    );
  }
  const comesTo = (expression: string, value: unknown) =>
    until(driver, expression, (it) => assertEquals(it, value, expression));

  await moveIn(SHY);
  await dragTo("#ball", "#posts .coconut");
  await comesTo("game.state.down", 1);
  await drag("#power", 200, 0);
  await comesTo(`${part("#power")}.value`, "100");

  await moveIn(tagFor(milkChurns.start(5)));
  await dragTo(".place", ".place ~ .place");
  await comesTo("game.state.pours", 1);

  await moveIn(tagFor(VAST_BOARD, 'controls="hint"'));
  await driver.click(...await middleOf(driver, "#zoom-in"));
  await has(driver, "#field.zoomed");
  await driver.evaluate(`${part("#field")}.scrollTo(0, 0)`);
  const tile = tileAt([9, 14]);
  const [, top] = await middleOf(driver, tile);
  await drag("#field", 0, -120);
  assert(Math.abs((await middleOf(driver, tile))[1] - (top - 120)) <= 2);
  const isInView = async (selector: string) => {
    const [[, y], [, middle]] = [
      await middleOf(driver, selector),
      await middleOf(driver, "#field"),
    ];
    const height = await driver.evaluate(`${part("#field")}.offsetHeight`);
    return Math.abs(y - middle) < Number(height) * 0.7 / 2;
  };
  assert(await isInView(".column"));
  await drag(tile, 0, 5);
  await comesTo("game.state.moves", 1);
  await driver.evaluate(`${part("#field")}.scrollTo(9000, 9000)`);
  await driver.click(...await middleOf(driver, "#hint"));
  await has(driver, ".hinted");
  assert(await isInView(".hinted"));
}
