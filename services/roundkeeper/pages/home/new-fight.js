/** Starts a fight: from nothing, from a game's sample cast, or from an export. */

import { get, post } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { loadGame } from "../app/game.js";
import { language } from "../app/i18n.js";
import { go } from "../app/router.js";
import { attempt, button, formDialog } from "../app/ui.js";
import { picker } from "../forms/controls.js";
import { schemaForm } from "../forms/form.js";
import { field, nameInput, section } from "../library/parts.js";
import { t } from "./words.js";

/** @typedef {import("../library/types.js").GameSummary} GameSummary */
/** @typedef {{ id: string, name: string }} Named */

/** @param {import("../app/game.js").Game} game @param {import("../app/types.js").Values} [value] */
export function optionsForm(game, value) {
  return schemaForm(game.ruleset.schemas.options, { game }, { value });
}

/** @param {GameSummary[]} games @param {Named[] | string} where The campaigns on offer, or the only one. @param {string} [usual] */
export function newFight(games, where, usual) {
  const today = new Date().toLocaleDateString(language, { day: "numeric", month: "long" });
  const name = nameInput(t("fightOf", { date: today }));
  const campaign = campaignChoice(where);
  const fold = h("details.fold", { hidden: true });
  /** @type {Promise<{ ruleset: string, read: () => unknown }>} */
  let chosen;
  const choose = (/** @type {string} */ ruleset) => {
    const mine = loadGame(ruleset).then((game) => {
      const { node, read } = optionsForm(game);
      if (chosen === mine)
        fill(fold, h("summary", {}, t("tableOptions")), h("p.help", {}, t("optionsHelp")), node);
      fold.hidden = false;
      return { ruleset, read };
    });
    chosen = mine;
    return attempt(() => mine);
  };
  const choices = games.map(({ id, name: title, summary }) => {
    const radio = h("input", {
      type: "radio",
      name: "game",
      required: true,
      checked: id === usual,
      onchange: () => choose(id),
    });
    return h(
      "label.game-choice",
      {},
      radio,
      h("span", {}, h("strong", {}, title), h("small.help", {}, summary)),
    );
  });
  if (usual) choose(usual);
  const create = async () => {
    const { ruleset, read } = await chosen;
    const body = { ruleset, name: name.value, options: read(), campaign: await campaign.read() };
    go(`/prepare/${(await post("/v1/combats", body)).id}`);
  };
  const content = [
    h("fieldset.group", {}, h("legend", {}, t("game")), h("div.grid.game-choices", {}, choices)),
    h("div.fields.identity", {}, field(t("fightName"), name), campaign.nodes),
    fold,
  ];
  formDialog(t("newFight"), content, create, { wide: true, label: t("create") });
}

/** @param {Named[] | string} where */
function campaignChoice(where) {
  if (typeof where === "string") return { nodes: [], read: async () => where };
  const options = [
    ...where.map(({ id, name }) => ({ value: id, label: name })),
    { value: "", label: t("aNewCampaign") },
  ];
  const choice = picker(options, options[0].value, true);
  const name = nameInput(t("myCampaign"));
  const naming = field(t("campaignName"), name);
  const follow = () => {
    naming.hidden = Boolean(choice.read());
    name.disabled = naming.hidden;
  };
  choice.node.addEventListener("change", follow);
  follow();
  let made = "";
  // Kept, so that a second try after a refusal does not make a second campaign.
  const read = async () => {
    if (choice.read()) return choice.read();
    made ||= (await post("/v1/campaigns", { name: name.value })).id;
    return made;
  };
  return { nodes: [where.length > 0 && field(t("campaign"), choice.node), naming], read };
}

/** @param {GameSummary[]} games @param {string} [campaign] Or else the host's campaign of samples. */
export function samples(games, campaign) {
  const start = async (/** @type {GameSummary} */ { id: ruleset }) => {
    const body = {
      ruleset,
      name: t("sampleName"),
      sample: true,
      campaign: campaign ?? (await samplesCampaign()),
    };
    go(`/fight/${(await post("/v1/combats", body)).id}`);
  };
  const cards = games.map((game) =>
    button([h("strong", {}, game.name), h("span.help", {}, game.summary)], () => start(game), {
      class: "sample",
    }),
  );
  return section(t("trySample"), null, h("p.muted", {}, t("sampleHelp")), h("div.grid", {}, cards));
}

async function samplesCampaign() {
  /** @type {Named[]} */
  const campaigns = (await get("/v1/campaigns")).campaigns;
  const name = t("samples");
  return (campaigns.find((each) => each.name === name) ?? (await post("/v1/campaigns", { name })))
    .id;
}

/** @param {Named[] | string} where */
export function importFight(where) {
  const file = h("input", { type: "file", accept: ".jsonl", required: true });
  const campaign = campaignChoice(where);
  const submit = async () => {
    const made = await post(`/v1/imports?campaign=${await campaign.read()}`, file.files?.[0]);
    go(`/fight/${made.id}`);
  };
  const content = [h("p", {}, t("importHelp")), field(t("exportedFile"), file), campaign.nodes];
  formDialog(t("importFight"), content, submit, { label: t("import") });
}
