import { fill, h } from "../app/dom.js";
import { capitalised } from "../app/i18n.js";
import { commandForm } from "../fight/commands.js";
import { picker } from "../forms/controls.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {import("../fight/log.js").Passage} Passage */

/**
 * A past command to edit, or to swap for another move of the same combatant.
 * @param {Fight} fight @param {Passage} passage
 * @param {import("../app/types.js").Option[]} more Other picks, which read as undefined.
 * @returns {import("../forms/controls.js").Control}
 */
export function replacement(fight, passage, more = []) {
  const { game } = fight;
  const { commands } = game.ruleset;
  const past = passage.command;
  const isMove = (/** @type {string} */ type) => commands[type].move && type !== "stand";
  const types = !past ? [] : isMove(past.type) ? Object.keys(commands).filter(isMove) : [past.type];
  const options = types.map((value) => ({ value, label: game.command(value) }));
  const kind = picker([...options, ...more], past?.type, true);
  const fields = h("div");
  /** @type {import("../forms/controls.js").Control | undefined} */
  let form;
  const show = () => {
    const type = kind.read();
    const start =
      past && type === past.type ? past : { type, actor: past?.actor, target: past?.target };
    form = types.includes(type) ? commandForm(fight, start, narrowing(fight, passage)) : undefined;
    fill(fields, form?.node);
  };
  kind.node.addEventListener("change", show);
  show();
  const label = h("label.field", {}, h("span", {}, t("instead")), kind.node);
  return { node: h("div.stack", {}, label, fields), read: () => form?.read() };
}

/** An answer keeps its decision: it offers that decision's options, or else its dice. @param {Fight} fight @param {Passage} passage */
function narrowing({ game }, { command, entry }) {
  if (command?.type === "stand") return { omit: ["role", "option"] };
  if (command?.type !== "answer") return {};
  const answers = entry.events.filter((event) => event.type === "answered");
  const answered = answers.find((event) => event.option === command.option) ?? answers[0];
  const isRoll =
    command.faces?.length || Number.isInteger(command.result) || command.option === "roll";
  if (isRoll || !answered) return { omit: ["option", "target", "amount"] };
  const keys = new Set([command.option, ...(game.ruleset.decisions[answered.role] ?? [])]);
  const option = [...keys].map((value) => ({ value, label: capitalised(game.option(value)) }));
  return { omit: ["faces", "result"], options: { option } };
}
