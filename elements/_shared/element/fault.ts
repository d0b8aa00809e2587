// What an element shows in place of a game that it cannot open.
import { html, set } from "../frame/dom.ts";
import type { CommonWords } from "../frame/types.ts";
import { write } from "../frame/writing.ts";
import { BadProgress } from "../progress/progress_text.ts";
import { FAULTS } from "../words/faults.ts";
import { Phrasebook } from "../words/phrasebook.ts";

export function faultNotice<State>(
  { message, cause }: Error,
  english: CommonWords<State>,
  own: unknown,
): HTMLElement {
  const notice = html("p");
  set(notice, { id: "fault", part: "frame", role: "alert" });
  // One reader's progress can be bad on a page that is sound, so it is the reader who sees this.
  if (cause instanceof BadProgress) {
    const words = new Phrasebook(english);
    words.use(own);
    return write(notice, words.phrase("badProgress", { reason: cause.fault }));
  }
  notice.append(html("strong", FAULTS.heading(english.title)), " ", message);
  return notice;
}
