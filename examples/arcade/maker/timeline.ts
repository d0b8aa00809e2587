// A draft with the steps on either side of it, as it is stored.
import type { DraftKind } from "./types.ts";

const VERSION = 1;
const MOST_STEPS_BACK = 50;

export interface Timeline<Draft> {
  readonly version: typeof VERSION;
  /** In milliseconds since 1970. */
  readonly editedAt: number;
  readonly draft: Draft;
  /** What Undo goes back through, oldest first. */
  readonly earlier: readonly Draft[];
  /** What Redo goes on through, nearest first. */
  readonly later: readonly Draft[];
}

export function startingAt<Draft>(draft: Draft): Timeline<Draft> {
  return { version: VERSION, editedAt: 0, draft, earlier: [], later: [] };
}

/** Gives nothing for text that is damaged or from a newer version. */
export function parseTimeline<Draft>(
  { isDraft }: DraftKind<Draft>,
  text: string | undefined,
): Timeline<Draft> | undefined {
  try {
    const stored = JSON.parse(text ?? "");
    const isSound = stored.version === VERSION &&
      Number.isFinite(stored.editedAt) && isDraft(stored.draft) &&
      stored.earlier.every(isDraft) && stored.later.every(isDraft);
    return isSound ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function edited<Draft>(
  timeline: Timeline<Draft>,
  draft: Draft,
): Timeline<Draft> {
  if (isSame(draft, timeline.draft)) return timeline;
  const earlier = [...timeline.earlier, timeline.draft].slice(-MOST_STEPS_BACK);
  return { ...timeline, draft, earlier, later: [] };
}

export function undone<Draft>(timeline: Timeline<Draft>): Timeline<Draft> {
  const { earlier, draft, later } = timeline;
  if (earlier.length === 0) return timeline;
  return {
    ...timeline,
    earlier: earlier.slice(0, -1),
    draft: earlier.at(-1)!,
    later: [draft, ...later],
  };
}

export function redone<Draft>(timeline: Timeline<Draft>): Timeline<Draft> {
  const { earlier, draft, later: [next, ...later] } = timeline;
  if (next === undefined) return timeline;
  return { ...timeline, earlier: [...earlier, draft], draft: next, later };
}

/** Makes sure that Undo or Redo can reach a draft that the timeline is replacing. */
export function withUndoTo<Draft>(
  timeline: Timeline<Draft>,
  replaced: Draft,
): Timeline<Draft> {
  const { earlier, draft, later } = timeline;
  if ([...earlier, draft, ...later].some((step) => isSame(step, replaced))) {
    return timeline;
  }
  return { ...timeline, earlier: [...earlier, replaced] };
}

export function isSame<Draft>(one: Draft, other: Draft): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
