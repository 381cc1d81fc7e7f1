/** All that a GM can do to one combatant. */

import { get } from "../app/api.js";
import { h } from "../app/dom.js";
import { seatName } from "../app/shell.js";
import { button, dialog, iconButton } from "../app/ui.js";
import { t as common } from "../app/words.js";
import { commandDialog } from "../fight/commands.js";
import { moveActions } from "../fight/moves.js";
import { actionGroup, formAction } from "../fight/parts.js";
import { sheetView } from "../fight/sheet.js";
import { standingDialog } from "../fight/standing.js";
import { t as shared } from "../fight/words.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {import("../app/types.js").Combatant} Combatant */

/** @param {Fight} fight @param {Combatant} who */
export function cardControls(fight, who) {
  const secrecy = { ...who.secrecy, hidden: false };
  const reveal = () => fight.send({ type: "set_secrecy", actor: who.id, secrecy });
  return [
    who.owner && h("span.chip", {}, common("player")),
    who.secrecy?.hidden && button(t("reveal"), reveal, { class: "small" }),
    iconButton("more", t("manage", { name: who.name }), () => manage(fight, who), {
      class: "small quiet square opener",
      "data-key": who.id,
    }),
  ];
}

/** @param {Fight} fight @param {Combatant} who */
function manage(fight, who) {
  const actor = who.id;
  const isOpen = fight.state.stage !== "ended";
  const effects = who.effects.map(({ name }) => ({
    label: t("endEffect", { name: fight.game.word(name) }),
    run: () => fight.send({ type: "remove_effect", actor, name }),
  }));
  const always = [
    { ...formAction(fight, { type: "set", actor }), label: t("editValues") },
    formAction(fight, { type: "set_secrecy", actor, secrecy: who.secrecy }),
  ];
  const untilTheEnd = [
    formAction(fight, { type: "hurt", actor }),
    formAction(fight, { type: "add_effect", actor }),
    ...effects,
    { label: shared("standingAnswers"), run: () => standingDialog(fight, who) },
    { label: t("rename"), run: () => assign(fight, who) },
    formAction(fight, { type: "change_side", actor }),
    formAction(fight, { type: who.gone ? "rejoin" : "leave", actor }),
  ];
  const content = h(
    "div.stack",
    {},
    actionGroup(t("overrides"), isOpen ? [...always, ...untilTheEnd] : always),
    actionGroup(shared("moves"), moveActions(fight, who)),
    h("div.stack.tight", {}, h("h3.eyebrow", {}, shared("sheet")), sheetView(fight, who)),
  );
  dialog(who.name, content, { wide: true });
}

/** @param {Fight} fight @param {Combatant} who */
async function assign(fight, { id, name, owner, group }) {
  /** @type {{ seats: import("../app/types.js").Seat[] }} */
  const { seats } = await get(`/v1/campaigns/${fight.summary.campaign}/seats`);
  const players = seats.filter((seat) => seat.role === "player");
  const owners = players.map((seat) => ({ value: seat.id, label: seatName(seat) }));
  const options = { owner: [{ value: "", label: t("nobodysButGm") }, ...owners] };
  const start = { type: "assign", actor: id, name, owner: owner ?? "", group: group ?? "" };
  commandDialog(fight, start, { options });
}
