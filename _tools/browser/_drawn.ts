/// <reference lib="dom" />
// What a game's picture shows, read from its shapes, beside what a state says that it should.
import { type AnyState, type GameId, millRace } from "../../mod.ts";

/** An expression for what the page's first element of a game has drawn. */
export function drawnIn(game: GameId): string {
  return `(${readPicture})("${game}")`;
}

/** The same facts, from the rules. */
export function expectedOf(state: AnyState): unknown {
  switch (state.game) {
    case "milk-churns":
      return { labels: state.fill, milk: state.fill };
    case "mill-race": {
      const { tiles, width } = state.board;
      const wet = new Set(
        millRace.flow(state).map(({ x, y }) => y * width + x),
      );
      const drawn = tiles.map((tile, at) => {
        const open = millRace.openSides(tile).toSorted().join();
        const place = `${at % width},${Math.floor(at / width)}`;
        return `${place} channel ${open} water ${wet.has(at) ? open : ""}`;
      });
      return { tiles: drawn, hasSpray: state.over };
    }
    case "cheese-rolling": {
      const { runner, cheese, phase, trippedFor } = state;
      const isCaught = phase === "won";
      return {
        runner: [runner.lane, runner.row],
        cheese: isCaught ? null : [cheese.lane, cheese.row],
        seesStars: !isCaught && trippedFor > 0,
      };
    }
    case "coconut-shy":
      return {
        coconuts: state.coconuts.map(({ along, height, status }) =>
          status === "down" ? status : `${status} at ${along},${height}`
        ),
        balls: state.over ? 0 : state.ballsLeft,
      };
  }
}

/** Runs in the page, in any engine, so it can use nothing outside itself. */
function readPicture(game: GameId): unknown {
  const root = document.querySelector(game)!.shadowRoot!;
  const all = (selector: string, within: ParentNode = root) => [
    ...within.querySelectorAll<SVGGeometryElement>(selector),
  ];
  const one = (selector: string, within?: ParentNode) =>
    all(selector, within)[0]!;
  const styleOf = (shape: Element) => getComputedStyle(shape);
  const isShown = (shape: Element) =>
    styleOf(shape).display !== "none" && styleOf(shape).opacity !== "0" &&
    styleOf(shape).visibility === "visible";
  /** Takes a point from one shape's coordinates to another's. */
  const convert = (
    from: SVGGraphicsElement,
    to: SVGGraphicsElement,
    x = 0,
    y = 0,
  ) =>
    new DOMPoint(x, y).matrixTransform(from.getCTM()!)
      .matrixTransform(to.getCTM()!.inverse());
  function placeOf(shape: SVGGraphicsElement, layer: string, unit: number) {
    const { x, y } = convert(shape, one(layer));
    return [x, y].map((length) => Math.round(length / unit) + 0);
  }

  function readChurns(): unknown {
    const leftOf = (churn: Element) => churn.getBoundingClientRect().left;
    const churns = all(".churn").sort((a, b) => leftOf(a) - leftOf(b));
    // A churn is empty at -12 in its own coordinates, and full at -182.
    const milk = churns.map((churn, at) => {
      const surface = one(".milk", churn);
      const capacity = one(".amount + text", all(".place")[at]).textContent!;
      const { y } = convert(surface, one("g", churn));
      const pints = (-12 - y) / 170 * Number(capacity.replace(/\D/g, ""));
      return isShown(surface) ? Math.round(pints) : 0;
    });
    const labels = all(".amount")
      .map(({ textContent }) => Number(textContent!.replace(/\D/g, "")));
    return { labels, milk };
  }

  function readBoard(): unknown {
    const edges = {
      east: [45, 0],
      north: [0, -45],
      south: [0, 45],
      west: [-45, 0],
    };
    const sidesReached = (tile: SVGGraphicsElement, part: string) =>
      Object.entries(edges).filter(([, [x, y]]) =>
        all(part, tile).some((path) => {
          const filled = parseFloat(styleOf(path).strokeDasharray);
          return isShown(path) && !(filled < 1) &&
            path.isPointInStroke(convert(tile, path, x, y));
        })
      ).map(([side]) => side);
    const tiles = all(".tile").map((tile) =>
      `${placeOf(tile, "#tiles", 100)} channel ${
        sidesReached(tile, ".bed")
      } water ${sidesReached(tile, ".water")}`
    );
    return { tiles, hasSpray: isShown(one(".spray")) };
  }

  function readHill(): unknown {
    const [runner, cheese] = all("#runner, #cheese")
      .map((figure) => isShown(figure) ? placeOf(figure, "#slope", 60) : null);
    return { runner, cheese, seesStars: isShown(one(".stars")) };
  }

  function readBooth(): unknown {
    const coconuts = all(".coconut").map((nut, at) => {
      // A coconut that rocks in its cup turns about this point.
      const { x, y } = convert(nut, one("#posts"), 0, 30);
      if (y > convert(all(".number")[at]!, one("#posts")).y) return "down";
      const status = isShown(one(".crack", nut)) ? "wobbled" : "up";
      return `${status} at ${Math.round(x)},${Math.round(30 - y)}`;
    });
    const balls = all("#ball, #spare-balls > *").filter(isShown).length;
    return { coconuts, balls };
  }

  return {
    "milk-churns": readChurns,
    "mill-race": readBoard,
    "cheese-rolling": readHill,
    "coconut-shy": readBooth,
  }[game]();
}
