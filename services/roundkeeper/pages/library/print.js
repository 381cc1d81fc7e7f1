/** Sheets laid out for paper: a fight's combatants, or the library's characters. */

import { get } from "../app/api.js";
import { h } from "../app/dom.js";
import { loadGame } from "../app/game.js";
import { page } from "../app/shell.js";
import { button, iconButton } from "../app/ui.js";
import { allCards } from "./shelf.js";
import { isBlank, worded } from "./values.js";
import { t } from "./words.js";

/** @typedef {import("../app/game.js").Game} Game */
/** @typedef {import("../app/types.js").Gauge} Gauge */
/** @typedef {{ name: string, side?: string | null, sheet?: import("../app/types.js").Values, gauges?: Gauge[], notes?: string }} Printed */

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params, query }) {
  const { ruleset, people } = await (params.fight
    ? ofFight(params.fight)
    : ofLibrary(params.id, query));
  const game = await loadGame(ruleset);
  const actions = [
    iconButton("previous", t("back"), () => history.back()),
    button(t("print"), () => print(), { class: "primary small" }),
  ];
  const sheets = people.map((each) => paper(game, each));
  return page(
    { title: t("sheets"), actions, layout: "column papers" },
    sheets.length ? sheets : h("p.empty", {}, t("nothingToPrint")),
  );
}

/** @param {string} combat @returns {Promise<{ ruleset: string, people: Printed[] }>} */
async function ofFight(combat) {
  /** @type {import("../app/types.js").State} */
  const { ruleset, combatants } = (await get(`/v1/combats/${combat}/state`)).state;
  return {
    ruleset,
    people: combatants.filter((each) => each.sheet && "owner" in each && !each.gone),
  };
}

/** @param {string} campaign @param {URLSearchParams} query */
async function ofLibrary(campaign, query) {
  const ruleset = query.get("game") ?? "";
  const people = (await allCards(campaign))
    .filter((card) => card.kind === "character")
    .filter((card) => card.ruleset === ruleset)
    .filter((card) => (query.has("card") ? card.id === query.get("card") : card.lasting !== false));
  return { ruleset, people };
}

/** The GM's notes stay off it, since it is handed to a player. @param {Game} game @param {Printed} who */
function paper(game, { name, side, sheet = {}, gauges = [], notes }) {
  const values = Object.entries(sheet).filter(([, value]) => !isBlank(value) && value !== false);
  const entry = (/** @type {[string, unknown]} */ [key, value]) => {
    const shown = [value].flat().map((each) => h("dd", {}, worded(game, each)));
    const isLong =
      [value].flat().some((each) => typeof each === "object") ||
      (Array.isArray(value) && typeof value[0] === "string");
    return h(
      "div",
      { class: isLong && "long" },
      h("dt", {}, game.field(key)),
      isLong ? shown : h("dd", {}, worded(game, value)),
    );
  };
  return h(
    "article.paper",
    {},
    h(
      "header",
      {},
      h("h2", {}, name),
      h("p", {}, [side, game.ruleset.name].filter(Boolean).join(" · ")),
    ),
    h("dl", {}, values.map(entry)),
    gauges.filter((gauge) => gauge.boxes.length).map((gauge) => track(game, gauge)),
    h("div.paper-notes", {}, h("h3.eyebrow", {}, t("notes")), h("p", {}, notes)),
  );
}

/** @param {Game} game @param {Gauge} gauge */
function track(game, { key, boxes }) {
  const box = (/** @type {Gauge["boxes"][number]} */ { label, mark, value }) =>
    h(
      "li",
      {},
      h("span.paper-box", {}, mark && "×"),
      worded(game, label),
      value ? ` ${worded(game, value)}` : "",
    );
  return [
    h("h3.eyebrow", {}, worded(game, key)),
    h("ul.plain.row.paper-track", {}, boxes.map(box)),
  ];
}
