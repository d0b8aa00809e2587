// Each element's `defaultWords`, so that rewording an entry breaks no check.
export { words as hillWords } from "../../elements/cheese_rolling/words.ts";
export { words as shyWords } from "../../elements/coconut_shy/words.ts";
export { words as churnsWords } from "../../elements/milk_churns/words.ts";
export { words as raceWords } from "../../elements/mill_race/words.ts";
