/** The disputes and requests to take back that wait for the GM. */

import { h } from "../app/dom.js";
import { button, toast } from "../app/ui.js";
import { commandDialog } from "../fight/commands.js";
import { standingPassage } from "../fight/log.js";
import { live } from "../fight/parts.js";
import { fixDialog } from "./fix.js";
import { revisionDialog } from "./revision.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {import("../app/types.js").Dispute} Dispute */

/** @param {Fight} fight */
export function panel(fight) {
  return live(fight, h("div.stack.tight"), () => fight.disputes.map((each) => plea(fight, each)));
}

/** @param {Fight} fight @param {Dispute} dispute */
function plea(fight, dispute) {
  const { kind, seq, text } = dispute;
  const [yes, no] = kind === "dispute" ? [t("fix"), t("uphold")] : [t("grant"), t("refuse")];
  const agree = () => (kind === "dispute" ? fix : grant)(fight, dispute);
  const refuse = () =>
    commandDialog(fight, { type: "settle", seq }, { title: no, intro: text, omit: ["correction"] });
  return h(
    "div.plea",
    {},
    h("p", {}, text),
    button(yes, agree, { class: "small primary", "data-key": `yes ${seq}` }),
    button(no, refuse, { class: "small", "data-key": `no ${seq}` }),
  );
}

/** @param {Fight} fight @param {Dispute} dispute */
async function fix(fight, { seq, entry }) {
  const passage = await standingPassage(fight, entry);
  if (!passage) return toast(t("alreadyStruck"));
  fixDialog(fight, passage, (correction) => fight.send({ type: "settle", seq, correction }));
}

/** @param {Fight} fight @param {Dispute} dispute */
function grant(fight, { seq, text }) {
  const editor = { node: h("blockquote.quoted", {}, text), read: () => ({ type: "grant", seq }) };
  revisionDialog(fight, fight.game.command("grant"), editor);
}
