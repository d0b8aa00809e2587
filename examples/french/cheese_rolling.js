// @ts-check
// Cheese Rolling in French. A model wrote it, and no French speaker has checked it.
/** @import { HillState, Square } from "@village-fete/games" */
/** @import { HillWords } from "../../elements/types.ts" */
import {
  commonFrench,
  count,
  figure,
  GAME_OVER,
  helpClause,
  NOT_A_MOVE,
} from "./common.js";

const ADVICE = {
  left: "un pas à gauche.",
  right: "un pas à droite.",
  down: "descendre.",
  stay: "attendre sur place.",
};

/** @type {Required<HillWords>} */
export const cheeseRolling = {
  ...commonFrench({ title: "La course au fromage", point: "rang", summary }),
  caption: ({ state: { firstRunner, hill, level, seed } }) =>
    firstRunner
      ? `Une pente de ${hill.lanes} couloirs et ${hill.rows} rangs`
      : `Pente ${level}, tirage ${seed}`,
  howToPlay: [
    "Soyez sur la case du fromage avant qu’il n’arrive en bas. Il suit la piste jaune, que la carte montre en entier, et plus tôt vous l’attrapez, plus vous marquez. Votre avance est le nombre de rangs qui vous séparent de lui : chaque pas de côté ou attente en coûte un. Une touffe d’herbe vous fait tomber.",
    "Vous descendez tout droit, sauf si vous dirigez avec les boutons ou en touchant à côté du coureur. Au tour par tour, rien ne bouge sans vous.",
    "Clavier : les flèches dirigent, et Espace met en pause.",
  ],
  firstStep: ({ touch, turnByTurn }) =>
    `${turnByTurn ? "Avancez" : "Le coureur descend seul. Dirigez-le"} avec ${
      touch ? "les boutons" : "les flèches"
    } pour croiser le fromage sur sa piste jaune.`,
  pictureLabel: "La pente",
  hintTakenNotice: "Indice suivi : ce pas est le prochain.",
  mapLabel: "La carte de toute la pente",
  leadCounter: "Avance",
  cheeseRowsCounter: "Rangs du fromage",
  tripsCounter: "Chutes",
  stepsCounter: "Pas",
  leftButton: "Gauche",
  rightButton: "Droite",
  downButton: "Bas",
  waitButton: "Attendre",
  turnByTurnBox: "Tour par tour",
  paceNote: ({ seconds, asked }) =>
    `${figure(seconds)} s par pas${
      seconds === asked ? "" : ` (le niveau demande ${figure(asked)} s)`
    }`,
  startPrompt: "Prêt ?",
  startButton: "Partir",
  pauseButton: "Pause",
  resumePrompt: "En pause",
  resumeButton: "Reprendre",
  finishPrompt: "Trop tard !",
  finishButton: "Terminer",
  cannotWin: ({ state }) =>
    state.lead < 0
      ? "Le fromage est passé."
      : "Le fromage ne peut plus être attrapé.",

  narration,
  position: ({ state }) =>
    state.over ? `${outcome(state)}.` : `Le coureur est ${at(state.runner)}, ` +
      `et le fromage ${at(state.cheese)}.`,
  refusal: ({ reason }) =>
    ({
      "game-over": GAME_OVER,
      "unknown-action": NOT_A_MOVE,
      "off-hill": "Ce pas ferait sortir de la pente.",
    })[reason],
  hint: ({ move }) => `Indice : ${ADVICE[move]}`,
  ending: (facts) => `${outcome(facts.state)}${helpClause(facts)}.`,
  reviewPlayed: (facts) => `Joué : ${narration(facts)}`,
  reviewBetter: ({ move }) => `Mieux : ${ADVICE[move]}`,
};

/** @type {HillWords["narration"]} */
function narration({ events, state: { runner, trippedFor } }) {
  const happened = new Set(events.map(({ type }) => type));
  if (happened.has("tripped")) {
    return `Le coureur tombe ${at(runner)}, et perd ${trippedFor} pas.`;
  }
  if (happened.has("missed-tick")) {
    return trippedFor ? "Le coureur reste à terre." : "Le coureur se relève.";
  }
  return `Le coureur ${happened.has("ran") ? "arrive" : "reste"} ${
    at(runner)
  }.`;
}

/** @param {HillState} state */
function summary({ phase, score }) {
  return phase === "won"
    ? `attrapé à ${count(score, "rang")} du bas`
    : "le fromage a filé";
}

/** @param {HillState} state */
function outcome({ phase, cheese }) {
  return phase === "won"
    ? `Vous avez attrapé le fromage au rang ${cheese.row}`
    : "Le fromage a filé jusqu’en bas";
}

/** @param {Square} square */
function at({ lane, row }) {
  return `au couloir ${lane}, rang ${row}`;
}
