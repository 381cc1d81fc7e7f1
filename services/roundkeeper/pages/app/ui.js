/** Buttons, toasts, menus and dialogs. */

import { Problem } from "./api.js";
import { fill, h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./dom.js").Attributes} Attributes */
/** @typedef {{ label: string, run: () => unknown }} Action */

const TOAST_MS = 6000;

/** Words for the user, whatever was thrown. @param {unknown} error */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return t("unexpected");
}

/** @param {string} text @param {"info" | "error"} kind */
export function toast(text, kind = "info") {
  const note = h("p.toast", { class: kind, role: kind === "error" ? "alert" : "status" }, text);
  document.querySelector(".toast")?.remove();
  // A modal dialog covers all that is outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** Runs what the user asked for, and shows its failure in a toast. @param {() => unknown} run */
export async function attempt(run) {
  try {
    await run();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    toast(explain(error), "error");
  }
}

/**
 * A button that ignores clicks while its work is under way.
 * Classes: `primary`, `quiet`, `danger`, `small`.
 * @param {Child} label @param {() => unknown} run @param {Attributes} attributes
 */
export function button(label, run, attributes = {}) {
  const element = h("button.button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => {
    // The second click of a double click may land on a button that has only just appeared.
    if (event.detail < 2 || element.hasAttribute("data-repeats")) whileBusy(element, run);
  });
  return element;
}

/** @param {HTMLElement} element @param {() => unknown} run */
async function whileBusy(element, run) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  await attempt(run);
  element.removeAttribute("aria-busy");
}

/**
 * @param {import("./icons.js").IconName} name @param {string} label
 * @param {() => unknown} run @param {Attributes} attributes
 */
export function iconButton(name, label, run, attributes = {}) {
  const named = { class: "quiet square", "aria-label": label, title: label };
  return button(icon(name), run, { ...named, ...attributes });
}

/**
 * Opens a modal dialog, which `.close()` removes.
 * @param {string} title @param {Child} content @param {{ wide?: boolean }} options
 */
export function dialog(title, content, { wide = false } = {}) {
  const id = uniqueId();
  const body = h("div.dialog-body", { tabindex: 0, autofocus: true }, content);
  const element = h("dialog.dialog", { class: wide && "wide", "aria-labelledby": id });
  const close = iconButton("close", t("close"), () => element.close());
  element.append(h("div.dialog-head", {}, h("h2", { id }, title), close), body);
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  const first = body.querySelector("input:invalid, select:invalid, textarea:invalid");
  if (first instanceof HTMLElement) first.focus();
  return element;
}

/**
 * A dialog around a form. It stays open, with what was typed and the reason, if `submit` throws.
 * @param {string} title @param {Child} content @param {() => unknown} submit
 * @param {{ label?: string, wide?: boolean, danger?: boolean, extra?: Child,
 *   describe?: (error: unknown) => string }} options
 */
export function formDialog(title, content, submit, options = {}) {
  const { label = t("save"), wide, danger, extra, describe = explain } = options;
  const failure = h("p.notice.error", { role: "alert" });
  const confirm = h("button.button", { class: danger ? "danger" : "primary" }, label);
  const cancel = button(t("cancel"), () => element.close(), { class: "quiet" });
  const foot = h("div.dialog-foot", {}, failure, extra, cancel, confirm);
  const form = h("form.stack", {}, content, foot);
  form.addEventListener("invalid", unfold, true);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(confirm, async () => {
      try {
        await submit();
        element.close();
      } catch (error) {
        fill(failure, describe(error));
      }
    });
  });
  const element = dialog(title, form, { wide });
  return element;
}

/** A browser cannot point at a faulty field that is folded away. @param {Event} event */
function unfold({ target }) {
  if (target instanceof Element) target.closest("details")?.setAttribute("open", "");
}

/** Asks before something that cannot be undone. @param {string} title @param {string} text @param {() => unknown} run */
export function confirmDialog(title, text, run) {
  return formDialog(title, h("p", {}, text), run, { label: title, danger: true });
}

/** Buttons that close the dialog they are in, then act. @param {Action[]} actions */
export function actionList(actions) {
  const list = h("div.action-list");
  const pick = (/** @type {Action} */ action) => () => {
    list.closest("dialog")?.close();
    return action.run();
  };
  list.append(...actions.map((action) => button(action.label, pick(action))));
  return list;
}
