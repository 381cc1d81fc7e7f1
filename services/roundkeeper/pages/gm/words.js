import { dictionary } from "../app/i18n.js";

export const t = dictionary({
  undo: ["Undo (Ctrl+Z)", "Annuler (Ctrl+Z)"],
  redo: ["Redo (Ctrl+Shift+Z)", "Rétablir (Ctrl+Maj+Z)"],
  prepare: ["Prepare the cast", "Préparer les combattants"],
  theFight: ["The fight", "Le combat"],
  theGame: ["This game", "Ce jeu"],
  theRecord: ["Dice and secrets", "Dés et secrets"],
  theTable: ["Around the table", "Autour de la table"],
  tableOptions: ["Table options", "Options de table"],
  endFight: ["End the fight", "Terminer le combat"],
  endFightText: [
    "Whatever is awaited is dropped, and library characters keep their wounds. Undo reopens the fight.",
    "Ce qui était attendu est abandonné, et les personnages de la bibliothèque gardent leurs blessures. Ctrl+Z rouvre le combat.",
  ],
  discloseText: [
    "Players will read what this combatant did unseen. With no combatant, they read all the secret past.",
    "Les joueurs liront ce que ce combattant a fait en secret. Sans combattant, tout le passé secret s’ouvre.",
  ],
  reseedText: [
    "Rolls from here on use new dice, so that those which were seen and undone tell nothing.",
    "Les prochains jets utiliseront de nouveaux dés : ceux qui ont été vus puis annulés n’apprendront rien.",
  ],
  revealSeedText: [
    "This closes the fight for good: anyone can then check every die, and nothing can be corrected.",
    "Le combat sera clos pour de bon : chacun pourra vérifier tous les dés, et plus rien ne pourra être corrigé.",
  ],

  manage: ["Sheet and actions: {name}", "Fiche et actions : {name}"],
  reveal: ["Reveal", "Révéler"],
  overrides: ["As the GM", "En tant que MJ"],
  editValues: ["Change values", "Modifier les valeurs"],
  rename: ["Name, player and group", "Nom, joueur et groupe"],
  nobodysButGm: ["The GM", "Le MJ"],
  endEffect: ["End: {name}", "Mettre fin à : {name}"],

  fix: ["Fix this", "Corriger"],
  aboutEntry: ["More about entry {seq}", "Autres actions sur l’entrée {seq}"],
  seeInReplay: ["See this moment in the replay", "Revoir ce moment"],
  rewind: ["Rewind to just after this", "Revenir juste après cette entrée"],
  discloseEntry: ["Show its secrets to the table", "En montrer les secrets à la table"],
  fixEntry: ["Fix entry {seq}", "Corriger l’entrée {seq}"],
  instead: ["What should have happened", "Ce qui aurait dû se passer"],
  nothingAtAll: ["Nothing: remove it", "Rien : la retirer"],
  applyFix: ["Apply the correction", "Appliquer la correction"],
  consequences: ["What would change", "Ce qui changerait"],
  noChange: ["Nothing would change yet.", "Rien ne changerait pour l’instant."],
  before: ["Before", "Avant"],
  after: ["After", "Après"],
  hangsOnDice: [
    "The rest hangs on dice not yet rolled.",
    "La suite dépend de dés pas encore lancés.",
  ],
  unforeseen: [
    "From entry {seq} on, the outcome cannot be foreseen.",
    "À partir de l’entrée {seq}, l’issue ne peut pas être prévue.",
  ],
  toSettle: ["To settle", "À trancher"],
  stillOpen: ["open", "en suspens"],
  unsettled: [
    "Settle the open points first, under “To settle”.",
    "Réglez d’abord les points en suspens, sous « À trancher ».",
  ],
  drop: ["Drop it", "L’abandonner"],
  default: ["Take the default", "Prendre le choix par défaut"],
  stop: [
    "Stop there, and play on from that point",
    "S’arrêter là, et reprendre la partie à ce point",
  ],
  leave: ["Leave it open", "La laisser en attente"],
  replace: ["Replace it…", "La remplacer…"],
  anyConflict: ["Any other command that no longer stands", "Toute autre action qui ne tient plus"],
  anyOwed: ["Any other decision newly owed", "Toute autre décision nouvellement due"],
  movedOn: [
    "The fight has moved on. Check the new preview, then apply again.",
    "Le combat a avancé. Vérifiez le nouvel aperçu, puis appliquez de nouveau.",
  ],

  uphold: ["Uphold the ruling", "Maintenir la décision"],
  grant: ["Grant it", "Accorder"],
  refuse: ["Refuse", "Refuser"],
  alreadyStruck: [
    "That entry is not a move that still stands, so there is nothing to fix.",
    "Cette entrée n’est pas une action encore valable : il n’y a rien à corriger.",
  ],
});
