/// <reference lib="dom" />
// Finds elements by selector in our own markup, where they are known to exist.
import { type Wording, write } from "./writing.ts";

export class Finder<Root extends ParentNode = ParentNode> {
  readonly root: Root;

  constructor(root: Root) {
    this.root = root;
  }

  readonly find = <Part extends Element = HTMLElement>(
    selector: string,
  ): Part => this.root.querySelector(selector)!;

  /** Replaces an element's children. */
  readonly fill = (selector: string, ...children: Node[]): void =>
    this.find(selector).replaceChildren(...children);

  /** Writes a line of text, or hides it if there is nothing to say. */
  readonly showLine = (selector: string, text: Wording | undefined): void => {
    const line = write(this.find(selector), text ?? "");
    line.hidden = !line.textContent;
  };

  /** Adds a click listener to a button, and returns the button. */
  readonly onPress = (
    selector: string,
    action: (event: MouseEvent) => void,
  ): HTMLElement => {
    const button = this.find(selector);
    button.addEventListener("click", action);
    return button;
  };
}
