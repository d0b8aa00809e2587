// Writes each game's result in its caption. The event bubbles, so one listener hears them all.
document.addEventListener("fete-finish", ({ target, detail }) => {
  const { state, hints, attempt } = detail;
  const verdict = state.phase === "won" ? "You won" : "You lost";
  const help = hints === 1 ? "1 hint" : `${hints || "no"} hints`;
  const result = target.closest("figure").querySelector("output");
  result.value = `${verdict} on try ${attempt}, with ${help}.`;
});
