// What an element shows in place of a game that it cannot open.
import { html, set } from "../frame/dom.ts";
import { FAULTS } from "../words/faults.ts";

export function faultNotice({ message }: Error, title: string): HTMLElement {
  const notice = html("p", html("strong", FAULTS.heading(title)), " ", message);
  set(notice, { id: "fault", part: "frame", role: "alert" });
  return notice;
}
