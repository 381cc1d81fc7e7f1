/** Pieces that the live screens share. */

import { fill, h } from "../app/dom.js";
import { language } from "../app/i18n.js";
import { go } from "../app/router.js";
import { actionList } from "../app/ui.js";
import { commandDialog } from "./commands.js";
import { PANELS, TOOLS } from "./tools.js";
import { t } from "./words.js";

/** @typedef {import("./live.js").Fight} Fight */
/** @typedef {import("../app/ui.js").Action} Action */

/**
 * Keeps `element` filled with what `draw` gives.
 * @template {HTMLElement} E
 * @param {Fight} fight @param {E} element @param {() => import("../app/types.js").Child} draw
 */
export function live(fight, element, draw) {
  fight.watch(() => fill(element, draw()));
  return element;
}

/** @param {Fight} fight */
export function connectionNotice(fight) {
  return live(fight, h("p.offline", { role: "status" }), () => !fight.online && t("reconnecting"));
}

/** @param {Fight} fight @param {string[]} seats */
function isFor({ seat }, seats) {
  return seats.includes(seat.role);
}

/** @param {Fight} fight */
export async function panels(fight) {
  const wanted = PANELS.filter(([seats]) => isFor(fight, seats));
  const modules = await Promise.all(wanted.map(([, load]) => load()));
  return h(
    "div.panels",
    {},
    modules.map((module) => module.panel(fight)),
  );
}

/** The replay, the audit, and the registered tools. @param {Fight} fight @returns {Action[]} */
export function toolActions(fight) {
  return [
    { label: t("replay"), run: () => go(`/replay/${fight.id}`) },
    {
      label: t("audit", fight.game.terms),
      run: () => go(`/audit/${fight.id}/${fight.state.round}`),
    },
    ...TOOLS.filter(([seats]) => isFor(fight, seats)).map(([, label, load]) => ({
      label: label[language === "fr" ? 1 : 0],
      run: async () => (await load()).open(fight),
    })),
  ];
}

/**
 * Opens a command's form.
 * @param {Fight} fight @param {import("../app/types.js").Command} start
 * @param {Parameters<typeof commandDialog>[2]} [more] @returns {Action}
 */
export function formAction(fight, start, more) {
  const label = more?.title ?? fight.game.command(start.type);
  return { label, run: () => commandDialog(fight, start, more) };
}

/** @param {string} title @param {(Action | false)[]} actions */
export function actionGroup(title, actions) {
  const offered = actions.filter((action) => action !== false);
  return (
    offered.length > 0 && h("div.stack.tight", {}, h("h3.eyebrow", {}, title), actionList(offered))
  );
}
