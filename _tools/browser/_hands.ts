// Plays moves as a person does: with only a mouse, only a finger or only keys.
import type {
  AnyMove,
  AnyState,
  ChurnsMove,
  GameId,
  HillMove,
  RaceMove,
  ShyMove,
} from "../../mod.ts";
import type { Locator, Page } from "../chromium.ts";
import { after, winningMoves } from "./_games.ts";
import { reaches } from "./_reading.ts";

export const HANDS = ["mouse", "touch", "keyboard"] as const;
export type Hand = typeof HANDS[number];

export const ARROWS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  down: "ArrowDown",
  stay: "ArrowUp",
} as const;

/** Far enough, in pixels, for the browser to take a touch as a drag. */
const SIDEWAYS = 40;

/** Plays moves, checks the page after each, and gives the last position. */
export async function playMoves<State extends AnyState>(
  page: Page,
  hand: Hand,
  state: State,
  moves: readonly AnyMove[],
): Promise<State> {
  await reaches(page, state);
  for (const move of moves) {
    await makeMove(page, hand, state, move);
    state = after(state, [move]);
    await reaches(page, state);
  }
  return state;
}

/** Plays the first moves of a win, or all of them, and gives the last position. */
export function playWell<State extends AnyState>(
  page: Page,
  state: State,
  count?: number,
): Promise<State> {
  return playMoves(page, "keyboard", state, winningMoves(state, count));
}

/** Makes one move, and does not wait for it to be acted out. */
export async function makeMove(
  page: Page,
  hand: Hand,
  { game }: AnyState,
  move: AnyMove,
): Promise<void> {
  if (hand === "keyboard") return await moveByKeys(page, game, move);
  if (game === "coconut-shy") {
    return await throwByDrag(page, hand, move as ShyMove);
  }
  if (game === "cheese-rolling" && hand === "mouse") {
    return await clickBesideRunner(page, move as HillMove);
  }
  for (const button of buttonsFor(game, move)) {
    await press(hand, page.locator(button));
  }
}

/** The selectors of what to press, in turn. A throw takes whatever aim is set. */
export function buttonsFor(game: GameId, move: AnyMove): string[] {
  switch (game) {
    case "milk-churns":
      return (move as ChurnsMove)
        .map((churn) => `.place[aria-keyshortcuts="${churn + 1}"]`);
    case "mill-race":
      return [tileAt(move as RaceMove)];
    case "cheese-rolling":
      return [`#${move}`];
    case "coconut-shy":
      return ["#throw"];
  }
}

export function tileAt([x, y]: RaceMove): string {
  return `.tile[aria-label^="Column ${x}, row ${y}:"]`;
}

/** Presses a button. The keyboard gets to it by Tab. */
export async function press(hand: Hand, button: Locator): Promise<void> {
  if (hand === "mouse") return await button.click();
  if (hand === "touch") return await button.tap();
  const { keyboard } = button.page();
  for (let tabs = 0; tabs < 60; tabs++) {
    if (await button.evaluate((it) => it.matches(":focus"))) {
      return await keyboard.press("Enter");
    }
    await keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${button}`);
}

function moveByKeys(page: Page, game: GameId, move: AnyMove): Promise<void> {
  switch (game) {
    case "milk-churns":
      return page.keyboard.type(
        (move as ChurnsMove).map((it) => it + 1).join(""),
      );
    case "mill-race":
      return turnByKeys(page, move as RaceMove);
    case "cheese-rolling":
      return page.keyboard.press(ARROWS[move as HillMove]);
    case "coconut-shy":
      return throwByKeys(page, move as ShyMove);
  }
}

async function turnByKeys(page: Page, [x, y]: RaceMove): Promise<void> {
  const focused = page.locator(".tile:focus");
  if (await focused.count() === 0) await page.keyboard.press("ArrowUp");
  const label = await focused.getAttribute("aria-label");
  const [column, row] = label!.match(/\d+/g)!.map(Number);
  await nudge(page, x - column!, "ArrowLeft", "ArrowRight");
  await nudge(page, y - row!, "ArrowUp", "ArrowDown");
  await page.keyboard.press("Space");
}

async function clickBesideRunner(page: Page, action: HillMove): Promise<void> {
  const { x, y, width } =
    (await page.locator("#runner > circle").boundingBox())!;
  const across = { left: -1, right: 1, down: 0, stay: 0 }[action];
  const down = action === "down" ? 1 : 0;
  await page.mouse.click(x + width * (across + 0.5), y + width * (down + 0.5));
}

async function throwByKeys(page: Page, [power, angle]: ShyMove): Promise<void> {
  const aim = await readAim(page);
  const sweep = async (steps: number, less: string, more: string) => {
    await nudge(page, Math.trunc(steps / 10), `Shift+${less}`, `Shift+${more}`);
    await nudge(page, steps % 10, less, more);
  };
  await sweep(power - aim[0], "ArrowDown", "ArrowUp");
  await sweep(Math.round((angle - aim[1]) * 10), "ArrowLeft", "ArrowRight");
  await page.keyboard.press("Space");
}

/** Drags while watching the sliders, and lets go when they are right. */
async function throwByDrag(
  page: Page,
  hand: Hand,
  [power, angle]: ShyMove,
): Promise<void> {
  // Until a game is tapped, a swipe is the page's.
  if (hand === "touch") await page.tap("#title");
  const box = (await page.locator("#green").boundingBox())!;
  const size = Math.min(box.width, box.height);
  let aim = await readAim(page);
  let x = box.x + box.width * (angle > aim[1] ? 0.05 : 0.95);
  // It starts above the spare balls, since a drag from one of those throws it.
  let y = box.y + box.height * (power > aim[0] ? 0.75 : 0.1);
  const pointer = await pointerFor(page, hand);
  await pointer("down", x, y);
  // Sideways first, or a finger would scroll the page.
  await pointer("move", x += angle > aim[1] ? SIDEWAYS : -SIDEWAYS, y);
  aim = await readAim(page);
  for (let tries = 0; aim[0] !== power || aim[1] !== angle; tries++) {
    if (tries === 30) throw new Error(`Dragging stuck at ${aim}`);
    // Rough guesses of the page's gearing, which the loop corrects.
    x += (angle - aim[1]) * size / 26;
    y -= (power - aim[0]) * size / 190;
    await pointer("move", x, y);
    aim = await readAim(page);
  }
  await pointer("up", x, y);
}

export type Pointer = (
  action: "down" | "move" | "up",
  x: number,
  y: number,
) => Promise<void>;

export async function pointerFor(page: Page, hand: Hand): Promise<Pointer> {
  if (hand === "mouse") {
    return async (action, x, y) => {
      await page.mouse.move(x, y);
      if (action !== "move") await page.mouse[action]();
    };
  }
  // Playwright can tap but not swipe.
  const devtools = await page.context().newCDPSession(page);
  const types = {
    down: "touchStart",
    move: "touchMove",
    up: "touchEnd",
  } as const;
  return async (action, x, y) => {
    await devtools.send("Input.dispatchTouchEvent", {
      type: types[action],
      touchPoints: action === "up" ? [] : [{ x, y }],
    });
    // Chromium hands a page its touch moves a frame at a time.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

export async function readAim(page: Page): Promise<ShyMove> {
  return [
    Number(await page.inputValue("#power")),
    Number(await page.inputValue("#angle")),
  ];
}

/** Presses one of two opposite keys, as many times as there are steps. */
async function nudge(
  page: Page,
  steps: number,
  less: string,
  more: string,
): Promise<void> {
  for (let left = Math.abs(steps); left > 0; left--) {
    await page.keyboard.press(steps < 0 ? less : more);
  }
}

/** Puts fingers down, moves them through each set of places, and lifts them. */
export async function touch(
  page: Page,
  steps: { x: number; y: number }[][],
): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of steps.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
  });
}
