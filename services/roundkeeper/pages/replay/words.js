import { dictionary } from "../app/i18n.js";

export const t = dictionary({
  back: ["Back to the fight", "Retour au combat"],
  timeline: ["Timeline", "Chronologie"],
  moment: ["Moment of the fight", "Moment du combat"],
  position: ["Entry {seq} of {last}", "Entrée {seq} sur {last}"],
  previous: ["Previous entry", "Entrée précédente"],
  next: ["Next entry", "Entrée suivante"],
  play: ["Play", "Lecture"],
  pause: ["Pause", "Pause"],
  link: ["Link to this moment", "Lien vers ce moment"],
  linkText: [
    "Anyone with a seat in this campaign can open it, and sees what their seat may see.",
    "Toute personne qui a une place dans la campagne peut l’ouvrir, et voit ce que sa place permet.",
  ],
  plot: [
    "Each combatant’s health over the fight",
    "La santé de chaque combattant au fil du combat",
  ],
  auditOf: ["Audit of round {round}", "Audit du {tour} {round}"],
  auditOfSetup: ["Audit of the preparation", "Audit de la préparation"],
  previousRound: ["Previous round", "{Tour} précédent"],
  nextRound: ["Next round", "{Tour} suivant"],
  print: ["Print", "Imprimer"],
  saveHtml: ["Save as a page", "Enregistrer la page"],
  saveMarkdown: ["Save as Markdown", "Enregistrer en Markdown"],
});
