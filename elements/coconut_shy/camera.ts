// Perspective: from the rules' millimetres to the scene's units.
import type { FlightPoint } from "@village-fete/games/coconut-shy";
import type { Pitch } from "./pitch.ts";

/** Where the hand is in the scene, and the size there of one millimetre. */
const HAND = { x: 300, y: 535, scale: 0.7 };

// The eye is behind the hand and above it, so that a throw is seen to rise and fall.
const NEAREST_EYE = { behind: 3000, height: 450 };

/** The part of the scene that the booth may fill. */
const ROOM = { halfWidth: 325, top: -5, bottom: 525 };

/** In millimetres: how far the straw and the pennant go beyond the booth's frame. */
const OVERHANG = { side: 170, top: 700, bottom: 130 };

/** A point in the scene, and the size there of one millimetre. */
export interface Projection {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** Frames the whole of one booth, with the hand always in the same place. */
export class Camera {
  readonly pitch: Pitch;
  readonly #behind: number;
  readonly #height: number;

  constructor(pitch: Pitch) {
    const { distance, halfWidth, eaves, ground } = pitch;
    const depth = OVERHANG.bottom - ground;
    const rise = OVERHANG.top + eaves;
    const scale = Math.min(
      scaleAt(distance, NEAREST_EYE.behind),
      ROOM.halfWidth / (halfWidth + OVERHANG.side),
      (ROOM.bottom - ROOM.top) / (rise + depth),
      // The pennant stays in the picture, even from the lowest eye.
      (horizonFor(NEAREST_EYE.height) - ROOM.top) /
        Math.max(1, rise - NEAREST_EYE.height),
    );
    this.pitch = pitch;
    // These solve `project` for that scale, and for a floor that clears the counter.
    this.#behind = distance * scale / (HAND.scale - scale);
    this.#height = Math.max(
      NEAREST_EYE.height,
      (HAND.y - ROOM.bottom + depth * scale) / (HAND.scale - scale),
    );
  }

  project({ distance, along, height }: FlightPoint): Projection {
    const scale = scaleAt(distance, this.#behind);
    const horizon = horizonFor(this.#height);
    const x = HAND.x + along * scale;
    return { x, y: horizon + (this.#height - height) * scale, scale };
  }

  /** The transform that puts a drawing made in millimetres at a point in the world. */
  at(point: FlightPoint): string {
    const { x, y, scale } = this.project(point);
    return `translate(${x} ${y}) scale(${scale})`;
  }
}

function horizonFor(eyeHeight: number): number {
  return HAND.y - eyeHeight * HAND.scale;
}

function scaleAt(distance: number, eyeBehind: number): number {
  return HAND.scale * eyeBehind / (eyeBehind + distance);
}
