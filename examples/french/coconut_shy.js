// @ts-check
// Coconut Shy in French. A model wrote it, and no French speaker has checked it.
/** @import { Landing, ShyState } from "@village-fete/games" */
/** @import { ShyMissFacts, ShyWords } from "../../elements/types.ts" */
import {
  commonFrench,
  count,
  figure,
  GAME_OVER,
  helpClause,
  listed,
  NOT_A_MOVE,
} from "./common.js";

const WAYS = {
  short: "court",
  low: "bas",
  high: "haut",
  left: "à gauche",
  right: "à droite",
};

/** @type {Required<ShyWords>} */
export const coconutShy = {
  ...commonFrench({ title: "Le chamboule-coco", point: "noix", summary }),
  caption: ({ state: { rounds, winAt, seed } }) =>
    rounds
      ? `${count(rounds.length, "manche")}, ${winAt} noix pour gagner`
      : `Tirage ${seed}`,
  howToPlay: [
    "Faites tomber autant de noix que l’enseigne le demande, sur l’ensemble des manches. Un tir net en fait tomber une, et deux tirs qui la frôlent aussi. Videz la rangée pour gagner une balle.",
    "La flèche en pointillé montre votre tir sans vent, et raccourcit après la première manche. Le fanion indique le vent. Les croix marquent les balles de la manche, la dernière en doré.",
    "Réglez les curseurs puis lancez, ou faites glisser la balle jusqu’à une noix.",
    "Clavier : les flèches visent, plus vite avec Maj. Espace lance, et Échap annule un geste.",
  ],
  firstStep: ({ touch }) =>
    touch
      ? "Touchez la balle, puis faites-la glisser jusqu’à une noix."
      : "Glissez la balle jusqu’à une noix, ou visez avec les flèches et appuyez sur Espace.",
  pictureLabel: "Le stand",
  roundCounter: "Manche",
  ballsCounter: "Balles",
  breezeCounter: "Vent",
  noBreeze: "Nul",
  coconutsDownCounter: "Noix",
  toWinCounter: "Objectif",
  bestCounter: "Record",
  goalSign: ({ coconuts, rounds }) =>
    `${coconuts} noix en ${count(rounds, "manche")}`,
  powerSlider: "Force",
  angleSlider: "Angle",
  angleValue: ({ angle }) => heading(angle),
  aimSpoken: ({ move: [power, angle] }) => `Force ${power}, ${heading(angle)}.`,
  aimMovedNotice: ({ move: [power, angle] }) =>
    `La visée a changé. L’indice était force ${power}, ${heading(angle)}.`,
  throwButton: "Lancer",
  oneBallNotice: "Une balle à la fois.",
  dragTooShortNotice:
    "Glissez la balle jusqu’à une noix, ou appuyez sur Lancer.",
  dragBackwardsNotice: "Dans l’autre sens : de la balle vers une noix.",
  dragCancelledNotice: "Rien n’est lancé. La visée n’a pas changé.",
  missedNotice: (miss) =>
    `Noix ${miss.number} manquée : le tir était ${waysOf(miss)}.`,
  wobbledNotice: (miss) =>
    `La noix ${miss.number} vacille ! Le tir était un peu ${waysOf(miss)}.`,
  knockedOffNotice: ({ by }) =>
    by === "hit" ? "En plein dedans !" : "Frôlée deux fois, elle tombe !",
  bonusBallNotice: "Toute la rangée ! Cela vaut une balle de plus.",
  newRoundNotice: ({ round, metres }) =>
    `La manche ${round} se joue à ${figure(metres)} m.`,
  cannotWin: () => "Il reste trop peu de balles pour gagner un lot.",

  narration,
  position({ state }) {
    if (state.over) return `${outcome(state)} : ${summary(state)}.`;
    const { round, ballsLeft, breeze, coconuts } = state;
    return [
      `Manche ${round} : ${count(ballsLeft, "balle")}, ${summary(state)}.`,
      breeze ? `Vent de ${Math.abs(breeze)} ${side(breeze)}.` : "Pas de vent.",
      ...coconuts.flatMap((it, index) =>
        it.status === "down" ? [] : `La noix ${index + 1} est ${at(it)}.`
      ),
    ].join(" ");
  },
  refusal: ({ reason }) => reason === "game-over" ? GAME_OVER : NOT_A_MOVE,
  hint: ({ move: [power, angle] }) =>
    `Indice : les curseurs sont réglés sur force ${power}, ${
      heading(angle)
    }. Lancez.`,
  ending: (facts) =>
    `${outcome(facts.state)} : ${summary(facts.state)}${helpClause(facts)}.`,
  reviewPlayed: (facts) => `Joué : ${narration(facts)}`,
  reviewBetter: ({ move: [power, angle], number }) =>
    `Mieux : force ${power}, ${heading(angle)}, touche la noix ${number}.`,
};

/** @type {ShyWords["narration"]} */
function narration({ events }) {
  return events.flatMap((event) => {
    switch (event.type) {
      case "thrown":
        return `Force ${event.power}, ${heading(event.angle)}.`;
      case "missed":
        return "La balle ne touche rien.";
      case "wobbled":
        return `La noix ${event.index + 1} vacille.`;
      case "knocked-off":
        return `La noix ${event.index + 1} tombe.`;
      case "bonus-ball":
        return "La rangée est remise en place, avec une balle de plus.";
      case "round-started":
        return `La manche ${event.round} commence.`;
      default:
        return [];
    }
  }).join(" ");
}

/** @param {ShyState} state */
function summary({ down }) {
  return `${down} noix à terre`;
}

/** @param {ShyState} state */
function outcome({ phase }) {
  return phase === "won" ? "Vous gagnez un lot" : "Pas assez pour un lot";
}

/** @param {number} angle */
function heading(angle) {
  return angle ? `${figure(Math.abs(angle))}° ${side(angle)}` : "tout droit";
}

/** @param {Landing} landing */
function at({ along, height }) {
  const across = along
    ? `à ${figure(Math.abs(along))} mm ${side(along)}`
    : "en face";
  const level = height < 0 ? "sous" : "au-dessus de";
  return `${across}, à ${figure(Math.abs(height))} mm ${level} la main`;
}

/** @param {number} offset */
function side(offset) {
  return offset < 0 ? WAYS.left : WAYS.right;
}

/** @param {ShyMissFacts} miss */
function waysOf({ height, side }) {
  return listed(
    [height, side].flatMap((way) => way ? `trop ${WAYS[way]}` : []),
  );
}
