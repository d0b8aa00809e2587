// The badge, buttons and result line of a game, which depend on who played it.
import type { FrameBase } from "./parts.ts";
import type { Labels, PlayedBy } from "./types.ts";

export function labelsFor(frame: FrameBase, playedBy: PlayedBy): Labels {
  const { definition, session, words } = frame;
  if (playedBy === "review") {
    const labels = labelsFor(frame, session.record.owner);
    return { ...labels, badge: words.phrase("reviewBadge") };
  }
  if (playedBy === "solver") {
    return {
      ...labelsFor(frame, "friend"),
      badge: words.phrase("solverBadge"),
      result: (state) => words.phrase("solverResult", { state }),
    };
  }
  const yours = playedBy === "player";
  return playedBy === "practice" && definition.practiceLabels || {
    yours,
    badge: yours ? undefined : words.phrase("sharedBadge"),
    restart: words.phrase(yours ? "restartButton" : "playYourselfButton"),
    again: words.phrase(yours ? "playAgainButton" : "playYourselfButton"),
    result: (state) => words.phrase("result", { state, yours }),
  };
}
