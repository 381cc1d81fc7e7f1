import { dictionary } from "../app/i18n.js";

export const t = dictionary({
  yourTurn: ["Your turn", "À vous de jouer"],
  answerOwed: ["Your answer is needed", "On attend votre réponse"],
  nobodyYet: [
    "You have no character in this fight yet. The GM can give you one.",
    "Vous n’avez pas encore de personnage dans ce combat. Le MJ peut vous en confier un.",
  ],
  yours: ["Your characters", "Vos personnages"],
  openSheet: ["Sheet: {name}", "Fiche : {name}"],
  dispute: ["Dispute this", "Contester"],
  disputeEntry: ["Dispute entry {seq}", "Contester l’entrée {seq}"],
  withGm: ["Waiting for the GM: {text}", "En attente du MJ : {text}"],
  askTheGm: ["The GM decides whether to grant it.", "C’est le MJ qui décide de l’accorder."],
  speakUp: ["Have your say", "Prendre la parole"],
  more: ["More", "Et aussi"],
});
