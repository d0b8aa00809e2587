// Writes each game's result in its caption. The events bubble, so one listener hears all four games.

/** Games whose last move is still being acted out. A caption would spoil the ending. */
const ending = new Set();

function caption(game, applause = "") {
  const result = game.status?.result;
  const output = game.closest("figure").querySelector("output");
  output.value = result ? `${applause}Done today: ${summary(result)}.` : "";
}

function summary({ verdict, hints }) {
  const help = hints === 1 ? "1 hint" : `${hints || "no"} hints`;
  return `${verdict}, with ${help}`;
}

// This also fires when a puzzle opens, so the result is there after a reload.
document.addEventListener("fete-status", ({ target }) => {
  if (!ending.has(target)) caption(target);
});

document.addEventListener("fete-finish", ({ target }) => ending.add(target));

document.addEventListener("fete-reveal", ({ target, detail }) => {
  ending.delete(target);
  caption(target, detail.state.phase === "won" ? "Bravo! " : "");
});
