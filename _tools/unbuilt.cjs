// What every import path gives, if npm has installed this checkout without building it.
refuse();

function refuse() {
  throw new Error(
    "@village-fete/games was installed without being built, so install it again with npm, from its git URL and without --ignore-scripts, or install the tarball that `deno task pack` writes.",
  );
}

// Node looks here for the names in an import, and would blame a missing one first.
// deno-fmt-ignore
module.exports = {
  ACTIONS, ALLOWED_OVER_PAR, ANGLE_RANGE, COCONUT_WIDTH, DIFFICULTIES, GAMES, FeteProfile,
  GLANCE_RADIUS, ID, LEVELS, POWER_RANGE, ROUNDS, RULES, WINDOW, WIN_AT,
  bestScore, cheeseRolling, coconutShy, create, createLevel, dailySeed,
  describe, flow, generateLevel, getGame, hint, history, legalMoves, load,
  milkChurns, millRace, narrate, openSides, play, playAll, pour, puzzleCode,
  restart, review, save, solve, start, step, throwBall, toText, trajectory,
  turn, undo, verify,
};
