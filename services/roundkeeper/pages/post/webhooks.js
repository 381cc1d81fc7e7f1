/** The fight's webhooks with their failures, and a form to add one. */

import { api, get, post } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { button, dialog, formDialog } from "../app/ui.js";
import { field, select } from "./fields.js";
import { t, when } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {import("../app/types.js").Seat} Seat */
/**
 * @typedef {object} Webhook
 * @property {string} id
 * @property {string} url
 * @property {"standard" | "discord"} format
 * @property {"active" | "retrying" | "stopped"} status
 * @property {number} delivered
 * @property {string | null} retry_at
 * @property {{ seq: number, time: string, text: string, status: number | null }[]} failures
 */

const SHOWN_FAILURES = 3;
const REFRESH_MS = 2000;

/** @param {Fight} fight */
export async function open(fight) {
  const path = `${fight.path}/webhooks`;
  const list = h("div.stack");
  const refresh = async () => {
    /** @type {{ webhooks: Webhook[] }} */
    const { webhooks } = await get(path);
    fill(
      list,
      webhooks.map((each) => card(`${path}/${each.id}`, each, refresh)),
    );
  };
  await refresh();
  const add = button(t("add"), () => addDialog(fight, refresh), { class: "primary" });
  const content = h(
    "div.stack",
    {},
    h("p.muted", {}, t("webhookHint")),
    list,
    h("div.row", {}, add),
  );
  // Deliveries are no entries, so nothing else tells this dialog of them.
  const timer = setInterval(() => refresh().catch(() => clearInterval(timer)), REFRESH_MS);
  dialog(t("webhooks"), content).addEventListener("close", () => clearInterval(timer));
}

/** Only the host is shown: the rest of a Discord URL is its password, and screens get shared.
 * @param {string} path @param {Webhook} hook @param {() => Promise<void>} refresh */
function card(path, { id, url, format, status, delivered, retry_at, failures }, refresh) {
  const act = (/** @type {"replay" | "remove"} */ key, /** @type {() => Promise<unknown>} */ run) =>
    button(t(key), () => run().then(refresh), { class: "small", "data-key": `${key} ${id}` });
  const told = failures.slice(0, SHOWN_FAILURES).map(({ seq, time, text, status: code }) => {
    return h("p.help", {}, t("failure", { time: when(time), seq, text }), code && ` (${code})`);
  });
  const state = t(status, { seq: delivered, time: retry_at ? when(retry_at) : "" });
  return h(
    "div.card.stack.tight",
    {},
    h("strong", {}, `${t(format)} · ${url.split(/[/?#]/)[2]}`),
    h("p", { class: status !== "active" && "notice error" }, state),
    told,
    h(
      "div.row",
      {},
      status !== "active" && act("replay", () => post(`${path}/replay`)),
      act("remove", () => api("DELETE", path)),
    ),
  );
}

/** @param {Fight} fight @param {() => Promise<void>} refresh */
async function addDialog(fight, refresh) {
  /** @type {{ seats: Seat[] }} */
  const { seats } = await get(`/v1/campaigns/${fight.summary.campaign}/seats`);
  const people = seats
    .filter(({ role }) => role !== "spectator")
    .map(({ id, role, name }) => ({
      id,
      name: name || t(role === "gm" ? "gm" : "player"),
      user: h("input", { inputmode: "numeric", pattern: "[0-9]{15,20}" }),
    }));
  const url = h("input", { type: "url", required: true, maxlength: 2000, autocomplete: "off" });
  const format = select([
    ["discord", t("discord")],
    ["standard", t("standard")],
  ]);
  const view = select([["", t("everyone")]]);
  view.append(...people.map(({ id, name }) => new Option(name, id)));
  const users = people.map(({ name, user }) => field(name, user));
  const mentions = h(
    "fieldset.group",
    {},
    h("legend", {}, t("mentions")),
    h("div.fields", {}, users),
  );
  format.addEventListener("change", () => {
    mentions.hidden = mentions.disabled = format.value !== "discord";
  });
  const save = async () => {
    const given = people.filter(({ user }) => user.value && !mentions.disabled);
    const { secret } = await post(`${fight.path}/webhooks`, {
      url: url.value,
      format: format.value,
      seat: view.value || null,
      mentions: Object.fromEntries(given.map(({ id, user }) => [id, user.value])),
    });
    await refresh();
    if (format.value === "standard") showSecret(secret);
  };
  const content = [
    field(t("url"), url),
    field(t("format"), format),
    field(t("view"), view),
    mentions,
  ];
  formDialog(t("webhooks"), content, save, { label: t("add") });
}

/** @param {string} secret */
function showSecret(secret) {
  dialog(t("secret"), field(t("shownOnce"), h("input", { readonly: true, value: secret })));
}
