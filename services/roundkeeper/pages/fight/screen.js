/** A fight, as the screen that suits the seat. */

import { follow } from "./live.js";

const SCREENS = {
  gm: () => import("../gm/screen.js"),
  player: () => import("../phone/screen.js"),
  spectator: () => import("../display/screen.js"),
};

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params, query, signal, me }) {
  const [screen, fight] = await Promise.all([SCREENS[me.seat.role](), follow(params.id, signal)]);
  return screen.draw(fight, query);
}
