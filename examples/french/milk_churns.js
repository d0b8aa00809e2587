// @ts-check
// Milk Churns in French. A model wrote it, and no French speaker has checked it.
/** @import { ChurnsMove, ChurnsState } from "@village-fete/games" */
/** @import { ChurnsWords } from "../../elements/types.ts" */
import {
  commonFrench,
  count,
  GAME_OVER,
  helpClause,
  listed,
  NOT_A_MOVE,
} from "./common.js";

/** @type {Required<ChurnsWords>} */
export const milkChurns = {
  ...commonFrench({ title: "Les bidons de lait", point: "coup", summary }),
  caption: ({ state }) =>
    `${goal(state)}, avec ${listed(state.level.capacities.map(String))}`,
  howToPlay: [
    "Laissez exactement la quantité demandée dans un bidon, ou dans autant de bidons que l’ardoise l’indique. Le lait coule jusqu’à ce que l’un soit vide ou l’autre plein. Le par est le nombre de coups à viser.",
    "Choisissez un bidon, puis celui où le verser, ou glissez l’un vers l’autre.",
    "Clavier : 1 choisit le bidon 1, et ainsi de suite. Échap le repose, et U annule.",
  ],
  firstStep: ({ touch }) =>
    touch
      ? "Touchez un bidon qui a du lait, puis celui où le verser."
      : "Cliquez sur un bidon ou tapez son numéro, puis celui où le verser.",
  pictureLabel: "Les bidons",
  targetCounter: "Objectif",
  poursCounter: "Coups",
  parCounter: "Par",
  undoButton: "Annuler",
  slateHeading: ({ shares }) =>
    shares > 1 ? `Dans ${shares} bidons à la fois` : "Il faut exactement",
  slateAmount: ({ pints }) => count(pints, "pinte"),
  churnCapacity: ({ capacity }) => `sur ${capacity}`,
  churnLabel: ({ number, pints, capacity }) =>
    `Bidon ${number} : ${count(pints, "pinte")} sur ${capacity}`,
  churnPickedNotice: ({ number }) => `Où verser le bidon ${number} ?`,

  narration,
  position({ state }) {
    const churns = state.fill.map((pints, at) =>
      `Le bidon ${at + 1} contient ${pints} sur ${state.level.capacities[at]}.`
    );
    const aim = state.over ? outcome(state) : `Objectif : ${goal(state)}`;
    return `${churns.join(" ")} ${aim}. Bilan : ${summary(state)}.`;
  },
  refusal({ state, move, reason }) {
    const [from, to] = move ?? [0, 0];
    return {
      "already-won": GAME_OVER,
      "game-over": GAME_OVER,
      "invalid-move": NOT_A_MOVE,
      "unknown-churn": `Il n’y a que ${state.fill.length} bidons.`,
      "same-churn": "Un bidon ne se verse pas dans lui-même.",
      "source-empty": `Le bidon ${from + 1} est vide.`,
      "target-full": `Le bidon ${to + 1} est plein.`,
      "nothing-to-undo": "Il n’y a aucun coup à annuler.",
    }[reason];
  },
  hint: ({ move }) => `Indice : ${advice(move)}`,
  ending: (facts) =>
    `${outcome(facts.state)} : ${summary(facts.state)}${helpClause(facts)}.`,
  reviewPlayed: (facts) => `Joué : ${narration(facts)}`,
  reviewBetter: ({ move }) => `Mieux : ${advice(move)}`,
  reviewPoursLeft: ({ pours }) => `Il reste alors ${count(pours, "coup")}.`,
};

/** @type {ChurnsWords["narration"]} */
function narration({ events: [poured], yours }) {
  if (poured?.type !== "poured") return "";
  const { from, to, amount } = poured;
  const pints = count(amount, "pinte");
  const pours = yours ? "Vous versez" : "Le joueur verse";
  return `${pours} ${pints} du bidon ${from + 1} dans le bidon ${to + 1}.`;
}

/** @param {ChurnsState} state */
function summary({ pours, par }) {
  return `${count(pours, "coup")}, par ${par}`;
}

/** @param {ChurnsState} state */
function goal({ level: { target, shares } }) {
  return `${shares ? `${shares} parts de ` : ""}${count(target, "pinte")}`;
}

/** @param {ChurnsState} state */
function outcome({ phase }) {
  return phase === "won" ? "Le compte est bon" : "La partie a trop duré";
}

/** @param {ChurnsMove} move */
function advice([from, to]) {
  return `verser le bidon ${from + 1} dans le bidon ${to + 1}.`;
}
