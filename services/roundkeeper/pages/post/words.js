import { dictionary, language } from "../app/i18n.js";

export const t = dictionary({
  order: ["Order in advance", "Ordre à l’avance"],
  orderHint: [
    "Nobody else reads it until it is played, when the turn comes. You are asked only for what it does not cover.",
    "Personne d’autre ne le lit avant qu’il soit joué, le moment venu. On ne vous consulte que sur ce qu’il ne prévoit pas.",
  ],
  orderFor: ["{name}, round {round}", "{name}, tour {round}"],
  nobodyToOrder: ["You have no combatant in the fight.", "Vous n’avez aucun combattant en lice."],
  move: ["Action", "Action"],
  fallback: ["If the target is down", "Si la cible est hors de combat"],
  askMe: ["Ask me", "Me consulter"],
  asUsual: ["As usual", "Comme d’habitude"],
  seal: ["Seal the order", "Sceller l’ordre"],
  withdraw: ["Withdraw", "Retirer"],
  sealed: ["Sealed order: {names}", "Ordre scellé : {names}"],

  deadline: ["Time to reply", "Délai de réponse"],
  duration: ["Duration", "Durée"],
  unit: ["Unit", "Unité"],
  seconds: ["seconds", "secondes"],
  minutes: ["minutes", "minutes"],
  hours: ["hours", "heures"],
  days: ["days", "jours"],
  covers: ["Applies to", "S’applique à"],
  everything: ["Every move and decision", "Toute action et toute décision"],
  policy: ["When it runs out", "À l’échéance"],
  takeDefault: ["Take the default", "Appliquer le choix par défaut"],
  pass: ["Pass", "Passer"],
  tell: ["Only tell the GM", "Seulement prévenir le MJ"],
  playersOnly: ["No limit for the GM’s combatants", "Pas de délai pour les combattants du MJ"],
  quiet: ["Quiet hours, when time stands still", "Heures de repos, où le délai ne court pas"],
  from: ["From", "De"],
  until: ["To", "À"],
  zone: ["Time zone", "Fuseau horaire"],
  lift: ["No deadline", "Aucun délai"],
  pause: ["Pause", "Suspendre"],
  resume: ["Resume", "Reprendre"],
  paused: ["The deadline is paused.", "Le délai est suspendu."],
  due: ["{names}: until {time}", "{names} : jusqu’à {time}"],
  overdue: ["{names}: time is up", "{names} : délai écoulé"],

  webhooks: ["Discord and webhooks", "Discord et webhooks"],
  webhookHint: [
    "In Discord, open the channel’s settings, then Integrations, then Webhooks, and copy a URL. The fight is narrated there from now on.",
    "Dans Discord, ouvrez les paramètres du salon, puis Intégrations, puis Webhooks, et copiez une URL. Le combat y sera raconté dès maintenant.",
  ],
  url: ["Webhook URL", "URL du webhook"],
  format: ["Format", "Format"],
  discord: ["Discord channel", "Salon Discord"],
  standard: ["Signed JSON", "JSON signé"],
  view: ["Shows what is seen by", "Montre ce que voit"],
  everyone: ["The whole table", "Toute la table"],
  gm: ["GM", "MJ"],
  player: ["Player", "Joueur"],
  mentions: ["Discord user IDs, for mentions", "Identifiants Discord, pour les mentions"],
  add: ["Add", "Ajouter"],
  remove: ["Remove", "Supprimer"],
  replay: ["Try again", "Réessayer"],
  active: ["Sent up to entry {seq}.", "Envoyé jusqu’à l’entrée {seq}."],
  retrying: ["Failing. Next attempt: {time}.", "En échec. Prochain essai : {time}."],
  stopped: ["Stopped after entry {seq}.", "Arrêté après l’entrée {seq}."],
  failure: ["{time}, entry {seq}: {text}", "{time}, entrée {seq} : {text}"],
  secret: ["Signing secret", "Secret de signature"],
  shownOnce: ["Copy it now: it is not shown again.", "Copiez-le : il ne sera plus affiché."],
});

const moments = new Intl.DateTimeFormat(language, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** On the reader's own clock. @param {string} time */
export function when(time) {
  return moments.format(new Date(time));
}
