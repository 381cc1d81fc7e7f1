/** The plain controls of these dialogs. */

import { h } from "../app/dom.js";

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

/** @param {[value: string, label: string][]} options @param {string} [chosen] */
export function select(options, chosen) {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", {}, items);
}
