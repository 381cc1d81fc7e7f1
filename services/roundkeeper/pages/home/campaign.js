/** A campaign's fights. */

import { h } from "../app/dom.js";
import { button } from "../app/ui.js";
import { addButton, section } from "../library/parts.js";
import { fightList } from "./fights.js";
import { allGames, campaignPage, openCampaign } from "./frame.js";
import { importFight, newFight, samples } from "./new-fight.js";
import { campaignActions } from "./tidying.js";
import { t } from "./words.js";

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params, me }) {
  const [campaign, games] = await Promise.all([openCampaign(params.id, me), allGames()]);
  const usual = games.find((game) => game.id === campaign.combats[0]?.ruleset);
  const actions = [
    me.host && button(t("importFight"), () => importFight(campaign.id), { class: "quiet" }),
    addButton(t("newFight"), () => newFight(games, campaign.id, usual?.id), { class: "primary" }),
  ];
  return campaignPage(
    campaign,
    "fights",
    section(t("fights"), actions, fightList(campaign.combats, games)),
    campaign.combats.length === 0 && samples(games, campaign.id),
    h(
      "div.row",
      {},
      campaignActions(campaign, me.host).map(({ label, run }) =>
        button(label, run, { class: "small quiet" }),
      ),
    ),
  );
}
