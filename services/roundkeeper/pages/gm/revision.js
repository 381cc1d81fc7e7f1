/** The dialog of any correction that decides later commands again, with its live preview. */

import { Problem, post } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { formDialog } from "../app/ui.js";
import { lineView } from "../fight/log.js";
import { describeIn, schemaForm } from "../forms/form.js";
import { Rulings } from "./rulings.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {import("../app/types.js").Preview} Preview */

const TYPING_MS = 200;

/**
 * @param {Fight} fight @param {string} title
 * @param {import("../forms/controls.js").Control} editor Reads as the bare request.
 * @param {(seq: number) => unknown} [then] Given the correction's entry.
 */
export function revisionDialog(fight, title, editor, then) {
  const { game } = fight;
  const describe = describeIn(game);
  const reason = schemaForm(game.ruleset.schemas.commands.retract, { game }, { only: ["reason"] });
  const rulings = new Rulings(fight);
  const outcome = h("div.stack.tight.outcome", { "aria-live": "polite" });
  const request = () => ({ ...editor.read(), ...rulings.read() });
  let latest = 0;
  let timer = 0;
  /** The entry at which the preview on show was made. */
  let shownAt = fight.seq;

  /** @returns {Promise<Preview>} */
  const ask = async () => post(`${fight.path}/commands?preview=true`, request());

  async function foresee() {
    const turn = ++latest;
    try {
      const preview = await ask();
      if (turn !== latest) return;
      shownAt = preview.seq;
      rulings.show(preview);
      fill(outcome, consequences(game, preview));
    } catch (error) {
      if (turn === latest) fill(outcome, h("p.notice.error", {}, describe(error)));
    }
  }

  async function apply() {
    const seen = shownAt;
    const { ready, seq } = await ask();
    if (!ready || seq !== seen) {
      await foresee();
      throw new Problem(409, { detail: t(ready ? "movedOn" : "unsettled") });
    }
    const correction = await fight.send({ ...request(), ...reason.read() }, seen);
    await then?.(correction);
  }

  const foreseeSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(foresee, TYPING_MS);
  };
  for (const node of [editor.node, rulings.node]) {
    node.addEventListener("input", foreseeSoon);
    node.addEventListener("change", foreseeSoon);
  }
  const content = h(
    "div.revision",
    {},
    h("div.stack", {}, editor.node, reason.node),
    h("div.stack", {}, rulings.node, h("h3.eyebrow", {}, t("consequences")), outcome),
  );
  formDialog(title, content, apply, { label: t("applyFix"), wide: true, describe });
  foresee();
}

/** @param {import("../app/game.js").Game} game @param {Preview} preview */
function consequences(game, { combatants, commands, unrolled, undetermined_from: unforeseen }) {
  const changed = combatants.filter((each) => each.changes.length);
  /** @param {"before" | "after"} side @param {import("../app/types.js").Line[]} lines @param {string | false} [remark] */
  const column = (side, lines, remark) =>
    h(
      "div",
      { class: side },
      h("p.eyebrow", {}, t(side)),
      lines.map((line) => lineView(game, line)),
      remark && h("p.muted", {}, remark),
    );
  return [
    !changed.length && !commands.length && h("p.muted", {}, t("noChange")),
    changed.map(({ name, changes }) =>
      h("p.notice", {}, h("b", {}, name), " · ", changes.map((each) => each.text).join(" · ")),
    ),
    commands.map(({ label, text, before, after, undetermined }) =>
      h(
        "div.comparison",
        {},
        h("h4", {}, label),
        column("before", before),
        column("after", after, undetermined ? t("hangsOnDice") : !after.length && text),
      ),
    ),
    unrolled.map(({ text }) => h("p.muted", {}, text)),
    unforeseen && h("p.muted", {}, t("unforeseen", { seq: unforeseen })),
  ];
}
