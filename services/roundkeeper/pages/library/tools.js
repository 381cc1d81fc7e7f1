/** What the library and the seats add to the Tools menu of a live fight, which redraws itself. */

import { get } from "../app/api.js";
import { go } from "../app/router.js";
import { invite } from "../home/invitations.js";
import { pickCast } from "./casting.js";
import { usePower } from "./gear.js";
import { castingFor } from "./prepare.js";
import { openShelf } from "./shelf.js";

/** @typedef {{ open: (fight: import("../fight/live.js").Fight) => unknown }} Tool */

const nothing = () => {};

/** @type {Tool} */
export const cast = { open: ({ id }) => go(`/prepare/${id}`) };

/** @type {Tool} */
export const sheets = { open: ({ id }) => go(`/fight/${id}/print`) };

/** @type {Tool} */
export const reinforce = { open: async ({ id }) => pickCast(await castingFor(id, nothing)) };

/** @type {Tool} */
export const guest = {
  open: async ({ id, summary }) => invite(summary.campaign, await get("/v1/me"), nothing, id),
};

/** @type {Tool} */
export const power = {
  open: async ({ id, summary, state }) =>
    usePower(await openShelf(summary.campaign, summary.ruleset), id, state.combatants),
};
