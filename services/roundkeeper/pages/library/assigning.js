/** Gives combatants to a player. */

import { postCommand } from "../app/api.js";
import { allCards, linked, replaceCard } from "./shelf.js";

/**
 * A library character keeps its player for the fights to come.
 * @param {string} campaign @param {string} combat @param {string} actor @param {string} owner Empty for the GM.
 */
export async function assign(campaign, combat, actor, owner) {
  await postCommand(combat, { type: "assign", actor, owner });
  const link = (await linked(combat)).find((each) => each.combatant === actor);
  const card = link && (await allCards(campaign)).find((each) => each.id === link.character);
  if (card) await replaceCard(campaign, { ...card, owner: owner || null });
}
