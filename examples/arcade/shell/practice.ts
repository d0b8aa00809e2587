// Playing on from a position of a review, in a record that changes no result.
import { button, Puzzle, set } from "../../../elements/for_arcade.ts";
import type { GamePage } from "./game_page.ts";

export function offerPractice(
  { frame: { ui, reviewPosition }, session }: GamePage,
): void {
  const practise = button("Play on from here", () => {
    const position = reviewPosition();
    if (!position || position.over) return;
    const { rules, record: { graded } } = session;
    session.open(new Puzzle(rules, position, graded, "practice"), position);
    ui.messages.say("This is practice, so it changes no result.");
  });
  set(practise, {
    id: "review-practise",
    class: "primary in-review not-at-end",
  });
  ui.find("#review-losing").after(practise);
}
