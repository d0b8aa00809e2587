// Holds one game's draft. Every change goes through here, so that it is stored and can be undone.
import { browserStoreOf, SPARE } from "../../../elements/for_arcade.ts";
import { readTabState, writeTabState } from "./tab_state.ts";
import {
  edited,
  isSame,
  parseTimeline,
  redone,
  startingAt,
  type Timeline,
  undone,
  withUndoTo,
} from "./timeline.ts";
import type { DraftKind } from "./types.ts";

const store = browserStoreOf();

/** Where a change was made. */
export type Source = "here" | "another tab";

export class Drafts<Draft> {
  readonly kind: DraftKind<Draft>;
  readonly #usualKey: string;
  #key: string;
  #timeline: Timeline<Draft>;
  /** The stored text, as this tab last read or wrote it. */
  #seen: string | undefined;
  /** The gesture that made the last change, and the timeline from before it began. */
  #lastGesture: { gesture: object; before: Timeline<Draft> } | undefined;
  #listener: (source: Source) => void = () => {};

  constructor(kind: DraftKind<Draft>) {
    this.kind = kind;
    this.#usualKey = this.#key = `maker:${kind.game}`;
    const stored = this.#readStored();
    const unsaved = parseTimeline(kind, readTabState(this.#usualKey));
    this.#timeline = stored ?? unsaved ?? startingAt(kind.example());
    if (stored && unsaved) {
      this.#timeline = unsaved.editedAt >= stored.editedAt
        ? withUndoTo(unsaved, stored.draft)
        : withUndoTo(stored, unsaved.draft);
    }
    if (unsaved) this.#save();

    store.watch(() => this.#catchUp());
  }

  get draft(): Draft {
    return this.#timeline.draft;
  }

  get canUndo(): boolean {
    return this.#timeline.earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#timeline.later.length > 0;
  }

  /** Whether storage holds a draft that this page cannot read, and so leaves alone. */
  get hasUnreadable(): boolean {
    return this.#key !== this.#usualKey;
  }

  onChange(listener: (source: Source) => void): void {
    this.#listener = listener;
  }

  /** Consecutive changes with the same `gesture`, such as one drag, are a single Undo step. */
  change(draft: Draft, gesture: object = {}): void {
    if (isSame(draft, this.draft)) return;
    this.#catchUp();
    if (this.#lastGesture?.gesture !== gesture) {
      this.#lastGesture = { gesture, before: this.#timeline };
    }
    this.#moveTo(edited(this.#lastGesture.before, draft));
  }

  /** `undo` and `redo` return whether there was a step to take. */
  undo(): boolean {
    return this.canUndo && this.#step(undone);
  }

  redo(): boolean {
    return this.canRedo && this.#step(redone);
  }

  #step(move: (timeline: Timeline<Draft>) => Timeline<Draft>): true {
    this.#catchUp();
    this.#lastGesture = undefined;
    this.#moveTo(move(this.#timeline));
    return true;
  }

  #moveTo(timeline: Timeline<Draft>): void {
    this.#timeline = { ...timeline, editedAt: Date.now() };
    this.#save();
    this.#listener("here");
  }

  #save(): void {
    this.#seen = JSON.stringify(this.#timeline);
    store.write(this.#key, this.#seen);
    writeTabState(this.#usualKey, store.isFailing ? this.#seen : undefined);
  }

  /** Takes up what another tab has stored. Undo can still bring back this tab's draft. */
  #catchUp(): void {
    if (store.read(this.#key) === this.#seen) return;
    const { draft, editedAt } = this.#timeline;
    const stored = this.#readStored();
    if (stored) {
      this.#lastGesture = undefined;
      this.#timeline = withUndoTo(stored, draft);
    } else if (editedAt > 0) this.#save();
    this.#listener(isSame(draft, this.draft) ? "here" : "another tab");
  }

  /** If the stored text cannot be read, it is left alone, and the key gains a `+`. */
  #readStored(): Timeline<Draft> | undefined {
    while (true) {
      this.#seen = store.read(this.#key);
      const stored = parseTimeline(this.kind, this.#seen);
      if (stored || this.#seen === undefined) return stored;
      this.#key += SPARE;
    }
  }
}
