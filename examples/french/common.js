// @ts-check
// The French that all four games have. A model wrote it, and no French speaker has checked it.
/// <reference lib="dom" />
/** @import { Status } from "@village-fete/games" */
/** @import { FeteResultFacts, FeteWords } from "../../elements/types.ts" */

/**
 * What the shared sentences need to know of one game.
 *
 * @template State
 * @typedef {object} Game
 * @property {string} title
 * @property {string} point What one point of score is, in the singular.
 * @property {(state: State) => string} summary A finished game's figures, true whoever played it.
 */

/** @typedef {"caption" | "howToPlay" | "pictureLabel" | "narration" | "position" | "refusal" | "hint" | "ending" | "reviewPlayed"} OwnKey */

const PLURALS = new Intl.PluralRules("fr");
const LISTS = new Intl.ListFormat("fr");

const VERDICTS = { perfect: "🏆 Parfait", won: "🏵️ Gagné", lost: "🌧️ Perdu" };
const SQUARES = { best: "🟩", costly: "🟨", losing: "🟥" };

export const GAME_OVER = "La partie est terminée.";
export const NOT_A_MOVE = "Ce coup n’existe pas.";

/**
 * @template {Status} State
 * @param {Game<State>} game
 * @returns {Omit<Required<FeteWords<State, unknown, unknown, string>>, OwnKey>}
 */
export function commonFrench({ title, point, summary }) {
  /** @param {FeteResultFacts<State>} facts */
  const told = (facts) => summary(facts.state) + helpClause(facts);
  /** @param {FeteResultFacts<State>} facts */
  const judged = (facts) =>
    (facts.state.phase === "lost" ? "perdu, " : "") + told(facts);
  return {
    lang: "fr",
    title,
    puzzleName: ({ date, grade }) =>
      date ? `Le ${date}, difficulté ${grade}` : `Difficulté ${grade}`,
    howToPlayHeading: "Comment jouer",

    todayBadge: "Du jour",
    notSavedBadge: "Non enregistré",
    sharedBadge: "Partie partagée",
    reviewBadge: "Analyse",
    solverBadge: "Solution",

    hintButton: "Indice",
    solverButton: "Voir la solution",
    stopSolverButton: "Revenir au jeu",
    restartButton: "Recommencer",
    playAgainButton: "Rejouer",
    playYourselfButton: "À vous de jouer",
    goBackButton: "Y revenir",
    todayButton: "Jouer au défi du jour",
    shareButton: "Partager",
    closeButton: "Fermer",
    reviewButton: "Analyser",
    nextMistakeButton: "Erreur suivante",
    losingMoveButton: "Coup perdant",

    gameLabel: "Jeu",
    shareBoxLabel: "Texte à partager",
    reviewBackLabel: "Coup précédent",
    reviewForwardLabel: "Coup suivant",
    reviewSliderLabel: "Moment de la partie",
    reviewCloseLabel: "Fermer l’analyse",

    carryingOnNotice: "Vous reprenez là où vous en étiez.",
    finishedAlreadyNotice: "Vous avez déjà terminé ce défi.",
    changedElsewhereNotice:
      "Cette partie a changé depuis votre passage. La voici à jour.",
    unreadableNotice:
      "Votre partie enregistrée ne s’ouvre pas et reste telle quelle. Elle est abîmée, ou vient d’une version plus récente.",
    notYoursNotice:
      "C’est la partie de quelqu’un d’autre : elle ne compte pas pour vous.",
    resultKeptNotice: "Votre résultat est conservé.",
    tryKeptNotice: "Votre autre essai est conservé.",
    keptUnsavedNotice:
      "Votre autre essai n’est conservé que jusqu’à la fermeture de cette page.",
    badProgress: ({ reason }) =>
      reason === "newer"
        ? "Votre progression vient d’une version plus récente du jeu. Rechargez la page."
        : "Une partie de votre progression est illisible.",
    solverNotice: ({ fromStart }) =>
      `Voici la solution, ${fromStart ? "depuis le début" : "à partir d’ici"}.`,
    solverDoneNotice: "C’était la solution. La partie n’a pas changé.",
    copyNotice({ what, copied }) {
      const noun = what === "link" ? "lien" : "résultat";
      return copied ? `Le ${noun} est copié.` : `Copiez le ${noun} affiché.`;
    },

    noHint({ state, undos, canRestart }) {
      if (state.over) return GAME_OVER;
      const noWin = "Il n’est plus possible de gagner.";
      if (undos) return `${noWin} Annulez ${count(undos, "coup")}.`;
      return canRestart ? `${noWin} Recommencez.` : noWin;
    },

    result({ state, yours }) {
      const [won, lost] = yours
        ? ["Vous avez gagné", "Vous avez perdu"]
        : ["Partie partagée gagnée", "Partie partagée perdue"];
      return `${state.phase === "won" ? won : lost} : ${summary(state)}.`;
    },
    solverResult: ({ state }) => `Solution : ${summary(state)}.`,
    dayResult: (facts) => `Votre résultat du jour : ${judged(facts)}.`,
    bestResult: (facts) => `Votre record sur ce défi : ${judged(facts)}.`,
    shareText: (facts) =>
      [
        `Fête du village : ${title}`,
        facts.date,
        facts.grade && `Difficulté ${facts.grade}`,
        `${VERDICTS[facts.verdict]} : ${told(facts)}`,
        facts.squares.map((square) => SQUARES[square]).join(""),
        facts.later && `Lors d’un autre essai : ${told(facts.later)}`,
      ].filter(Boolean).join("\n"),

    reviewOverview({ mistakes, cost }) {
      if (mistakes === null) return "Partie trop longue pour être analysée.";
      if (mistakes === 0) return "Aucune erreur : impossible de faire mieux.";
      const found = count(mistakes, "erreur");
      return cost ? `${found}, pour ${count(cost, point)}.` : `${found}.`;
    },
    reviewMove: ({ number, total }) => `Coup ${number} sur ${total}.`,
    reviewMistake({ number, total, cost, fatal }) {
      const prices = cost ? [`a coûté ${count(cost, point)}`] : [];
      if (cost === null) prices.push("a mené à une impasse");
      else if (fatal) prices.push("a fait perdre la partie");
      return `Le coup ${number} sur ${total} ${listed(prices)}.`;
    },
    reviewEnd: "Fin.",
  };
}

/**
 * "0 coup", "1 coup" or "2 coups".
 *
 * @param {number} amount
 * @param {string} noun
 */
export function count(amount, noun) {
  const isPlural = PLURALS.select(amount) !== "one" && !noun.endsWith("x");
  return `${figure(amount)} ${noun}${isPlural ? "s" : ""}`;
}

/** @param {number} amount */
export function figure(amount) {
  return amount.toLocaleString("fr");
}

/** @param {readonly string[]} items */
export function listed(items) {
  return LISTS.format(items);
}

/** @param {Omit<FeteResultFacts<unknown>, "state">} help */
export function helpClause({ hints, solver }) {
  return (hints ? `, avec ${count(hints, "indice")}` : "") +
    (solver ? ", après avoir vu la solution" : "");
}
