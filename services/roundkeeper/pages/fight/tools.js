/** What the GM screen and the phone offer beside the fight itself. A line here adds to either. */

/** @typedef {import("./live.js").Fight} Fight */
/** @typedef {("gm" | "player")[]} Seats */

/**
 * Buttons in the Tools menu, labelled `[English, French]`. The module exports `open(fight)`.
 * @type {[seats: Seats, label: [string, string], load: () => Promise<{ open: (fight: Fight) => unknown }>][]}
 */
// biome-ignore format: one tool a line
export const TOOLS = [
  [["gm"], ["Invite someone", "Inviter quelqu’un"], () => import("../library/tools.js").then((tools) => tools.guest)],
  [["gm"], ["Cast and players", "Combattants et joueurs"], () => import("../library/tools.js").then((tools) => tools.cast)],
  [["gm"], ["Add from the library", "Ajouter depuis la bibliothèque"], () => import("../library/tools.js").then((tools) => tools.reinforce)],
  [["gm"], ["Use a library power", "Utiliser un pouvoir préparé"], () => import("../library/tools.js").then((tools) => tools.power)],
  [["gm", "player"], ["Print the sheets", "Imprimer les fiches"], () => import("../library/tools.js").then((tools) => tools.sheets)],
  [["gm"], ["Is this fight too hard?", "Ce combat est-il trop dur ?"], () => import("../gm/simulation.js")],
  [["gm", "player"], ["Order in advance", "Ordre à l’avance"], () => import("../post/order.js")],
  [["gm"], ["Time to reply", "Délai de réponse"], () => import("../post/deadline.js")],
  [["gm"], ["Discord and webhooks", "Discord et webhooks"], () => import("../post/webhooks.js")],
  [["gm"], ["Spectator display", "Écran des spectateurs"], () => import("../display/links.js")],
  [["gm", "player"], ["Export", "Exporter"], () => import("./export.js")],
];

/**
 * Panels that stay on screen, above the moves. The module exports `panel(fight)`, which gives an
 * element and keeps it current with `fight.watch`. An empty element takes no room.
 * @type {[seats: Seats, load: () => Promise<{ panel: (fight: Fight) => HTMLElement }>][]}
 */
// biome-ignore format: one panel a line
export const PANELS = [
  [["gm"], () => import("../gm/disputes.js")],
  [["gm", "player"], () => import("../post/status.js")],
];
