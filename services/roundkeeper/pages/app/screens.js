/** Every screen, by the path in the URL's fragment. Its module exports `show(visit)`. */

/** @typedef {{ show: (visit: import("./types.js").Visit) => Promise<Node> }} Screen */

/** The first path that matches wins. @type {Record<string, () => Promise<Screen>>} */
export const SCREENS = {
  "/": () => import("../home/home.js"),
  "/campaign/:id": () => import("../home/campaign.js"),
  "/campaign/:id/players": () => import("../home/players.js"),
  "/campaign/:id/library": () => import("../library/library.js"),
  "/campaign/:id/print": () => import("../library/print.js"),
  "/fight/:fight/print": () => import("../library/print.js"),
  "/prepare/:id": () => import("../library/prepare.js"),
  "/sheets": () => import("../library/own-sheets.js"),
  "/fight/:id": () => import("../fight/screen.js"),
  "/table": () => import("../fight/table.js"),
  "/display/:id": () => import("../display/screen.js"),
  "/replay/:id": () => import("../replay/screen.js"),
  "/audit/:id/:round": () => import("../replay/audit.js"),
};
