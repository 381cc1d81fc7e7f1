/** A combatant's sheet to read, where each value says why it is what it is. */

import { get } from "../app/api.js";
import { h } from "../app/dom.js";
import { capitalised, language } from "../app/i18n.js";
import { button, dialog } from "../app/ui.js";
import { t as common } from "../app/words.js";
import { lineView } from "./log.js";
import { t } from "./words.js";

/** @typedef {import("../app/types.js").Combatant} Combatant */
/** @typedef {import("../app/types.js").Json} Json */
/** @typedef {import("./live.js").Fight} Fight */

/** @param {Fight} fight @param {Combatant} who */
export function sheetView(fight, who) {
  const { game } = fight;
  const fields = game.fields(game.ruleset.schemas.sheet);
  const values = Object.entries(who.sheet ?? {}).map(([name, value]) => {
    const text = value === 0 && fields[name]?.default === 0 ? "" : worded(fight, value);
    const face = [h("span", {}, game.field(name)), " ", h("b", {}, text)];
    const kind = typeof value === "object" ? "sheet-value long" : "sheet-value";
    return text && button(face, () => explainValue(fight, who, name), { class: kind });
  });
  return h(
    "div.stack.tight",
    {},
    h("div.sheet-values", {}, values),
    h("small.help", {}, t("whyHint")),
  );
}

/** Empty for what is not worth a line. @param {Fight} fight @param {Json} value @returns {string} */
function worded(fight, value) {
  if (value === null || value === false) return "";
  if (value === true) return common("yes");
  if (typeof value === "number") return value.toLocaleString(language);
  if (typeof value === "string")
    return fight.combatant(value)?.name ?? capitalised(fight.game.word(value));
  if (Array.isArray(value)) return value.map((each) => worded(fight, each)).join(", ");
  if (value.name) return worded(fight, value.name);
  const parts = Object.entries(value).map(([name, each]) => [name, worded(fight, each)]);
  return parts
    .flatMap(([name, text]) => (text ? `${fight.game.field(name)} ${text}` : []))
    .join(" · ");
}

/** @param {Fight} fight @param {Combatant} who @param {string} path */
async function explainValue(fight, who, path) {
  /** @type {{ changes: { seq: number, text: string, lines: import("../app/types.js").Line[] }[] }} */
  const { changes } = await get(
    `${fight.path}/why?${new URLSearchParams({ combatant: who.id, path })}`,
  );
  const told = changes.map(({ seq, text, lines }) =>
    h(
      "li.passage",
      {},
      h(
        "div.row.spread",
        {},
        h("b", {}, capitalised(text)),
        h("span.muted", {}, t("entry", { seq })),
      ),
      lines.map((line) => lineView(fight.game, line)),
    ),
  );
  const title = t("why", { label: `${who.name} · ${fight.game.field(path)}` });
  dialog(title, told.length ? h("ol.plain", {}, told) : h("p", {}, t("neverChanged")));
}
