/** The host's campaigns, and the quickest ways into a fight. */

import { get, post } from "../app/api.js";
import { h } from "../app/dom.js";
import { go } from "../app/router.js";
import { page } from "../app/shell.js";
import { button, formDialog } from "../app/ui.js";
import { addButton, field, menu, nameInput, section } from "../library/parts.js";
import { show as showCampaign } from "./campaign.js";
import { fightList } from "./fights.js";
import { allGames } from "./frame.js";
import { importFight, newFight, samples } from "./new-fight.js";
import { campaignActions } from "./tidying.js";
import { t } from "./words.js";

/** @typedef {import("../library/types.js").Campaign} Campaign */

const UNFOLDED_CAMPAIGNS = 6;
const LATEST_FIGHTS = 3;

/** @param {import("../app/types.js").Visit} visit */
export async function show(visit) {
  if (visit.me.campaign) return showCampaign({ ...visit, params: { id: visit.me.campaign } });
  const [games, listing] = await Promise.all([allGames(), get("/v1/campaigns")]);
  /** @type {{ id: string, name: string }[]} */
  const campaigns = listing.campaigns;
  /** @type {Campaign[]} */
  const recent = await Promise.all(
    campaigns.slice(0, UNFOLDED_CAMPAIGNS).map(({ id }) => get(`/v1/campaigns/${id}`)),
  );
  const older = campaigns
    .slice(UNFOLDED_CAMPAIGNS)
    .map(({ id, name }) => h("a.button", { href: `#/campaign/${id}` }, name));
  const own = campaigns.filter((each) => each.name !== t("samples"));
  const actions = [
    button(t("importFight"), () => importFight(own), { class: "quiet" }),
    button(t("newCampaign"), newCampaign),
    addButton(t("newFight"), () => newFight(games, own), { class: "primary" }),
  ];
  const yours = section(
    t("yourCampaigns"),
    actions,
    recent.length
      ? h(
          "div.campaigns",
          {},
          recent.map((each) => campaignCard(each, games)),
        )
      : h("p.empty", {}, t("noCampaigns")),
    older.length > 0 && h("div.row", {}, older),
  );
  const content = own.length ? [yours, samples(games)] : [samples(games), yours];
  return page({ title: "Roundkeeper", subtitle: t("tagline") }, content);
}

/** @param {Campaign} campaign @param {import("../library/types.js").GameSummary[]} games */
function campaignCard(campaign, games) {
  const { id, name, combats } = campaign;
  const link = (/** @type {string} */ tab, /** @type {string} */ label) =>
    h("a", { href: `#/campaign/${id}${tab}` }, label);
  return h(
    "article.card.stack.tight",
    {},
    h(
      "div.campaign-head",
      {},
      h("h3", {}, link("", name)),
      menu(name, campaignActions(campaign, true)),
    ),
    fightList(combats.slice(0, LATEST_FIGHTS), games),
    h(
      "p.row.campaign-links",
      {},
      link("", t("allFights", { count: combats.length })),
      link("/library", t("library")),
      link("/players", t("players")),
    ),
  );
}

function newCampaign() {
  const name = nameInput("");
  const create = async () =>
    go(`/campaign/${(await post("/v1/campaigns", { name: name.value })).id}`);
  formDialog(t("newCampaign"), field(t("campaignName"), name, t("campaignHelp")), create, {
    label: t("create"),
  });
}
