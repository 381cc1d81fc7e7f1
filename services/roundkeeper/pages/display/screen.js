/** The spectator display, for a television or, with `?overlay=1`, a stream. */

import { get } from "../app/api.js";
import { h } from "../app/dom.js";
import { useToken } from "../app/session.js";
import { page } from "../app/shell.js";
import { follow } from "../fight/live.js";
import { latestPassages } from "../fight/log.js";
import { orderStrip, waitingFor } from "../fight/order.js";
import { connectionNotice, live } from "../fight/parts.js";
import { roster } from "../fight/roster.js";
import { t as shared } from "../fight/words.js";
import { spectatorToken } from "./links.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */

const RECENT_PASSAGES = 4;
const ROOMY_CAST = 10;

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params, query, signal, me }) {
  if (me.seat.role === "gm") {
    // A screen that the table looks at must never hold the GM's seat.
    const { campaign } = await get(`/v1/combats/${params.id}`, { signal });
    useToken(await spectatorToken(campaign));
  }
  return draw(await follow(params.id, signal), query);
}

/** @param {Fight} fight @param {URLSearchParams} query */
export function draw(fight, query) {
  const root = document.documentElement.classList;
  const mode = query.has("overlay") ? "overlay" : "television";
  root.add(mode);
  fight.signal.addEventListener("abort", () => root.remove(mode));
  const cast = h("section.cast", { "aria-label": shared("combatants") });
  fight.watch(() => cast.classList.toggle("crowd", fight.state.combatants.length > ROOMY_CAST));
  const actions = h("a.button.quiet", { href: `#/replay/${fight.id}` }, shared("replay"));
  return page(
    { title: fight.summary.name, actions, layout: "display" },
    connectionNotice(fight),
    live(fight, h("div.strip"), () => orderStrip(fight)),
    live(fight, cast, () => roster(fight)),
    h(
      "section.story",
      { "aria-label": t("latest") },
      live(fight, h("p.headline", { role: "status" }), () => waitingFor(fight)),
      live(fight, h("div.recent"), () => recent(fight)),
    ),
  );
}

/** @param {Fight} fight */
function recent(fight) {
  const told = (/** @type {import("../app/types.js").Line} */ line) => h("p", {}, line.text);
  return latestPassages(fight, RECENT_PASSAGES).map(({ lines }) => h("div", {}, lines.map(told)));
}
