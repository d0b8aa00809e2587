// Perspective: from the rules' millimetres to the scene's units.
import type { FlightPoint } from "@village-fete/games/coconut-shy";

/** The grass, in millimetres above the thrower's hand. */
export const GROUND = -720;

// The eye is behind the hand and above it, so that a throw is seen to rise and fall.
const EYE_BEHIND = 3000;
const EYE_HEIGHT = 450;
const FOCAL_LENGTH = 2100;
const VANISHING_POINT = { x: 300, y: 220 };

/** A point in the scene, and the size there of one millimetre. */
export interface Projection {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export function project({ distance, along, height }: FlightPoint): Projection {
  const scale = FOCAL_LENGTH / (EYE_BEHIND + distance);
  const x = VANISHING_POINT.x + along * scale;
  const y = VANISHING_POINT.y + (EYE_HEIGHT - height) * scale;
  return { x, y, scale };
}

/** The transform that puts a drawing made in millimetres at a point in the world. */
export function at(point: FlightPoint): string {
  const { x, y, scale } = project(point);
  return `translate(${x} ${y}) scale(${scale})`;
}
