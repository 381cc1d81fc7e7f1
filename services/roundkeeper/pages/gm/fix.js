/** "Fix this": change or remove a past command, see what follows from it, then apply. */

import { h } from "../app/dom.js";
import { lineView } from "../fight/log.js";
import { replacement } from "./replacement.js";
import { revisionDialog } from "./revision.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {import("../fight/log.js").Passage} Passage */

const RETRACT = "retract";

/** @param {Fight} fight @param {Passage} passage @param {(seq: number) => unknown} [then] Given the correction's entry. */
export function fixDialog(fight, passage, then) {
  const { seq, part, lines } = passage;
  const editor = replacement(fight, passage, [{ value: RETRACT, label: t("nothingAtAll") }]);
  const told = h(
    "blockquote.quoted",
    {},
    lines.map((line) => lineView(fight.game, line)),
  );
  const read = () => {
    const command = editor.read();
    return command ? { type: "amend", seq, part, command } : { type: RETRACT, seq, part };
  };
  const node = h("div.stack", {}, told, editor.node);
  revisionDialog(fight, t("fixEntry", { seq }), { node, read }, then);
}
