// The booth and all that is in it, drawn in millimetres on the line of the posts.
import type { Coconut } from "@village-fete/games/coconut-shy";
import { find, set, sprite, svg } from "../shell/dom.ts";
import { ease, hop, mix, type Motion } from "../shell/motion.ts";
import { at, GROUND } from "./camera.ts";
import { rules } from "./rules.ts";

const RADIUS = rules.COCONUT_WIDTH / 2;
/** The radius that the coconut's sprite is drawn at. */
const SPRITE_RADIUS = 100;
/** How far a coconut that has wobbled is left leaning, in degrees. */
const LOOSE_TILT = 24;

const booth = find("#booth", SVGGElement);

interface Post {
  readonly coconut: Coconut;
  readonly nut: SVGGElement;
}

export class Booth {
  #posts: Post[] = [];
  #distance = 0;

  /** Stands the booth at a distance. */
  standAt(distance: number): void {
    this.#distance = distance;
    set(booth, { transform: at({ distance, along: 0, height: 0 }) });
  }

  moveTo(distance: number, motion: Motion): Promise<void> {
    const from = this.#distance;
    return motion.tween(
      700,
      (progress) => this.standAt(mix(from, distance, ease(progress))),
    );
  }

  setUp(coconuts: readonly Coconut[]): void {
    this.#posts = coconuts.map((coconut) => ({
      coconut,
      nut: svg(
        "g",
        { class: `coconut ${coconut.status}` },
        sprite("coconut", 0, 0, RADIUS / SPRITE_RADIUS),
        svg("use", { href: "#crack", class: "crack" }),
      ),
    }));
    find("#posts", SVGGElement).replaceChildren(
      ...coconuts.map(drawPost),
      ...this.#posts.map(({ nut }) => nut),
    );
    for (const post of this.#posts) {
      const { status } = post.coconut;
      if (status === "down") fall(post, 1);
      else rock(post, status === "wobbled" ? LOOSE_TILT : 0);
    }
  }

  /** Sets the row up, and drops each coconut into its cup. */
  restock(coconuts: readonly Coconut[], motion: Motion): Promise<void> {
    this.setUp(coconuts);
    return motion.tween(320, (progress) => {
      for (const post of this.#posts) rock(post, 0, 260 * (1 - progress ** 2));
    });
  }

  wobble(index: number, motion: Motion): Promise<void> {
    const post = this.#posts[index]!;
    post.nut.classList.add("wobbled");
    return motion.tween(800, (progress) => {
      const swing = 38 * Math.sin(progress * 7 * Math.PI) * (1 - progress);
      rock(post, swing + LOOSE_TILT * progress);
    });
  }

  knockOff(index: number, motion: Motion): Promise<void> {
    const post = this.#posts[index]!;
    post.nut.classList.add("down");
    return motion.tween(750, (progress) => fall(post, progress));
  }

  /** Flies the pennant: the stronger the breeze, the further it stands out. */
  showBreeze(breeze: number): void {
    const { style } = find("#pennant", SVGGElement);
    style.setProperty("--way", breeze < 0 ? "-1" : "1");
    style.setProperty("--strength", String(Math.abs(breeze)));
  }
}

function drawPost({ along, height }: Coconut): SVGElement {
  const top = RADIUS - height;
  const d = `M${along} ${top}V${-GROUND}`;
  return svg(
    "g",
    {},
    svg("path", { class: "post", d }),
    svg("path", { class: "post striped", d }),
    sprite("cup", along, top),
  );
}

/** Tips a coconut about the bottom of its cup. */
function rock({ coconut, nut }: Post, degrees: number, lift = 0): void {
  const [x, y] = [coconut.along, -coconut.height - lift];
  set(nut, { transform: `translate(${x} ${y}) rotate(${degrees} 0 30)` });
}

/** Up off the post, down to the grass, and one small bounce. */
function fall({ coconut, nut }: Post, progress: number): void {
  const way = coconut.along < 0 ? 1 : -1;
  const landsAt = 0.75;
  const drop = Math.min(1, progress / landsAt);
  const bounce = Math.max(0, progress - landsAt) / (1 - landsAt);
  const x = coconut.along + way * 170 * progress;
  const height = mix(coconut.height, GROUND + RADIUS / 2, drop * drop) +
    170 * hop(drop) + 50 * hop(bounce);
  set(nut, {
    transform: `translate(${x} ${-height}) rotate(${way * 460 * progress})`,
  });
}
