/** Every screen, by the path in the URL's fragment. Its module exports `show(visit)`. */

/** @typedef {{ show: (visit: import("./types.js").Visit) => Promise<Node> }} Screen */

/** The first path that matches wins. @type {Record<string, () => Promise<Screen>>} */
export const SCREENS = {};
