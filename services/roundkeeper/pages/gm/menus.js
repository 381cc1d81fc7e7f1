/** The GM's Tools menu, and what can be done with an entry of the log. */

import { h } from "../app/dom.js";
import { go } from "../app/router.js";
import { actionList, button, confirmDialog, dialog, iconButton } from "../app/ui.js";
import { gameCommands } from "../fight/commands.js";
import { actionGroup, formAction, toolActions } from "../fight/parts.js";
import { t as shared } from "../fight/words.js";
import { fixDialog } from "./fix.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */

/** @param {Fight} fight */
export function openTools(fight) {
  const { game } = fight;
  const isOpen = fight.state.stage !== "ended";
  /** @param {string} type @param {string} text */
  const confirmed = (type, text) => ({
    label: game.command(type),
    run: () => confirmDialog(game.command(type), text, () => fight.send({ type })),
  });
  const disclose = formAction(fight, { type: "disclose" }, { intro: t("discloseText") });
  const groups = [
    actionGroup(t("theFight"), [
      isOpen && formAction(fight, { type: "join" }),
      formAction(fight, { type: "set" }, { title: t("tableOptions") }),
      isOpen &&
        formAction(fight, { type: "end" }, { title: t("endFight"), intro: t("endFightText") }),
    ]),
    actionGroup(
      t("theGame"),
      gameCommands(fight, false).map((type) => formAction(fight, { type })),
    ),
    actionGroup(t("theTable"), toolActions(fight)),
    actionGroup(t("theRecord"), [
      disclose,
      isOpen && confirmed("reseed", t("reseedText")),
      isOpen && formAction(fight, { type: "add_entropy" }),
      !isOpen && confirmed("reveal_seed", t("revealSeedText")),
    ]),
  ];
  dialog(shared("tools"), h("div.stack", {}, groups));
}

/** @param {Fight} fight @param {import("../fight/log.js").Passage} passage */
export function entryControls(fight, passage) {
  const { entry, stands } = passage;
  const { seq } = entry;
  const title = t("aboutEntry", { seq: passage.seq });
  const hasSecrets = entry.events.some((event) => event.secret);
  const disclose = () => fight.send({ type: "disclose", seq: passage.seq });
  const actions = [
    { label: t("seeInReplay"), run: () => go(`/replay/${fight.id}?at=${seq}`) },
    {
      label: shared("audit", fight.game.terms),
      run: () => go(`/audit/${fight.id}/${entry.round}`),
    },
    ...(hasSecrets ? [{ label: t("discloseEntry"), run: disclose }] : []),
    ...(entry.move ? [formAction(fight, { type: "rewind", seq }, { title: t("rewind") })] : []),
  ];
  return [
    stands && button(t("fix"), () => fixDialog(fight, passage), { class: "small quiet" }),
    iconButton("more", title, () => dialog(title, actionList(actions)), {
      class: "small quiet square",
    }),
  ];
}
