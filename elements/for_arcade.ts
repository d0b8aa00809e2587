// All that the arcade may use of the elements' insides. Importing it does nothing.
export {
  addDays,
  canStillCount,
  dayAt,
  gradeOn,
  HOUR_MS,
  isDay,
  LAST_ZONE,
  MINUTE_MS,
  today,
  WEEK_DAYS,
} from "./_shared/progress/days.ts";
export {
  dailyOf,
  dayOf,
  EASIEST_GRADE,
  type Graded,
  GRADES,
  isOfFete,
  readGrade,
  readGraded,
} from "./_shared/progress/graded.ts";
export { merged } from "./_shared/progress/merge.ts";
export {
  continues,
  finishedIn,
  type GameRecord,
  gameThrough,
  helpWith,
  isBegun,
  isSame,
  isUnderWay,
  movedTo,
  OWNERS,
  switchedTo,
  unfinishedIn,
  without,
} from "./_shared/progress/record.ts";
export {
  codeSharedAs,
  recordPrefix,
  Records,
  SPARE,
} from "./_shared/progress/records.ts";
export { type Session } from "./_shared/progress/session.ts";
export { browserStore, Store } from "./_shared/progress/store.ts";
export {
  type Verdict,
  verdictOn,
  VERDICTS,
} from "./_shared/progress/verdict.ts";
export {
  copyNotice,
  count,
  helpClause,
  nameOfDay,
  puzzleName,
  shareText,
  type Terms,
  verdictLine,
} from "./_shared/words/english.ts";
export { Phrasebook } from "./_shared/words/phrasebook.ts";
export {
  button,
  findIn,
  html,
  pointIn,
  set,
  sprite,
  svg,
} from "./_shared/frame/dom.ts";
export { type Frame } from "./_shared/frame/frame.ts";
export { Host } from "./_shared/frame/host.ts";
export { clamp } from "./_shared/frame/motion.ts";
export { copy, type Parcel, send, shareDataOf } from "./_shared/frame/send.ts";
export { onShare } from "./_shared/frame/share.ts";
export { resultToShare, shareFacts } from "./_shared/frame/share_text.ts";
export { puzzleFacts } from "./_shared/frame/facts.ts";
export { writeLine, writeMarkup } from "./_shared/frame/writing.ts";
export { type Stall } from "./_shared/frame/types.ts";
export { type Offer } from "./_shared/frame/voice.ts";
export { stall as hillStall } from "./cheese_rolling/stall.ts";
export { BEST_KEY } from "./coconut_shy/best.ts";
export { stall as shyStall } from "./coconut_shy/stall.ts";
export { Churn, TABLE } from "./milk_churns/churn.ts";
export { stall as churnsStall } from "./milk_churns/stall.ts";
export { drawLandscape, viewBoxOf } from "./mill_race/landscape.ts";
export { type Lens } from "./mill_race/lens.ts";
export { drawRulers } from "./mill_race/rulers.ts";
export { stall as raceStall } from "./mill_race/stall.ts";
export { TILE, TileView } from "./mill_race/tile.ts";
export { offerZoom } from "./mill_race/zoom.ts";
export { defineElement } from "./_shared/element/define.ts";
export { nextMidnight, onNewDay } from "./_shared/element/midnight.ts";
export { terms as hillTerms } from "./cheese_rolling/words.ts";
export { terms as shyTerms } from "./coconut_shy/words.ts";
export { terms as churnsTerms } from "./milk_churns/words.ts";
export { terms as raceTerms, words as raceWords } from "./mill_race/words.ts";
