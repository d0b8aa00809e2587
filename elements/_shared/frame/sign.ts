// The lines that say which puzzle this is, and how it stands.
import type { Status } from "@village-fete/games";
import type { Graded } from "../progress/graded.ts";
import type { Host } from "./host.ts";
import { helpWith, isSame } from "../progress/record.ts";
import type { Session } from "../progress/session.ts";
import type { Words } from "./types.ts";
import { helpClause, LINES, nameOfGraded } from "../words/words.ts";

export function keepSign<State extends Status>(
  host: Host,
  session: Session<State>,
): void {
  const { signal } = host;
  session.on("opened", () => {
    const { game, graded } = session.record;
    host.showLine("#caption", captionOf(session.stall.words, game, graded));
  }, { signal });
  session.on("changed", () => {
    host.showLine("#result", resultsOffStage(session));
    host.find("#unsaved-badge", HTMLElement).hidden = !session.store.isFailing;
  }, { signal });
}

/** Names a puzzle, with its day and grade if it has them. */
export function captionOf<State>(
  words: Words<State>,
  state: State,
  graded: Graded | undefined,
): string {
  const caption = words.caption(state);
  return graded ? `${nameOfGraded(graded)}\n${caption}` : caption;
}

function resultsOffStage<State extends Status>(
  { record, stall: { rules, words } }: Session<State>,
): string {
  const lines: string[] = [];
  const shown = [record.game];
  const mention = (label: string, result: State | undefined): void => {
    if (!result || shown.some((it) => isSame(rules, it, result))) return;
    shown.push(result);
    const help = helpClause(helpWith(rules, record, result));
    lines.push(`${label}: ${words.summary(result)}${help}.`);
  };
  if (record.graded?.daily) mention(LINES.dayResult, record.first);
  mention(LINES.bestResult, record.best);
  return lines.join(" ");
}
