/** Seals an order for a combatant's next turn, from those that the service lists. */

import { get } from "../app/api.js";
import { h } from "../app/dom.js";
import { actionList, button, dialog, formDialog, toast } from "../app/ui.js";
import { withoutName } from "../fight/moves.js";
import { exceptionsForm, takenApart, withExceptions } from "./exceptions.js";
import { field, select } from "./fields.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {import("../app/types.js").Combatant} Combatant */
/**
 * @typedef {object} Offer
 * @property {number} round
 * @property {{ label: string, command: import("../app/types.js").Command }[]} orders
 * @property {{ id: string, name: string }[]} fallbacks
 * @property {{ role: string, label: string, options: { option: string, label: string }[] }[]} answers
 */

/** @param {Fight} fight */
export function open(fight) {
  const able = fight.mine.filter((each) => each.can_fight);
  if (able.length === 0) return toast(t("nobodyToOrder"));
  if (able.length === 1) return orderDialog(fight, able[0]);
  const actions = able.map((who) => ({ label: who.name, run: () => orderDialog(fight, who) }));
  return dialog(t("order"), actionList(actions));
}

/** @param {Fight} fight @param {Combatant} who */
async function orderDialog(fight, { id, name, orders = [] }) {
  /** @type {Offer} */
  const offer = await get(`${fight.path}/orders?combatant=${id}`);
  const empty = { type: "order", actor: id, round: offer.round };
  const offered = offer.orders.map((each) => ({ ...each, label: withoutName(each.label, name) }));
  const sealed = orders.find((each) => each.round === offer.round);
  const commands = offered.map((each) => each.command);
  const was = takenApart(sealed?.moves?.[0] ?? [], commands);
  const move = choice(
    t("askMe"),
    offered.map(({ label }, index) => [String(index), label]),
    was.main && String(commands.indexOf(was.main)),
  );
  const exceptions = exceptionsForm(fight, id, offered, was.exceptions);
  const fallback = choice(
    t("askMe"),
    offer.fallbacks.map((each) => [each.id, each.name]),
    sealed?.fallback?.[0],
  );
  const answers = offer.answers.map(({ role, label, options }) => {
    const control = choice(
      t("asUsual"),
      options.map((each) => [each.option, each.label]),
      sealed?.answers?.[role],
    );
    return { role, label, control };
  });
  const content = [
    h("p.muted", {}, t("orderHint")),
    sealed && h("p.notice", {}, t("replacesOrder")),
    field(t("move"), move),
    field(t("fallback"), fallback),
    exceptions.node,
    answers.length > 0 && h("h3.eyebrow", {}, t("ifAsked")),
    answers.map(({ label, control }) => field(label, control)),
  ];
  const seal = () => {
    const given = answers.filter(({ control }) => control.value);
    return fight.send({
      ...withExceptions(
        move.value ? offered[Number(move.value)].command : empty,
        exceptions.read(),
      ),
      fallback: fallback.value ? [fallback.value] : [],
      answers: Object.fromEntries(given.map(({ role, control }) => [role, control.value])),
    });
  };
  const withdraw = () => fight.send(empty).then(() => element.close());
  const extra = sealed && button(t("withdraw"), withdraw);
  const title = t("orderFor", { ...fight.game.terms, name, round: offer.round });
  const element = formDialog(title, content, seal, { label: t("seal"), extra });
}

/** @param {string} none @param {[string, string][]} options @param {string} [chosen] */
function choice(none, options, chosen) {
  return select([["", none], ...options], chosen);
}
