// What stands around the board: the sluice, the mill and the meadow.
import type { Board, Gate, Side } from "@village-fete/games/mill-race";
import { sprite, svg } from "../_shared/frame/dom.ts";
import { ruledSides, RULER } from "./rulers.ts";
import { drawChannel, drawWater, OUTWARD, TILE } from "./tile.ts";
import type { Point } from "./viewport.ts";

/** The length in tiles of a leat, the channel to or from the board. It leaves the picture even beside the narrowest board. */
const LEAT_LENGTH = 36;

/** From the edge of the board to the middle of the wheel. */
const WHEEL_GAP = 58;

/** How far the mill house reaches from the middle of its doorstep. */
const HOUSE = { side: 64, up: 120, down: 10 };

/** Frames the board. A side gets only the room that it needs, so that tiles stay large on a phone. */
export function viewBoxOf(board: Board): string {
  const { width, height, sluice, wheel } = board;
  const margin = (side: Side): number => {
    if (side === wheel.side) return 132;
    if (side === sluice.side) return 92;
    return ruledSides(board).includes(side) ? RULER + 4 : 20;
  };
  const house = houseSite(board);
  const left = Math.min(-TILE / 2 - margin("west"), house.x - HOUSE.side);
  const top = Math.min(-TILE / 2 - margin("north"), house.y - HOUSE.up);
  const right = Math.max(
    (width - 0.5) * TILE + margin("east"),
    house.x + HOUSE.side,
  );
  const bottom = Math.max(
    (height - 0.5) * TILE + margin("south"),
    house.y + HOUSE.down,
  );
  return [left, top, right - left, bottom - top].join(" ");
}

export function drawLandscape(board: Board): SVGElement[] {
  const { width, height, sluice, wheel } = board;
  const border = svg("rect", {
    class: "border",
    x: -TILE / 2 - 7,
    y: -TILE / 2 - 7,
    width: width * TILE + 14,
    height: height * TILE + 14,
    rx: 16,
  });
  const hub = beyond(wheel, WHEEL_GAP);
  const house = houseSite(board);
  return [
    ...meadow(board),
    border,
    facing(sluice, leat("flowing"), sprite("sluice")),
    facing(wheel, leat("tail")),
    sprite("mill", house.x, house.y),
    svg(
      "g",
      { transform: `translate(${hub.x} ${hub.y})` },
      svg("use", { href: "#spray", class: "spray" }),
      svg("use", { href: "#wheel", class: "wheel" }),
    ),
  ];
}

/** The middle of the wheel, in tiles. */
export function wheelOf({ wheel }: Board): Point {
  const { x, y } = beyond(wheel, WHEEL_GAP);
  return { x: x / TILE, y: y / TILE };
}

/** The point at a distance outside a gate. */
function beyond({ x, y, side }: Gate, gap: number): Point {
  const reach = TILE / 2 + gap;
  const way = OUTWARD[side];
  return { x: x * TILE + way.x * reach, y: y * TILE + way.y * reach };
}

/** Places drawings at a gate, and turns them so that their east points away from the board. */
function facing(gate: Gate, ...drawings: SVGElement[]): SVGElement {
  const { x, y } = beyond(gate, 0);
  const transform = `translate(${x} ${y}) rotate(${
    OUTWARD[gate.side].degrees
  })`;
  return svg("g", { transform }, ...drawings);
}

/** A channel between the board and the edge of the picture. */
function leat(kind: "flowing" | "tail"): SVGElement {
  const end = LEAT_LENGTH * TILE;
  const d = kind === "flowing" ? `M${end} 0H0` : `M0 0H${end}`;
  const parts = [...drawChannel(d), ...drawWater([d], LEAT_LENGTH)];
  return svg("g", { class: `leat ${kind}` }, ...parts);
}

/** Puts the mill beside the wheel: away from a sluice that is close by, or else towards the middle of that edge. */
function houseSite({ width, height, sluice, wheel }: Board): Point {
  const { x, y } = beyond(wheel, 76);
  const axis = OUTWARD[wheel.side].x ? "y" : "x";
  const toSluice = sluice[axis] - wheel[axis];
  const isCrowded = sluice.side === wheel.side && Math.abs(toSluice) <= 2;
  const middle = (axis === "x" ? width : height) / 2;
  const isAfterWheel = isCrowded ? toSluice < 0 : wheel[axis] < middle;
  if (axis === "y") return { x, y: y + (isAfterWheel ? 165 : -36) };
  return { x: x + (isAfterWheel ? 100 : -100), y: y + 58 };
}

/** Trees and flowers, in loose rings that keep clear of the board and its gates. */
function meadow({ width, height, sluice, wheel }: Board): SVGElement[] {
  const things = ["tree", "daisies", "sheep", "tree", "daisies"];
  const isInLine = (gate: Gate, x: number, y: number, gap: number): boolean => {
    const way = OUTWARD[gate.side];
    const [across, down] = [x - gate.x, y - gate.y];
    return across * way.x + down * way.y > 0 &&
      Math.abs(across * way.y + down * way.x) < gap;
  };
  const places: Record<string, string[]> = { daisies: [], sheep: [], tree: [] };
  for (let y = -3; y < height + 3; y++) {
    for (let x = -6; x < width + 6; x++) {
      const onBoard = x >= 0 && x < width && y >= 0 && y < height;
      if (onBoard || isInLine(sluice, x, y, 1) || isInLine(wheel, x, y, 2)) {
        continue;
      }
      const scatter = Math.abs(x * x * 7 + y * y * 3 + x * y * 5 + x + 11) % 11;
      const thing = things[scatter];
      if (thing) {
        places[thing]!.push(`${x * TILE + scatter * 3 - 6},${y * TILE + 36}`);
      }
    }
  }
  // Each kind is drawn as the markers of one invisible line, so that the browser handles one element and not dozens.
  return Object.entries(places).map(([thing, points]) =>
    svg("polyline", {
      points: `0,0 ${points.join(" ")} 0,0`,
      fill: "none",
      "marker-mid": `url(#${thing}-marker)`,
    })
  );
}
