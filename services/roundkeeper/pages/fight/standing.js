/** A combatant's standing answers, such as "always dodge". */

import { h } from "../app/dom.js";
import { capitalised } from "../app/i18n.js";
import { formDialog } from "../app/ui.js";
import { checkbox, picker } from "../forms/controls.js";
import { t } from "./words.js";

const DEFAULT = "default";

/** @param {import("./live.js").Fight} fight @param {import("../app/types.js").Combatant} who */
export function standingDialog(fight, { id, name, standing = {} }) {
  const { game } = fight;
  const roles = Object.entries(game.ruleset.decisions).filter(([, keys]) => keys.length);
  const pickers = roles.map(([role, keys]) => {
    const options = [...keys, DEFAULT].map((value) => ({
      value,
      label: capitalised(game.option(value)),
    }));
    return { role, ...picker(options, standing[role], false) };
  });
  const otherwise = checkbox(standing[DEFAULT]);
  const content = [
    h("p.muted", {}, t("standingHint")),
    pickers.map(({ role, node }) => {
      const question = game.sentence(`decision.${role}`, { who: name }) ?? game.word(role);
      return h("label.field", {}, h("span", {}, capitalised(question)), node);
    }),
    h("label.tick", {}, otherwise.node, t("anyOtherDecision")),
  ];
  const save = async () => {
    const catchAll = { role: DEFAULT, read: () => (otherwise.read() ? DEFAULT : undefined) };
    for (const { role, read } of [...pickers, catchAll]) {
      const option = read();
      if (option !== standing[role]) await fight.send({ type: "stand", actor: id, role, option });
    }
  };
  formDialog(`${name} · ${t("standingAnswers")}`, content, save);
}
