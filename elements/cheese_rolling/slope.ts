// What stays still on a hill: the turf, the crowd, the tussocks and the cheese's path.
import type { Hill, Square } from "@village-fete/games/cheese-rolling";
import { set, sprite, svg } from "../_shared/frame/dom.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { writeFigures } from "../_shared/frame/writing.ts";

/** A square's side, in the scene's units. Lane 0 of row 0 is centred on the origin. */
export const SQUARE = 60;

const COATS = ["#bd322b", "#22588c", "#f4b832", "#8a4f9e", "#e8833a"];

/** The transform that puts a drawing on a square, or between squares. */
export function onSquare({ lane, row }: Square): string {
  return `translate(${lane * SQUARE} ${row * SQUARE})`;
}

export function drawHill(ui: GameUi, hill: Hill): void {
  ui.fill("#slope", ...drawSlope(hill));
  ui.fill("#row-numbers", ...numberRows(hill));
  ui.fill("#lane-numbers", ...numberLanes(hill));
  writeFigures(ui.find("#camera"), ui.words);
  ui.fill("#map-slope", ...drawMap(hill));
  const corners = [-1, -1, hill.lanes + 1, hill.rows + 2];
  set(ui.find("#map"), { viewBox: corners.map((it) => it * SQUARE).join(" ") });
}

function drawSlope(hill: Hill): SVGElement[] {
  const [left, right] = [-SQUARE / 2, (hill.lanes - 0.5) * SQUARE];
  const [top, bottom] = [-SQUARE / 2, (hill.rows - 0.5) * SQUARE];
  const course = `M${left} ${top}H${right}V${bottom}H${left}Z`;
  const ropes = `M${left} ${top}V${bottom}M${right} ${top}V${bottom}`;
  return [
    sprite("countryside", (left + right) / 2, top - 30),
    svg("path", { d: course, fill: "url(#mown)" }),
    svg("path", { class: "rope", d: ropes }),
    svg("path", { class: "rope striped", d: ropes }),
    svg("path", {
      d: `M${left} ${bottom}H${right}v24H${left}Z`,
      fill: "url(#chequer)",
    }),
    svg("polyline", { class: "trail", points: pathPoints(hill) }),
    // Each row stays empty, and hidden by the class `far`, until the camera comes to it.
    ...Array.from(
      { length: hill.rows + 2 },
      () => svg("g", { class: "hill-row far" }),
    ),
  ];
}

/** The whole hill in small, so that the swing of the cheese can be seen coming. */
function drawMap(hill: Hill): SVGElement[] {
  const dots = hill.tussocks
    .map(({ lane, row }) => `M${lane * SQUARE} ${row * SQUARE}h0`);
  return [
    svg("path", { class: "tussocks", d: dots.join("") }),
    svg("polyline", { class: "trail", points: pathPoints(hill) }),
  ];
}

/** The room that the row numbers take left of the rope, in squares. */
export function gutterOf({ rows }: Hill): number {
  return rows > 100 ? 1.1 : 0.8;
}

/** Draws the row numbers that the narration uses, left of the origin. */
function numberRows(hill: Hill): SVGElement[] {
  const x = -gutterOf(hill) * SQUARE / 2;
  return Array.from(
    { length: hill.rows },
    (_, row) =>
      svg("text", { class: "row far", x, y: row * SQUARE }, String(row)),
  );
}

/** Draws the lane numbers, above the origin. */
function numberLanes({ lanes }: Hill): SVGElement[] {
  return Array.from(
    { length: lanes },
    (_, lane) =>
      svg("text", { class: "lane", x: lane * SQUARE, y: -20 }, String(lane)),
  );
}

/** All that stands in a row. The bales are two rows past the last. */
export function drawRow(hill: Hill, row: number): SVGElement[] {
  const y = row * SQUARE;
  const drawings = [
    ...verge(hill, row, -SQUARE / 2, -1),
    ...verge(hill, row, (hill.lanes - 0.5) * SQUARE, 1),
    ...hill.tussocks.filter((tussock) => tussock.row === row)
      .map(({ lane }) => sprite("tussock", lane * SQUARE, y)),
  ];
  const lane = hill.path[row];
  if (lane !== undefined) {
    // Over the tussocks, which the path may cross.
    const transform = onSquare({ lane, row });
    drawings.push(svg("circle", { class: "bounce", r: 9, transform }));
  }
  if (row > hill.rows) {
    for (let lane = 0; lane < hill.lanes; lane++) {
      drawings.push(sprite("bale", lane * SQUARE, y + 20));
    }
  }
  return drawings;
}

function pathPoints({ path }: Hill): string {
  return path.map((lane, row) => `${lane * SQUARE},${row * SQUARE}`).join(" ");
}

/** A row's onlooker at one rope, and the fete behind them. `away` is -1 on the left. */
function verge(
  hill: Hill,
  row: number,
  rope: number,
  away: number,
): SVGElement[] {
  const beyond = ["tree", "daisies", "tent", "sheep", "tree"];
  // On the left, the row numbers stand between the crowd and the rope.
  const clearance = away < 0 ? gutterOf(hill) * SQUARE + 16 : 27;
  const scatter = (row * row * 5 + row * 3 + away + 8) % 13;
  const y = row * SQUARE;
  const drawings: SVGElement[] = [];
  if (row % 2) {
    const thing = beyond[((row + away) / 2) % beyond.length]!;
    const x = rope + away * (clearance + 98 + (row * 37) % 50);
    drawings.push(sprite(thing, x, y, 1.15));
  }
  if (scatter < 10) {
    const who = scatter % 3 ? "onlooker" : "cheerer";
    drawings.push(sprite(who, rope + away * (clearance + scatter * 2), y + 20));
  }
  for (const drawing of drawings) {
    set(drawing, { color: COATS[(row + scatter) % COATS.length]! });
  }
  return drawings;
}
