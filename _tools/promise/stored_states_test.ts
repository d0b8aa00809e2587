// States as the first release gave them, two moves into a game, with
// the moves that finished each there. Their types must still take them as they are.
import { assert, assertEquals } from "@std/assert";
import {
  type AnyMove,
  type AnyState,
  type ChurnsState,
  GAMES,
  type HillState,
  type RaceState,
  type ShyState,
} from "@village-fete/games";

const CHURNS: ChurnsState = {
  game: "milk-churns",
  phase: "playing",
  over: false,
  score: 1,
  outcome: null,
  level: {
    name: "Easy Milking",
    capacities: [39, 12, 9],
    fill: [39, 0, 0],
    target: 36,
    par: 3,
  },
  fill: [27, 3, 9],
  pours: 2,
  par: 3,
  log: "0112",
};

const RACE: RaceState = {
  game: "mill-race",
  phase: "playing",
  over: false,
  score: 0,
  outcome: null,
  seed: "stored",
  firstLevel: 1,
  level: 1,
  board: {
    width: 4,
    height: 4,
    tiles: [
      { kind: "bend", rotation: 1 },
      { kind: "bend", rotation: 3 },
      { kind: "bend", rotation: 3 },
      { kind: "blank", rotation: 0 },
      { kind: "bend", rotation: 2 },
      { kind: "straight", rotation: 1 },
      { kind: "bend", rotation: 2 },
      { kind: "blank", rotation: 1 },
      { kind: "bend", rotation: 0 },
      { kind: "bend", rotation: 3 },
      { kind: "bend", rotation: 3 },
      { kind: "blank", rotation: 2 },
      { kind: "bend", rotation: 1 },
      { kind: "blank", rotation: 2 },
      { kind: "straight", rotation: 3 },
      { kind: "blank", rotation: 3 },
    ],
    sluice: { x: 2, y: 0, side: "north" },
    wheel: { x: 0, y: 1, side: "west" },
  },
  moves: 2,
  par: 5,
  levelsCleared: 0,
  overPar: 0,
  totalMoves: 2,
  log: "2020",
};

const HILL: HillState = {
  game: "cheese-rolling",
  phase: "playing",
  over: false,
  score: 0,
  outcome: null,
  seed: "stored",
  level: 1,
  hill: {
    lanes: 7,
    rows: 20,
    tussocks: [
      { lane: 2, row: 3 },
      { lane: 4, row: 3 },
      { lane: 4, row: 4 },
      { lane: 4, row: 7 },
      { lane: 4, row: 9 },
      { lane: 6, row: 11 },
      { lane: 0, row: 13 },
      { lane: 5, row: 14 },
      { lane: 4, row: 15 },
      { lane: 0, row: 18 },
      { lane: 5, row: 18 },
      { lane: 6, row: 18 },
    ],
    path: [0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 1, 2, 3, 4, 3, 2, 1, 1, 0],
    tripTicks: 1,
  },
  runner: { lane: 6, row: 6 },
  cheese: { lane: 0, row: 2 },
  lead: 4,
  tick: 2,
  trips: 0,
  trippedFor: 0,
  rowsLeft: 18,
  log: "dd",
};

const SHY: ShyState = {
  game: "coconut-shy",
  phase: "playing",
  over: false,
  score: 2,
  outcome: null,
  seed: "stored",
  round: 1,
  ballsLeft: 3,
  distance: 6000,
  breeze: 2,
  forecast: [-1, 0, 1],
  coconuts: [
    { along: -898, height: -177, status: "down" },
    { along: -332, height: 158, status: "down" },
    { along: 360, height: -2, status: "up" },
    { along: 904, height: 160, status: "up" },
  ],
  down: 2,
  best: 2,
  earlierBest: 0,
  log: "22t6rs",
};

const STORED: {
  state: AnyState;
  rest: AnyMove[];
  score: number;
  code: string;
}[] = [{
  state: CHURNS,
  rest: [[2, 0]],
  score: 0,
  code: "milk-churns-v1-tEasyZ0020Milking-36-3-39-12-9-39-0-0-m011220-0abf909e",
}, {
  state: RACE,
  rest: [
    [1, 0],
    [1, 0],
    [1, 1],
    [0, 1],
    [0, 1],
    [1, 2],
    [1, 2],
    [0, 3],
    [0, 3],
    [0, 3],
    [0, 4],
    [5, 2],
    [5, 3],
    [4, 3],
    [3, 3],
    [3, 3],
    [3, 3],
    [3, 4],
    [2, 4],
    [2, 4],
    [2, 5],
    [2, 5],
    [0, 5],
    [0, 5],
    [0, 5],
    [0, 4],
    [0, 4],
    [0, 4],
    [2, 4],
    [3, 4],
    [3, 5],
    [4, 6],
    [4, 6],
    [4, 6],
    [5, 6],
    [6, 0],
    [6, 0],
    [6, 0],
    [5, 1],
    [4, 1],
    [4, 1],
    [4, 2],
    [4, 3],
    [4, 3],
    [6, 3],
    [6, 3],
    [6, 4],
    [6, 5],
    [6, 5],
    [6, 5],
    [7, 5],
  ],
  score: 0,
  code:
    "mill-race-v1-tstored-1-m2020101011010112120303030452534333333334242425250505050404042434354646465660606051414142434363636465656575-1ab2a97f",
}, {
  state: HILL,
  rest: [
    "down",
    "down",
    "down",
    "down",
    "left",
    "down",
    "down",
    "left",
    "left",
    "left",
  ],
  score: 8,
  code: "cheese-rolling-v1-tstored-1-mddddddlddlll-15910be4",
}, {
  state: SHY,
  rest: [
    [23, 2.7],
    [37, 9],
    [11, -8.6],
    [36, -3.6],
    [40, -5.9],
    [59, -3.3],
    [56, 2.4],
    [64, 8.1],
    [40, -5.5],
    [59, -1],
    [62, -6.1],
    [75, -3],
    [81, 2.6],
    [85, 6.2],
    [62, -6.8],
    [75, -1.1],
  ],
  score: 18,
  code:
    "coconut-shy-v1-tstored-m22t6rs4e271j22l6rc7hhb1eaiwc217hlb21bkpe0lf6bfy3bkie14-506d12d2",
}];

for (const { state, rest, score, code } of STORED) {
  Deno.test(`${state.game}: a state stored as JSON plays on, restarts and verifies`, () => {
    const game = GAMES[state.game];
    const stored: AnyState = JSON.parse(JSON.stringify(state));
    const played = game.playAll(stored, rest);
    assert(played.ok);
    assertEquals([played.state.score, game.save(played.state)], [score, code]);
    assertEquals(game.playAll(stored, game.solve(stored)!).state.score, score);
    assertEquals(game.restart(stored).state, game.create({ seed: "stored" }));
    assertEquals(game.verify(stored, code), { ok: true, state: played.state });
  });
}
