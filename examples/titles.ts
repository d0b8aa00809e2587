/** A game's name for people: "mill-race" is "Mill Race". */
export function titleOf(id: string): string {
  return id.split("-").map((word) =>
    word.charAt(0).toUpperCase() + word.slice(1)
  ).join(" ");
}
