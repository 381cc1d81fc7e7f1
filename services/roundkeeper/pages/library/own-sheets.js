/** A player's own characters, which they fill in from their phone. */

import { get } from "../app/api.js";
import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { refresh } from "../app/router.js";
import { page } from "../app/shell.js";
import { gamePicker } from "../home/frame.js";
import { editCharacter } from "./characters.js";
import { aboutPower } from "./gear.js";
import { cardLine } from "./library.js";
import { addButton, line, roll, section } from "./parts.js";
import { openShelf } from "./shelf.js";
import { brief } from "./values.js";
import { t } from "./words.js";

/** @param {import("../app/types.js").Visit} visit */
export async function show({ query, me }) {
  if (me.seat.role !== "player")
    return page({ title: t("mySheets") }, h("p.empty", {}, t("playersOnly")));
  const campaign = await get(`/v1/campaigns/${me.campaign}`);
  const { ruleset, node: picker } = await gamePicker(campaign, query, "/sheets");
  const shelf = await openShelf(campaign.id, ruleset, false);
  const edit = (card = {}) => editCharacter(shelf, card, refresh);
  const rows = shelf.characters.map((card) =>
    cardLine(shelf, card, null, brief(shelf.game, card.sheet), edit),
  );
  const powers = shelf.powers.map((card) =>
    line(
      h("strong", {}, card.effect.name),
      [aboutPower(shelf.game, card), card.notes].filter(Boolean).join(" — "),
    ),
  );
  return page(
    {
      title: t("mySheets"),
      subtitle: campaign.name,
    },
    h("a", { href: "#/table" }, icon("previous"), t("toTheTable")),
    picker,
    section(
      t("characters"),
      addButton(t("newCharacter"), edit, { class: "primary" }),
      roll(rows, t("noOwnCharacters")),
      rows.length > 0 && h("p.help", {}, t("fromNextFight")),
    ),
    powers.length > 0 && section(t("powers"), null, roll(powers, "")),
  );
}
