// A draft with its Undo and Redo steps, in the form that is stored.
import type { DraftKind } from "./types.ts";

const VERSION = 1;
const MAX_UNDO_STEPS = 50;

export interface Timeline<Draft> {
  readonly version: typeof VERSION;
  /** In milliseconds since 1970. */
  readonly editedAt: number;
  readonly draft: Draft;
  /** The drafts that Undo returns to, oldest first. */
  readonly earlier: readonly Draft[];
  /** The drafts that Redo returns to, nearest first. */
  readonly later: readonly Draft[];
}

export function startingAt<Draft>(draft: Draft): Timeline<Draft> {
  return { version: VERSION, editedAt: 0, draft, earlier: [], later: [] };
}

/** Returns `undefined` if the text is damaged, or has a newer timeline format. */
export function parseTimeline<Draft>(
  { isDraft }: DraftKind<Draft>,
  text: string | undefined,
): Timeline<Draft> | undefined {
  try {
    const stored = JSON.parse(text ?? "");
    const isValid = stored.version === VERSION &&
      Number.isFinite(stored.editedAt) && isDraft(stored.draft) &&
      stored.earlier.every(isDraft) && stored.later.every(isDraft);
    return isValid ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function edited<Draft>(
  timeline: Timeline<Draft>,
  draft: Draft,
): Timeline<Draft> {
  if (isSame(draft, timeline.draft)) return timeline;
  const earlier = [...timeline.earlier, timeline.draft].slice(-MAX_UNDO_STEPS);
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

/** Adds a replaced draft as an Undo step, unless the timeline has it already. */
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
