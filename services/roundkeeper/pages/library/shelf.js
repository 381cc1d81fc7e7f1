/** The library's routes. */

import { api, get, newKey, post } from "../app/api.js";
import { loadGame } from "../app/game.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Shelf} Shelf */
/** @typedef {import("../app/types.js").Values} Values */

/** @param {string} campaign @returns {Promise<Card[]>} */
export async function allCards(campaign) {
  return (await get(`/v1/campaigns/${campaign}/library`)).cards;
}

/** @param {string} campaign @returns {Promise<import("../app/types.js").Seat[]>} */
export async function allSeats(campaign) {
  return (await get(`/v1/campaigns/${campaign}/seats`)).seats;
}

/** @param {string} campaign @param {string} ruleset @param {boolean} isGm @returns {Promise<Shelf>} */
export async function openShelf(campaign, ruleset, isGm = true) {
  const [game, all, seats] = await Promise.all([
    loadGame(ruleset),
    allCards(campaign),
    isGm ? allSeats(campaign) : [],
  ]);
  const cards = all.filter((card) => card.ruleset === ruleset);
  return {
    campaign,
    game,
    isGm,
    players: seats.filter((seat) => seat.role === "player"),
    characters: cards.filter((card) => card.kind === "character"),
    encounters: cards.filter((card) => card.kind === "encounter"),
    items: cards.filter((card) => card.kind === "item"),
    powers: cards.filter((card) => card.kind === "power"),
  };
}

/** @param {Shelf} shelf @param {Values[]} drafts @returns {Promise<Card[]>} */
export async function addCards({ campaign, game }, drafts) {
  const cards = drafts.map((draft) => ({ ...draft, ruleset: game.ruleset.id }));
  return (await post(`/v1/campaigns/${campaign}/library`, { cards })).cards;
}

/** @param {string} campaign @param {Values} card */
export function replaceCard(campaign, card) {
  return api("PUT", `/v1/campaigns/${campaign}/library/${card.id}`, { body: card });
}

/** Adds a draft, or replaces the card that it was made from. @param {Shelf} shelf @param {Values} draft */
export function saveCard(shelf, draft) {
  return draft.id ? replaceCard(shelf.campaign, draft) : addCards(shelf, [draft]);
}

/** @param {Shelf} shelf @param {Card} card */
export function removeCard({ campaign }, card) {
  return api("DELETE", `/v1/campaigns/${campaign}/library/${card.id}`);
}

/** @param {string} combat @param {import("./types.js").Part[]} cast */
export function bring(combat, cast) {
  return post(`/v1/combats/${combat}/cast`, { cast }, { headers: { "Idempotency-Key": newKey() } });
}

/** The library's characters in a fight. @param {string} combat @returns {Promise<import("./types.js").Carried[]>} */
export async function linked(combat) {
  return (await get(`/v1/combats/${combat}/carry`)).characters;
}

/** @param {Card} card @returns {string} */
export function titleOf(card) {
  if (card.kind === "item") return card.value.name;
  return card.kind === "power" ? card.effect.name : card.name;
}

/** The sides that the library already uses. @param {Shelf} shelf */
export function sidesOf({ characters, encounters }) {
  const sided = [...characters, ...encounters.flatMap((each) => each.cast)];
  return [...new Set(sided.flatMap((each) => each.side ?? []))];
}
