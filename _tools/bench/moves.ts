// What a move costs, beside the same rules in other libraries.
import { assertEquals } from "@std/assert";
import { MAX_MOVES } from "../../_shared/limits.ts";
import {
  cheeseRolling,
  type ChurnsMove,
  coconutShy,
  type Game,
  GAMES,
  milkChurns,
  millRace,
  type Status,
} from "../../mod.ts";
import { bundle, specifierOf } from "../build.ts";
import { longGame } from "./long_game.ts";
import {
  compare,
  duration,
  report,
  round,
  speedUp,
  type Timed,
  timed,
} from "./measure.ts";
import type { Draft } from "./peer_rules.ts";

// Both libraries read this as they load, and are slower without it.
Deno.env.set("NODE_ENV", "production");
const { Client } = await import("npm:boardgame.io@0.50.2/dist/cjs/client.js");
const { produce } = await import("npm:immer@11.2.26");

// The peers get their own copy of the geometry that their rules borrow. A function
// that has been handed drafts stays slower on plain objects too.
const peerCode = await bundle(
  `export * from ${specifierOf("_tools/bench/peer_rules.ts")};`,
  [],
);
const peer: typeof import("./peer_rules.ts") = await import(
  `data:text/javascript,${encodeURIComponent(peerCode)}`
);

/** One game, which every contender plays to the same end. */
interface Match<State, Move> {
  readonly game: Game<State & Status, Move>;
  readonly puzzle: State & Status;
  readonly moves: Move[];
  /** The fields that the contenders' ends must share, besides the score and being over. */
  readonly compared: (keyof State)[];
}

function assertSameEnd<State, Move>(
  { game, puzzle, moves, compared }: Match<State, Move>,
  end: object,
): void {
  const { state } = game.playAll(puzzle, moves);
  assertEquals(state.phase, "won");
  for (const field of [...compared, "score", "over"] as const) {
    assertEquals<unknown>(Reflect.get(end, field), state[field], String(field));
  }
}

/** Times some moves in boardgame.io, from a state of its own. `checkEnd` sees where they led. */
function boardgameIoFrom<Own extends object, Move>(
  first: Own,
  moves: Move[],
  rule: (draft: Draft<Own>, move: Move) => boolean,
  checkEnd: (end: Own) => void,
): Timed {
  const client = Client({
    numPlayers: 1,
    debug: false,
    game: {
      setup: () => structuredClone(first),
      moves: {
        play: ({ G }: { G: Draft<Own> }, move: Move) =>
          rule(G, move) ? undefined : "INVALID_MOVE",
      },
    },
  });
  const playAll = timed(
    moves.length,
    1,
    () => moves.forEach((move) => client.moves.play(move)),
  );
  playAll();
  checkEnd(client.getState().G);
  return () => {
    client.reset(); // Not timed.
    return playAll();
  };
}

/** The same, from the whole of our state. */
function boardgameIo<State extends object, Move>(
  match: Match<State, Move>,
  rule: (draft: Draft<State>, move: Move) => boolean,
): Timed {
  return boardgameIoFrom<State, Move>(
    match.puzzle,
    match.moves,
    rule,
    (end) => assertSameEnd(match, end),
  );
}

function contender<State, Move>(
  match: Match<State, Move>,
  playAll: () => object,
): Timed {
  assertSameEnd(match, playAll());
  return timed(match.moves.length, 100, playAll);
}

export function benchPours(): void {
  const level = milkChurns.createLevel({
    capacities: [22, 13, 9],
    target: 11,
  })!;
  const puzzle = milkChurns.start(level);
  const moves: ChurnsMove[] = milkChurns.solve(puzzle)!;
  assertEquals(moves.length, 20);
  const match = {
    game: milkChurns,
    puzzle,
    moves,
    compared: ["fill" as const, "pours" as const],
  };
  const draft = structuredClone(puzzle) as Draft<typeof puzzle>;
  const { ours, boardgame, lean, immer, bare } = compare({
    ours: contender(match, () => {
      let state = puzzle;
      for (const move of moves) {
        state = milkChurns.pour(state, move[0], move[1]).state;
      }
      return state;
    }),
    boardgame: boardgameIo(match, peer.pour),
    lean: boardgameIoFrom(
      { fill: level.fill },
      moves,
      peer.leanPour(level),
      ({ fill }) =>
        assertEquals(fill, milkChurns.playAll(puzzle, moves).state.fill),
    ),
    immer: contender(match, () => {
      let state = draft;
      for (const move of moves) {
        state = produce(state, (draft) => void peer.pour(draft, move));
      }
      return state;
    }),

    bare: contender(match, () => {
      const { capacities, target } = level;
      const fill = level.fill.slice();
      let pours = 0;
      let over = false;
      for (const move of moves) {
        const from = move[0], to = move[1];
        const amount = Math.min(fill[from]!, capacities[to]! - fill[to]!);
        fill[from]! -= amount;
        fill[to]! += amount;
        pours++;
        over = fill[from] === target || fill[to] === target;
      }
      return { fill, pours, over, score: puzzle.par - pours };
    }),
  });
  console.log(`A pour, in 20-pour games: ${duration(ours)}`);
  report(
    "boardgame.io, with our whole state",
    `${duration(boardgame)}, ours ${round(boardgame / ours)}× as fast`,
  );
  report(
    "boardgame.io, with three amounts",
    `${duration(lean)}, ours ${round(lean / ours)}× as fast`,
  );
  report(
    "immer reducer",
    `${duration(immer)}, ours ${round(immer / ours)}× as fast`,
  );
  report(
    "bare mutable loop",
    `${duration(bare)}, ours ${round(ours / bare)}× as slow`,
  );
}

export function benchOtherMoves(): void {
  function bench<State extends object, Move>(
    game: Game<State & Status, Move>,
    level: number,
    rule: (draft: Draft<State>, move: Move) => boolean,
    compared: (keyof State)[],
  ): void {
    const puzzle = game.create({ seed: "2026-12-25", level });
    const match = { game, puzzle, moves: game.solve(puzzle)!, compared };
    const { ours, boardgame } = compare({
      ours: contender(
        match,
        () =>
          match.moves.reduce(
            (state, move) => game.play(state, move).state,
            puzzle,
          ),
      ),
      boardgame: boardgameIo(match, rule),
    });
    report(
      game.ID,
      speedUp(ours, boardgame),
      "50×",
      boardgame / ours >= 50,
    );
  }
  console.log(
    "A move in a won game of the hardest level, against boardgame.io",
  );
  bench<millRace.RaceState, millRace.RaceMove>(millRace, 5, peer.turn, [
    "board",
    "moves",
  ]);
  bench<cheeseRolling.HillState, cheeseRolling.HillMove>(
    cheeseRolling,
    5,
    peer.step,
    ["runner", "cheese", "trips"],
  );
  bench<coconutShy.ShyState, coconutShy.ShyMove>(
    coconutShy,
    1,
    peer.throwBall,
    ["coconuts", "round"],
  );
}

export function benchLateMoves(): void {
  console.log(
    "Move 99,999 against move 10, in the games that can last that long",
  );
  for (const id of ["milk-churns", "mill-race"] as const) {
    const moveNumber = (number: number): Timed =>
      timed(
        1,
        1000,
        longGame(GAMES[id].create({ seed: "stubborn" }), number - 1).playNext,
      );
    const { early, late } = compare({
      early: moveNumber(10),
      // The very last move also ends the game, which is other work.
      late: moveNumber(MAX_MOVES - 1),
    });
    report(
      id,
      `${duration(late)} to ${duration(early)}, ${round(late / early)}×`,
      "within 2×",
      late / early <= 2,
    );
  }
}
