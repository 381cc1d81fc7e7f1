/** The controls for one plain value. Each reads as undefined while it is empty. */

import { h } from "../app/dom.js";
import { t } from "../app/words.js";

/** @typedef {import("../app/types.js").Json} Json */
/** @typedef {import("../app/types.js").Option} Option */
/** @typedef {import("../app/types.js").Schema} Schema */
/** @typedef {{ node: HTMLElement, read: () => Json }} Control */

const LONG_TEXT = 1000;

/** @param {Option[]} options @param {Json} value @param {boolean} required */
export function picker(options, value, required) {
  const chosen = options.findIndex((option) => option.value === value);
  const hasBlank = !required || (chosen < 0 && options.length !== 1);
  const node = h(
    "select",
    { required },
    hasBlank && h("option", { value: "" }, "—"),
    options.map(({ label }, at) => h("option", { value: at, selected: at === chosen }, label)),
  );
  return { node, read: () => (node.value ? options[Number(node.value)].value : undefined) };
}

/** @param {Json} value */
export function checkbox(value) {
  const node = h("input", { type: "checkbox", checked: Boolean(value) });
  return { node, read: () => node.checked };
}

/** @param {Schema} schema @param {Json} value @param {boolean} required */
export function numberInput({ type, minimum: min, maximum: max, multipleOf }, value, required) {
  const step = multipleOf ?? (type === "integer" ? 1 : "any");
  const node = h("input", { type: "number", min, max, step, value, required });
  return { node, read: () => (node.value === "" ? undefined : node.valueAsNumber) };
}

/** @param {Schema} schema @param {Json} value @param {boolean} required */
export function textInput({ maxLength, examples, pattern }, value, required) {
  const attributes = { maxlength: maxLength, required, placeholder: examples?.join(", ") };
  const node =
    (maxLength ?? 0) > LONG_TEXT
      ? h("textarea", { ...attributes, rows: 2 }, value)
      : h("input", { ...attributes, type: "text", value, autocomplete: "off" });
  node.addEventListener("input", () => {
    const fits = !pattern || !node.value || new RegExp(pattern).test(node.value.trim());
    const fields = attributes.placeholder ?? node.value;
    node.setCustomValidity(fits ? "" : t("checkFields", { fields }));
  });
  return { node, read: () => node.value.trim() || undefined };
}

/** Whole numbers on one line, as one reads them off dice. @param {Json} value @param {boolean} required */
export function numbersInput(value, required) {
  const node = h("input", {
    type: "text",
    value: value?.join(" "),
    required,
    pattern: "[0-9 ,;.]*",
    placeholder: "7 8 2",
    title: t("numbers"),
    autocomplete: "off",
  });
  return { node, read: () => (node.value.match(/\d+/g) ?? []).map(Number) };
}
