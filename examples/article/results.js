// Writes each game's result in its caption. The events bubble, so one listener hears all four games.

/** Games whose last move is still being acted out. A caption would spoil the ending. */
const ending = new Set();

/** It names the day, and never says "today", so it is still true the next morning. */
function caption(game, applause = "") {
  const { day, result } = game.status;
  const output = game.closest("figure").querySelector("output");
  const date = new Date(day)
    .toLocaleDateString("en-GB", {
      day: "numeric",
      month: "long",
      timeZone: "UTC",
    });
  output.value = result
    ? `${applause}Your result for ${date}: ${summary(result)}.`
    : "";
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
  // The result is the first finished game, so a later win is not applauded beside it.
  const isResult = detail.code === target.status.result?.code;
  caption(target, isResult && detail.state.phase === "won" ? "Bravo! " : "");
});
