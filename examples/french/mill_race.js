// @ts-check
// Mill Race in French. A model wrote it, and no French speaker has checked it.
/** @import { Gate, RaceState } from "@village-fete/games" */
/** @import { RaceWords } from "../../elements/types.ts" */
import {
  commonFrench,
  count,
  GAME_OVER,
  helpClause,
  listed,
  NOT_A_MOVE,
} from "./common.js";

const SIDES = {
  north: "au nord",
  east: "à l’est",
  south: "au sud",
  west: "à l’ouest",
};

const KINDS = {
  straight: "canal droit",
  bend: "coude",
  tee: "embranchement",
  blank: "pré",
};

/** @type {Required<RaceWords>} */
export const millRace = {
  ...commonFrench({ title: "Le bief du moulin", point: "coup", summary }),
  caption: ({ state: { firstBoard, firstLevel, seed } }) =>
    firstBoard
      ? `Un plateau de ${firstBoard.width} sur ${firstBoard.height}`
      : `Dès le niveau ${firstLevel}, tirage ${seed}`,
  howToPlay: [
    "Tournez les tuiles jusqu’à ce que l’eau coule de la vanne à la roue. Chaque coup fait pivoter une tuile d’un quart de tour vers la droite.",
    "Le par est le plus petit nombre de coups possible. Ne gaspillez pas plus de coups que votre marge, et le prix du meunier est à vous.",
    "Sur un grand plateau, faites glisser pour vous déplacer, et zoomez avec deux doigts ou les boutons.",
    "Clavier : les flèches déplacent, Espace ou Entrée tourne. + et − zooment, et 0 montre tout.",
  ],
  firstStep: ({ touch }) =>
    touch
      ? "Menez l’eau à la roue : touchez une tuile pour la tourner."
      : "Menez l’eau à la roue : tournez une tuile d’un clic, ou avec les flèches et Espace.",
  pictureLabel: "Les tuiles du canal",
  turnsCounter: "Coups",
  parCounter: "Par",
  spareCounter: "Marge",
  spareSpoken: ({ turns }) => `${count(turns, "coup")} de marge.`,
  levelCounter: "Niveau",
  clearedCounter: "Réussis",
  wholeBoardButton: "Tout",
  zoomInLabel: "Zoom avant",
  zoomOutLabel: "Zoom arrière",
  tileLabel({ column, row, kind, open, wet }) {
    const tile = `Colonne ${column}, ligne ${row} : ${KINDS[kind]}`;
    if (kind === "blank") return tile;
    const sides = listed(open.map((side) => SIDES[side]));
    return `${tile} ${wet ? "en eau" : "à sec"}, ouvert ${sides}`;
  },
  boardClearedNotice({ level, turns, par }) {
    const name = level ? `Niveau ${level}` : "Plateau";
    return `${name} réussi en ${count(turns, "coup")}, par ${par}.`;
  },
  cannotWin: () =>
    "Le prix du meunier est hors d’atteinte, mais la partie peut continuer.",

  narration,
  position({ state }) {
    if (state.over) return `${outcome(state)} : ${summary(state)}.`;
    const { moves, par, board: { sluice, wheel } } = state;
    return `${count(moves, "coup")}, par ${par}. ` +
      `La vanne est ${beside(sluice)}, et la roue ${beside(wheel)}.`;
  },
  refusal: ({ reason }) =>
    ({
      "game-over": GAME_OVER,
      "invalid-move": NOT_A_MOVE,
      "off-grid": "Cette tuile est hors du plateau.",
      "blank-tile": "Cette tuile n’a pas de canal à tourner.",
    })[reason],
  hint: ({ move }) => `Indice : tourner ${tileAt(...move)}.`,
  ending: (facts) =>
    `${outcome(facts.state)} : ${summary(facts.state)}${helpClause(facts)}.`,
  reviewPlayed: (facts) => `Joué : ${narration(facts)}`,
  reviewBetter: ({ move }) => `Mieux : tourner ${tileAt(...move)}.`,
};

/** @type {RaceWords["narration"]} */
function narration({ events }) {
  return events.flatMap((event) => {
    switch (event.type) {
      case "turned":
        return `Une fois tournée ${tileAt(event.x, event.y)}, ` +
          `l’eau remplit ${count(event.flow.length, "tuile")}.`;
      case "level-cleared":
        return "Elle atteint la roue.";
      case "level-started":
        return `Le niveau ${event.level} commence.`;
      default:
        return [];
    }
  }).join(" ");
}

/** @param {RaceState} state */
function summary({ firstBoard, moves, par, overPar }) {
  return firstBoard
    ? `${count(moves, "coup")}, par ${par}`
    : `${count(overPar, "coup")} au-dessus du par`;
}

/** @param {RaceState} state */
function outcome({ phase }) {
  return phase === "won"
    ? "Le prix du meunier est à vous"
    : "Trop de coups pour le prix";
}

/** @param {Gate} gate */
function beside({ x, y, side }) {
  return `${SIDES[side]} de ${tileAt(x, y)}`;
}

/**
 * @param {number} column
 * @param {number} row
 */
function tileAt(column, row) {
  return `la tuile en colonne ${column}, ligne ${row}`;
}
