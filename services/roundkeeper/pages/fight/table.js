/** Follows a campaign from fight to fight, so that a phone or a television joins only once. */

import { get, Problem, pause } from "../app/api.js";
import { h } from "../app/dom.js";
import { refresh } from "../app/router.js";
import { page } from "../app/shell.js";
import { t as common } from "../app/words.js";
import { show as showFight } from "./screen.js";
import { t } from "./words.js";

const POLL_MS = 4000;
const MAX_IN_PREPARATION = 10;

/** @param {import("../app/types.js").Visit} visit */
export async function show(visit) {
  const { me, signal } = visit;
  if (!me.campaign) throw new Problem(404, { detail: common("noSuchPage") });
  const id = await currentFight(me.campaign, signal);
  awaitAnother(me.campaign, id, signal);
  if (id) return showFight({ ...visit, params: { id } });
  const sheets =
    me.seat.role === "player" && h("a.button", { href: "#/sheets" }, t("myCharacters"));
  return page(
    { title: t("noFight") },
    h("div.card.stack.narrow", {}, h("p", {}, t("noFightText")), sheets),
  );
}

/**
 * The newest fight that has begun, or else the newest. One that is only being prepared never
 * takes the table away from another, so the players do not see what the GM has in store.
 * @param {string} campaign @param {AbortSignal} signal @returns {Promise<string | undefined>}
 */
async function currentFight(campaign, signal) {
  const { combats } = await get(`/v1/campaigns/${campaign}`, { signal });
  for (const { id } of combats.slice(0, MAX_IN_PREPARATION + 1)) {
    const { stage } = await get(`/v1/combats/${id}/initiative`, { signal });
    if (stage !== "setup") return id;
  }
  return combats[0]?.id;
}

/** @param {string} campaign @param {string | undefined} shown @param {AbortSignal} signal */
async function awaitAnother(campaign, shown, signal) {
  while (!signal.aborted) {
    await pause(POLL_MS);
    if (document.hidden || document.querySelector("dialog")) continue;
    const id = await currentFight(campaign, signal).catch(() => shown);
    if (id !== shown && !signal.aborted) refresh();
  }
}
