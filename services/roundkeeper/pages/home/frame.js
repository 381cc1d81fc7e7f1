/** What a campaign's screens share: the bar, the tabs, and the choice of a game. */

import { get, Problem } from "../app/api.js";
import { h } from "../app/dom.js";
import { go } from "../app/router.js";
import { page } from "../app/shell.js";
import { field } from "../library/parts.js";
import { allCards } from "../library/shelf.js";
import { t } from "./words.js";

/** @typedef {import("../library/types.js").Campaign} Campaign */

const TABS = /** @type {const} */ (["fights", "library", "players"]);

/** @returns {Promise<import("../library/types.js").GameSummary[]>} */
export async function allGames() {
  return (await get("/v1/rulesets")).rulesets;
}

/** @param {string} id @param {import("../app/types.js").Me} me @returns {Promise<Campaign>} */
export async function openCampaign(id, me) {
  if (me.seat.role !== "gm") throw new Problem(403, { detail: t("gmOnly") });
  return get(`/v1/campaigns/${id}`);
}

/** @param {Campaign} campaign @param {typeof TABS[number]} current @param {...import("../app/dom.js").Child} content */
export function campaignPage({ id, name }, current, ...content) {
  const tabs = TABS.map((tab) => {
    const href = `#/campaign/${id}${tab === "fights" ? "" : `/${tab}`}`;
    return h("a", { href, "aria-current": tab === current && "page" }, t(tab));
  });
  return page(
    { title: name, subtitle: t("campaign") },
    h("nav.tabs", { "aria-label": t("campaign") }, tabs),
    content,
  );
}

/**
 * The game in the address, or else the one that the campaign plays.
 * @param {Campaign} campaign @param {URLSearchParams} query @param {string} path
 */
export async function gamePicker(campaign, query, path) {
  const games = await allGames();
  const wanted =
    query.get("game") ?? (campaign.combats[0] ?? (await allCards(campaign.id))[0])?.ruleset;
  const ruleset = (games.find((game) => game.id === wanted) ?? games[0]).id;
  const options = games.map(({ id, name }) =>
    h("option", { value: id, selected: id === ruleset }, name),
  );
  const select = h("select", { "data-key": "game" }, options);
  select.addEventListener("change", () => go(`${path}?game=${select.value}`));
  return { ruleset, node: h("div.game-picker", {}, field(t("game"), select)) };
}
