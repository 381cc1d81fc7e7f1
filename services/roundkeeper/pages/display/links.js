/** The links to the spectator display. They carry a spectator's seat, never the GM's. */

import { get, Problem, post } from "../app/api.js";
import { h } from "../app/dom.js";
import { seatLink } from "../app/session.js";
import { inBrowser } from "../app/storage.js";
import { dialog } from "../app/ui.js";
import { t } from "./words.js";

/** The same seat each time, for as long as it works. @param {string} campaign @returns {Promise<string>} */
export async function spectatorToken(campaign) {
  const key = `display.${campaign}`;
  const kept = inBrowser.get(key);
  try {
    if (kept && (await get("/v1/me", { token: kept }))) return kept;
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
  }
  const seat = { role: "spectator", name: t("seatName") };
  const { token } = await post(`/v1/campaigns/${campaign}/seats`, seat);
  inBrowser.set(key, token);
  return token;
}

/** @param {import("../fight/live.js").Fight} fight */
export async function open({ summary }) {
  const token = await spectatorToken(summary.campaign);
  /** @param {string} label @param {string} path */
  const link = (label, path) => {
    const href = seatLink(token, path);
    const address = h("input", { readonly: true, value: href, onfocus: () => address.select() });
    const opener = h("a.button", { href, target: "_blank", rel: "noopener" }, t("open"));
    return h("div.link-row", {}, h("label.field", {}, h("span", {}, label), address), opener);
  };
  const links = [link(t("television"), "/table"), link(t("overlay"), "/table?overlay=1")];
  dialog(t("title"), h("div.stack", {}, h("p", {}, t("safe")), links));
}
