import { assertEquals } from "@std/assert";
import * as rules from "@village-fete/games/coconut-shy";
import { Camera } from "./camera.ts";
import { throwTowards } from "./misses.ts";
import { pitchOf } from "./pitch.ts";

Deno.test("a swipe that ends on a coconut hits it in still air, at every distance", () => {
  for (let distance = 3000; distance <= 10_000; distance += 500) {
    const level = { distances: [distance], coconuts: 5, maxBreeze: 0 };
    const state = rules.start(rules.generateLevel("swipe", level));
    const camera = new Camera(pitchOf(state));
    for (const [index, coconut] of state.coconuts.entries()) {
      const move = throwTowards(
        camera,
        camera.project({ ...coconut, distance }),
      );
      assertEquals(
        rules.play(state, move).state.coconuts[index]!.status,
        "down",
      );
    }
  }
});

Deno.test("a swipe beyond all reach is the nearest throw that there is", () => {
  const camera = new Camera(pitchOf(rules.start("fete")));
  assertEquals(throwTowards(camera, { x: -900, y: -900 }), [100, -12]);
  assertEquals(throwTowards(camera, { x: 2000, y: 2000 }), [0, 12]);
});
