// The elements' internals that the arcade may use. Importing this file has no side effects.
export { hash } from "../_shared/hash.ts";
export {
  addDays,
  canStillCount,
  dayAt,
  gradeOn,
  HOUR_MS,
  isDay,
  LAST_ZONE,
  MINUTE_MS,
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
} from "./_shared/progress/graded.ts";
export { importStored } from "./_shared/progress/importer.ts";
export { isBegun, isSame } from "./_shared/progress/logs.ts";
export {
  gamesIn,
  played,
  type PlayedRecord,
  resultFor,
} from "./_shared/progress/played.ts";
export { Puzzle } from "./_shared/progress/puzzle.ts";
export {
  type Addition,
  firstResultIn,
  type GameRecord,
  type Label,
  merged,
  playedAt,
  standingOf,
} from "./_shared/progress/record.ts";
export { readText } from "./_shared/progress/record_text.ts";
export {
  isRecordKey,
  joinTexts,
  keyFor,
  Records,
  type SavedRecord,
} from "./_shared/progress/records.ts";
export type { GameState, Rules } from "./_shared/progress/rules.ts";
export { Session } from "./_shared/progress/session.ts";
export { type Join, SPARE, Store } from "./_shared/progress/store.ts";
export { logIn, trailTo } from "./_shared/progress/tries.ts";
export { frozen } from "./_shared/words/frozen.ts";
export {
  copyNotice,
  count,
  helpClause,
  nameOfDay,
  shareText,
  verdictLine,
  type Vocabulary,
} from "./_shared/words/english.ts";
export { Phrasebook } from "./_shared/words/phrasebook.ts";
export {
  button,
  html,
  pixelsBetween,
  set,
  sprite,
  svg,
} from "./_shared/frame/dom.ts";
export { Finder } from "./_shared/frame/finder.ts";
export { Frame } from "./_shared/frame/frame.ts";
export { GameUi } from "./_shared/frame/ui.ts";
export { clamp } from "./_shared/frame/motion.ts";
export { send } from "./_shared/frame/send.ts";
export { offerSharing } from "./_shared/frame/share.ts";
export { resultToShare } from "./_shared/frame/share_facts.ts";
export { captionOf } from "./_shared/frame/heading.ts";
export { writeMarkup } from "./_shared/frame/writing.ts";
export { CONTROLS, type GameDefinition } from "./_shared/frame/types.ts";
export { type Offer } from "./_shared/frame/messages.ts";
export { definition as hillDefinition } from "./cheese_rolling/definition.ts";
export { BEST_KEY, higherBest } from "./coconut_shy/best.ts";
export { definition as shyDefinition } from "./coconut_shy/definition.ts";
export { Churn, TABLE } from "./milk_churns/churn.ts";
export { definition as churnsDefinition } from "./milk_churns/definition.ts";
export { BoardPicture } from "./mill_race/board.ts";
export { viewBoxOf } from "./mill_race/landscape.ts";
export { definition as raceDefinition } from "./mill_race/definition.ts";
export { TILE } from "./mill_race/tile.ts";
export { offerZoom } from "./mill_race/zoom.ts";
export { browserStoreOf } from "./_shared/element/browser_store.ts";
export { followOthers } from "./_shared/element/following.ts";
export { PageEvents } from "./_shared/element/page_events.ts";
export { containerIn, SHADOW_OPTIONS } from "./_shared/element/shadow.ts";
export { onNewDay, today } from "./_shared/element/midnight.ts";
export { vocabulary as hillVocabulary } from "./cheese_rolling/words.ts";
export { vocabulary as shyVocabulary } from "./coconut_shy/words.ts";
export { vocabulary as churnsVocabulary } from "./milk_churns/words.ts";
export {
  vocabulary as raceVocabulary,
  words as raceWords,
} from "./mill_race/words.ts";
