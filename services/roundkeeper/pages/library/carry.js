/** What a fight has changed on the library's characters, and has not carried back. */

import { post } from "../app/api.js";
import { h } from "../app/dom.js";
import { button, toast } from "../app/ui.js";
import { chip, line, roll, section } from "./parts.js";
import { worded } from "./values.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Carried} Carried */

/**
 * @param {import("../app/game.js").Game} game @param {{ id: string, name: string }} combat
 * @param {Carried[]} characters @param {() => unknown} done
 */
export function carrySection(game, combat, characters, done) {
  const changed = characters.filter((each) => each.changes.length);
  if (!changed.length) return null;
  const carry = (/** @type {Carried[]} */ chosen) => async () => {
    await post(`/v1/combats/${combat.id}/carry`, {
      combatants: chosen.map((each) => each.combatant),
    });
    await done();
    toast(t("carried"));
  };
  const row = (/** @type {Carried} */ character) => {
    const { name, changes } = character;
    const told = changes.map(({ field, before, after }) =>
      t("labelled", {
        label: game.field(field),
        value: `${worded(game, before)} → ${worded(game, after)}`,
      }),
    );
    const clash = chip(changes.some((each) => each.clash) && t("clash"), "bad");
    const one = button(t("carryOne"), carry([character]), {
      class: "small",
      "aria-label": t("labelled", { label: t("carryOne"), value: name }),
    });
    return line([h("strong", {}, name), clash], told.join(" · "), changed.length > 1 && one);
  };
  return section(
    t("toCarry", { name: combat.name }),
    button(t("carry"), carry(changed)),
    h("p.help", {}, t("carryHelp")),
    roll(changed.map(row), ""),
  );
}
