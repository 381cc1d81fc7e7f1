/** The GM's time to reply, its policy and its quiet hours. */

import { api, get } from "../app/api.js";
import { h } from "../app/dom.js";
import { capitalised } from "../app/i18n.js";
import { button, formDialog } from "../app/ui.js";
import { field, select } from "./fields.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {{ start: string, end: string, zone: string }} QuietHours */

const UNITS = /** @type {const} */ ([
  [86_400, "days"],
  [3600, "hours"],
  [60, "minutes"],
  [1, "seconds"],
]);

/** @param {Fight} fight */
export async function open(fight) {
  const path = `${fight.path}/deadline`;
  const { terms } = await get(path);
  const { reply_s, remind_s, roles = {}, policy, players_only, quiet } = terms ?? {};
  const [role = ""] = reply_s ? [] : Object.keys(roles);
  const time = duration(reply_s ?? roles[role] ?? 86_400);
  const covers = select([["", t("everything")], ...decisions(fight)], role);
  const then = select(
    [
      ["default", t("takeDefault")],
      ["pass", t("pass")],
      ["tell", t("tell")],
    ],
    policy,
  );
  const spared = h("input", { type: "checkbox", checked: players_only ?? true });
  const night = quietHours(quiet);
  const content = [
    time.node,
    field(t("covers"), covers),
    field(t("policy"), then),
    h("label.tick", {}, spared, t("playersOnly")),
    night.node,
  ];
  const save = () => {
    const seconds = time.read();
    const times = covers.value
      ? { reply_s: null, roles: { [covers.value]: seconds } }
      : { reply_s: seconds, roles: role ? {} : roles };
    const body = {
      ...terms,
      ...times,
      remind_s: times.reply_s === reply_s ? remind_s : null,
      policy: then.value,
      players_only: spared.checked,
      quiet: night.read(),
    };
    return api("PUT", path, { body });
  };
  const lift = () => api("DELETE", path).then(() => element.close());
  const element = formDialog(t("deadline"), content, save, {
    extra: terms && button(t("lift"), lift),
  });
}

/** @param {Fight} fight @returns {[string, string][]} */
function decisions({ game }) {
  return Object.keys(game.ruleset.decisions).map((role) => [role, capitalised(game.word(role))]);
}

/** @param {number} seconds */
function duration(seconds) {
  const [size] = UNITS.find(([each]) => seconds % each === 0) ?? [1];
  const count = h("input", { type: "number", min: 1, required: true, value: seconds / size });
  const unit = select(
    UNITS.map(([each, word]) => [String(each), t(word)]),
    String(size),
  );
  return {
    node: h("div.fields", {}, field(t("duration"), count), field(t("unit"), unit)),
    read: () => count.valueAsNumber * Number(unit.value),
  };
}

/** @param {QuietHours | null | undefined} quiet */
function quietHours(quiet) {
  const chosen = quiet?.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([chosen, ...Intl.supportedValuesOf("timeZone")])].sort();
  const start = h("input", { type: "time", required: true, value: quiet?.start ?? "22:00" });
  const end = h("input", { type: "time", required: true, value: quiet?.end ?? "08:00" });
  const zone = select(
    zones.map((each) => [each, each.replaceAll("_", " ")]),
    chosen,
  );
  const fields = [field(t("from"), start), field(t("until"), end), field(t("zone"), zone)];
  const details = h("div.fields", { hidden: !quiet }, fields);
  const isOn = h("input", { type: "checkbox", checked: Boolean(quiet) });
  isOn.addEventListener("change", () => details.toggleAttribute("hidden", !isOn.checked));
  return {
    node: [h("label.tick", {}, isOn, t("quiet")), details],
    read: () => (isOn.checked ? { start: start.value, end: end.value, zone: zone.value } : null),
  };
}
