// The animation of one pour: lift, tip, and set down again.
import { set } from "../_shared/frame/dom.ts";
import { clamp, ease, hop, mix, type Motion } from "../_shared/frame/motion.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { type Churn, type Pose, TABLE } from "./churn.ts";

/** One churn's part in a pour. */
export interface Side {
  readonly churn: Churn;
  readonly before: number;
  readonly after: number;
  /** Shows the amount in figures as it changes. */
  count(amount: number): void;
}

export async function animatePour(
  ui: GameUi,
  source: Side,
  receiver: Side,
  motion: Motion,
): Promise<void> {
  const stream = ui.find<SVGPathElement>("#stream");
  const splash = ui.find<SVGUseElement>("#splash");
  const { churn } = source;
  const tipped = (amount: number): Pose =>
    pouringPose(churn, receiver.churn, amount);
  const carry = (amount: number, progress: number): void =>
    churn.hold(between(churn.home, tipped(amount), ease(progress)), amount);

  // The churn is drawn last, so that it passes in front of the others.
  churn.element.parentNode?.append(churn.element);
  await motion.tween(380, (progress) => carry(source.before, progress));

  const share = (source.before - source.after) / churn.capacity;
  await motion.tween(450 + 500 * share, (progress) => {
    const left = mix(source.before, source.after, progress);
    const gained = mix(receiver.before, receiver.after, progress);
    churn.hold(tipped(left), left);
    receiver.churn.hold(receiver.churn.home, gained);
    source.count(Math.round(left));
    receiver.count(Math.round(gained));

    const lip = churn.lip(tipped(left));
    const [x, y] = [receiver.churn.home.x, receiver.churn.surface(gained)];
    const strength = clamp(hop(progress) * 4, 0, 1);
    set(stream, {
      d: `M${lip.x} ${lip.y}C${x} ${lip.y + 8} ${x} ${lip.y + 30} ${x} ${y}`,
      "stroke-width": 13 * strength,
    });
    const size = strength * (0.8 + 0.2 * Math.sin(progress * 40));
    set(splash, { transform: `translate(${x} ${y}) scale(${size})` });
  });

  await motion.tween(320, (progress) => carry(source.after, 1 - progress));
}

/** The pose over the receiver's mouth. The less milk is left, the further the churn leans. */
function pouringPose(source: Churn, receiver: Churn, amount: number): Pose {
  const towards = Math.sign(receiver.home.x - source.home.x);
  return {
    x: receiver.home.x - towards * (16 + 22 * source.scale),
    y: Math.min(
      receiver.home.y - 22 - 42 * source.scale,
      TABLE - 230 * source.scale,
    ),
    tilt: towards * mix(104, 58, amount / source.capacity),
    spill: 1,
  };
}

function between(from: Pose, to: Pose, progress: number): Pose {
  return {
    x: mix(from.x, to.x, progress),
    y: mix(from.y, to.y, progress) - 30 * hop(progress),
    tilt: mix(from.tilt, to.tilt, progress * progress),
    spill: mix(from.spill, to.spill, progress ** 4),
  };
}
