/** The GM's rulings on what a correction breaks: commands that no longer stand, decisions newly owed. */

import { fill, h } from "../app/dom.js";
import { attempt } from "../app/ui.js";
import { standingPassage } from "../fight/log.js";
import { picker } from "../forms/controls.js";
import { replacement } from "./replacement.js";
import { t } from "./words.js";

/** @typedef {import("../app/types.js").Preview} Preview */
/** @typedef {import("../forms/controls.js").Control} Control */

/** @param {...("drop" | "default" | "stop" | "leave" | "replace")} keys */
function ways(...keys) {
  return keys.map((value) => ({ value, label: t(value) }));
}

/** @param {string} text @param {import("../app/types.js").Option[]} options @returns {Control} */
function question(text, options) {
  const { node, read } = picker(options, undefined, false);
  return { node: h("label.field", {}, h("span", {}, text), node), read };
}

export class Rulings {
  node = h("div.stack.tight.rulings");
  /** Each control is made once, and keeps its pick from one preview to the next. @type {Map<string, Control>} */
  #made = new Map();
  /** @type {Control[]} */
  #conflicts = [];
  /** @type {Control[]} */
  #owed = [];
  #onConflict = question(t("anyConflict"), ways("drop", "default", "stop"));
  #onOwed = question(t("anyOwed"), ways("default", "leave", "stop"));

  /** @param {import("../fight/live.js").Fight} fight */
  constructor(fight) {
    this.fight = fight;
  }

  /** @param {Preview} preview */
  show({ conflicts, owed, ready }) {
    this.#conflicts = conflicts.map((each) =>
      this.#once(`${each.seq}.${each.part}`, () => this.#conflict(each)),
    );
    this.#owed = owed.map(({ decision, text, options }) => {
      const answers = options.map(({ label, command }) => ({ label, value: command }));
      return this.#once(decision, () => question(text, answers));
    });
    const points = [...this.#conflicts, ...this.#owed];
    const catchAlls = [this.#onConflict, this.#onOwed];
    const isNeeded = !ready || points.length > 0 || catchAlls.some((each) => each.read());
    const nodes = [...points, ...catchAlls].map((each) => each.node);
    fill(this.node, isNeeded && [h("h3.eyebrow", {}, t("toSettle")), nodes]);
  }

  read() {
    const given = (/** @type {Control[]} */ controls) => controls.flatMap((c) => c.read() ?? []);
    return {
      conflicts: given(this.#conflicts),
      answers: given(this.#owed),
      on_conflict: this.#onConflict.read(),
      on_owed: this.#onOwed.read(),
    };
  }

  /** @param {string} key @param {() => Control} make */
  #once(key, make) {
    const control = this.#made.get(key) ?? make();
    this.#made.set(key, control);
    return control;
  }

  /** @param {Preview["conflicts"][number]} conflict @returns {Control} */
  #conflict({ seq, part, text }) {
    const way = question(text, ways("drop", "default", "stop", "replace"));
    const holder = h("div.own");
    /** @type {Control | undefined} */
    let editor;
    const showEditor = async () => {
      const passage =
        way.read() === "replace" ? await standingPassage(this.fight, seq, part) : undefined;
      editor = passage?.command && replacement(this.fight, passage);
      fill(holder, editor?.node);
    };
    way.node.addEventListener("change", () => attempt(showEditor));
    const read = () => {
      const command = way.read() === "replace" ? editor?.read() : null;
      return way.read() && command !== undefined
        ? { seq, part, do: way.read(), command }
        : undefined;
    };
    return { node: h("div.stack.tight", {}, way.node, holder), read };
  }
}
