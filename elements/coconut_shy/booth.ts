// The booth and all that is in it, drawn in millimetres on the line of the posts.
import * as rules from "@village-fete/games/coconut-shy";
import type { Coconut } from "@village-fete/games/coconut-shy";
import { set, sprite, svg } from "../_shared/frame/dom.ts";
import {
  between,
  ease,
  hop,
  mix,
  type Motion,
} from "../_shared/frame/motion.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { writeFigures } from "../_shared/frame/writing.ts";
import type { ShyWords } from "../_shared/words/game_types.ts";
import { Camera } from "./camera.ts";
import { type Pitch, USUAL_BOOTH } from "./pitch.ts";

const RADIUS = rules.COCONUT_WIDTH / 2;
/** The radius that the coconut's sprite is drawn at. */
const SPRITE_RADIUS = 100;
/** How far a coconut that has wobbled is left leaning, in degrees. */
const LOOSE_TILT = 24;

interface Post {
  readonly coconut: Coconut;
  readonly nut: SVGGElement;
  readonly ground: number;
}

export class Booth {
  /** The camera is replaced whenever the booth moves. */
  camera: Camera = new Camera(USUAL_BOOTH);
  readonly #ui: GameUi<ShyWords>;
  #posts: Post[] = [];

  constructor(ui: GameUi<ShyWords>) {
    this.#ui = ui;
  }

  /** Stands the booth at its distance, and stretches its parts to its size. */
  standAt(pitch: Pitch): void {
    const { distance, halfWidth, eaves, ground } = pitch;
    this.camera = new Camera(pitch);
    set(this.#ui.find("#booth"), {
      transform: this.camera.at({ distance, along: 0, height: 0 }),
    });
    const wider = halfWidth / USUAL_BOOTH.halfWidth;
    const taller = (eaves - ground) / (USUAL_BOOTH.eaves - USUAL_BOOTH.ground);
    const raised = `translate(0 ${USUAL_BOOTH.eaves - eaves})`;
    const walls =
      `translate(0 ${-eaves}) scale(${wider} ${taller}) translate(0 ${USUAL_BOOTH.eaves})`;
    const transforms = {
      "#walls": walls,
      "#roof": `${raised} scale(${wider} 1)`,
      "#rooftop": raised,
    };
    for (const [part, transform] of Object.entries(transforms)) {
      set(this.#ui.find(part), { transform });
    }
  }

  /** Clears the row away, and moves the booth. */
  moveTo(pitch: Pitch, motion: Motion): Promise<void> {
    const from = this.camera.pitch;
    this.setUp([]);
    return motion.tween(
      700,
      (progress) => this.standAt(between(from, pitch, ease(progress))),
    );
  }

  setUp(coconuts: readonly Coconut[]): void {
    const { ground } = this.camera.pitch;
    this.#posts = coconuts.map((coconut) => ({
      coconut,
      ground,
      nut: svg(
        "g",
        { class: `coconut ${coconut.status}` },
        sprite("coconut", 0, 0, RADIUS / SPRITE_RADIUS),
        svg("use", { href: "#crack", class: "crack" }),
      ),
    }));
    const row = this.#ui.find<SVGGElement>("#posts");
    row.replaceChildren(
      // In layers, since one coconut may stand in front of another's post.
      ...this.#posts.flatMap(drawPost),
      ...coconuts.map(({ along, height }) =>
        sprite("cup", along, RADIUS - height)
      ),
      ...coconuts.map(drawNumber),
      ...this.#posts.map(({ nut }) => nut),
    );
    writeFigures(row, this.#ui.words);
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

  /** The pennant swings to a new breeze after a throw, but jumps to it when a game is drawn afresh. */
  letPennantSwing(swings: boolean): void {
    this.#ui.find<SVGGElement>("#pennant").classList.toggle("swings", swings);
  }

  /** Flies the pennant: the stronger the breeze, the further it stands out. */
  showBreeze(breeze: number): void {
    const { style } = this.#ui.find<SVGGElement>("#pennant");
    style.setProperty("--way", breeze < 0 ? "-1" : "1");
    style.setProperty("--strength", String(Math.abs(breeze)));
  }
}

function drawPost({ coconut: { along, height }, ground }: Post): SVGElement[] {
  const d = `M${along} ${RADIUS - height}V${-ground}`;
  return ["post", "post striped"].map((part) =>
    svg("path", { class: part, d })
  );
}

/** Draws the coconut's number, which the narration uses, on the front of the cup. */
function drawNumber({ along, height }: Coconut, index: number): SVGElement {
  return svg(
    "g",
    {
      class: "number",
      transform: `translate(${along} ${RADIUS + 45 - height})`,
    },
    svg("circle", { r: 62 }),
    svg("text", {}, String(index + 1)),
  );
}

/** Tips a coconut about the bottom of its cup. */
function rock({ coconut, nut }: Post, degrees: number, lift = 0): void {
  const [x, y] = [coconut.along, -coconut.height - lift];
  set(nut, { transform: `translate(${x} ${y}) rotate(${degrees} 0 30)` });
}

/** Moves a coconut along its fall: up off the post, down to the grass, and one small bounce. */
function fall({ coconut, nut, ground }: Post, progress: number): void {
  const way = coconut.along < 0 ? 1 : -1;
  const landsAt = 0.75;
  const drop = Math.min(1, progress / landsAt);
  const bounce = Math.max(0, progress - landsAt) / (1 - landsAt);
  const x = coconut.along + way * 170 * progress;
  const height = mix(coconut.height, ground + RADIUS / 2, drop * drop) +
    170 * hop(drop) + 50 * hop(bounce);
  set(nut, {
    transform: `translate(${x} ${-height}) rotate(${way * 460 * progress})`,
  });
}
