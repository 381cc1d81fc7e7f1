/** The small pieces that the preparation screens share. */

import { h, uniqueId } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { actionList, button, dialog, iconButton } from "../app/ui.js";
import { t } from "./words.js";

/** @typedef {import("../app/dom.js").Child} Child */

/** @param {string} label @param {HTMLElement} control @param {string} [help] */
export function field(label, control, help) {
  control.id = uniqueId();
  const note = help ? h("small.help", { id: uniqueId() }, help) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  const kind = control.matches("[type=checkbox]") ? "check" : control.matches("textarea") && "long";
  return h("div.field", { class: kind }, h("label", { for: control.id }, label), control, note);
}

/** @param {string | null | undefined} value @param {import("../app/dom.js").Attributes} more */
export function nameInput(value, more = {}) {
  const attributes = { type: "text", required: true, maxlength: 80, pattern: ".*\\S.*" };
  return h("input", { ...attributes, value, autocomplete: "off", ...more });
}

/** A side's name, with those in use on offer. @param {string | null | undefined} value @param {string[]} sides @param {boolean} required */
export function sideField(value, sides, required = true) {
  const options = sides.map((side) => h("option", { value: side }));
  const list = h("datalist", { id: uniqueId() }, options);
  const input = nameInput(value, {
    list: list.id,
    required,
    placeholder: sides.slice(0, 2).join(", "),
  });
  const node = field(t("side"), input);
  node.append(list);
  return { node, read: () => input.value.trim() || null };
}

/** @param {string} label @param {string | undefined} value */
export function notesField(label, value) {
  const area = h("textarea", { rows: 2, maxlength: 4000 }, value);
  return { node: field(label, area), read: () => area.value.trim() };
}

/** @param {string} title @param {Child} actions @param {...Child} content */
export function section(title, actions, ...content) {
  const head = h("div.row.spread", {}, h("h2", {}, title), h("div.row.toolbar", {}, actions));
  return h("section.stack.tight", {}, head, content);
}

/** @param {HTMLElement[]} rows @param {string} whenEmpty */
export function roll(rows, whenEmpty) {
  return rows.length ? h("ul.plain.roll", {}, rows) : h("p.empty", {}, whenEmpty);
}

/** One line of a `roll`. @param {Child} title @param {Child} about @param {...Child} actions */
export function line(title, about, ...actions) {
  const text = [h("div.row.roll-title", {}, title), about && h("p.help", {}, about)];
  return h("li", {}, text, h("div.row.roll-actions", {}, actions));
}

/** @param {string} label @param {() => unknown} run @param {import("../app/dom.js").Attributes} more */
export function addButton(label, run, more = {}) {
  return button([icon("plus"), label], run, more);
}

/** @param {string} name @param {(import("../app/ui.js").Action | false)[]} actions */
export function menu(name, actions) {
  const open = () => dialog(name, actionList(actions.filter((each) => each !== false)));
  return iconButton("more", t("moreFor", { name }), open);
}

/** @param {Child} text @param {string} [kind] */
export function chip(text, kind) {
  return text && h("span.chip", { class: kind }, text);
}

/** For a tool that has nothing to work with. @param {import("./types.js").Shelf} shelf @param {string} title @param {string} text */
export function pointToLibrary({ campaign, game }, title, text) {
  const href = `#/campaign/${campaign}/library?game=${game.ruleset.id}`;
  dialog(title, h("div.stack", {}, h("p", {}, text), h("a.button", { href }, t("openLibrary"))));
}
