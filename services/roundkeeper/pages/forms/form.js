/** Builds a form from a JSON Schema, in a ruleset's own words. */

import { Problem } from "../app/api.js";
import { fill, h, uniqueId } from "../app/dom.js";
import { capitalised, listed } from "../app/i18n.js";
import { icon } from "../app/icons.js";
import { button, explain, iconButton } from "../app/ui.js";
import { t } from "../app/words.js";
import { checkbox, numberInput, numbersInput, picker, textInput } from "./controls.js";

/** @typedef {import("../app/types.js").Json} Json */
/** @typedef {import("../app/types.js").Option} Option */
/** @typedef {import("../app/types.js").Schema} Schema */
/** @typedef {import("./controls.js").Control} Control */
/**
 * Fields are named by their key (`role`), or by their parent's and theirs (`harm.kind`).
 * @typedef {object} Setting
 * @property {import("../app/game.js").Game} game
 * @property {{ id: string, name: string }[]} [combatants] For `format: combatant`.
 * @property {string[]} [omit] Fields that get no control, and keep the value that they came with.
 * @property {Record<string, Option[]>} [options] The only values of a field, or keys of a map.
 * @property {Record<string, string[]>} [hints] Suggestions for a text field.
 * @property {Record<string, string>} [labels] In place of the ruleset's.
 */
/** @typedef {{ name: string, parent: string, value: Json, required: boolean }} Slot */

/**
 * The fields of an object, or `only` some of them. `read()` leaves out those that are empty.
 * @param {Schema} schema @param {Setting} setting
 * @param {{ value?: Json, only?: string[], name?: string }} start
 * @returns {Control}
 */
export function schemaForm(schema, setting, { value, only, name: parent = "" } = {}) {
  const { properties = {}, required = [] } = setting.game.resolve(schema);
  /** @type {[string, () => Json][]} */
  const readers = [];
  const node = h("div.fields");
  for (const name of only?.filter((each) => each in properties) ?? Object.keys(properties)) {
    const property = setting.game.resolve(properties[name]);
    const given = value?.[name] === undefined ? property.default : value[name];
    if ("const" in property) readers.push([name, () => property.const]);
    else if (setting.omit?.some((each) => each === name || each === `${parent}.${name}`)) {
      readers.push([name, () => value?.[name]]);
    } else {
      const slot = { name, parent, value: given ?? undefined, required: required.includes(name) };
      const field = labelled(property, slot, setting);
      // Left out, an emptied field would come back as its default.
      const needsNull =
        setting.game.isNullable(property) && (slot.required || "default" in property);
      readers.push([name, () => field.read() ?? (needsNull ? null : undefined)]);
      node.append(field.node);
    }
  }
  const entries = () => readers.map(([name, read]) => [name, read()]);
  return { node, read: () => Object.fromEntries(entries().filter(([, v]) => v !== undefined)) };
}

/** Words for a failure, with a malformed field under its label. @param {import("../app/game.js").Game} game */
export function describeIn(game) {
  return (/** @type {unknown} */ error) => {
    /** @type {{ path: string }[]} */
    const faults = (error instanceof Problem && error.document.errors) || [];
    const names = faults.map(({ path }) => path.split(".").findLast((n) => game.find(n, "field")));
    const labels = [...new Set(names)].flatMap((name) => (name ? [game.field(name)] : []));
    return labels.length ? t("checkFields", { fields: listed(labels) }) : explain(error);
  };
}

/** @template T @param {Record<string, T> | undefined} table @param {Slot} slot */
function about(table, { parent, name }) {
  return table?.[`${parent}.${name}`] ?? table?.[name];
}

/** @param {Slot} slot @param {Setting} setting */
function labelOf(slot, setting) {
  return about(setting.labels, slot) ?? setting.game.field(slot.name);
}

/** @param {Schema} schema @param {Slot} slot @param {Setting} setting @returns {Control} */
function labelled(schema, slot, setting) {
  const { node, read } = control(schema, slot, setting);
  const label = labelOf(slot, setting);
  const helpText = setting.game.find(slot.name, "help");
  const help = helpText ? h("small.help", { id: uniqueId() }, helpText) : null;
  if (!node.matches("input, select, textarea")) {
    return { node: h("fieldset.group", {}, h("legend", {}, label), help, node), read };
  }
  node.id = uniqueId();
  node.setAttribute("name", slot.name);
  if (help) node.setAttribute("aria-describedby", help.id);
  const hints = about(setting.hints, slot)?.map((value) => h("option", { value }));
  const list = hints && h("datalist", { id: uniqueId() }, hints);
  if (list) node.setAttribute("list", list.id);
  const kind = node.matches("[type=checkbox]") ? "check" : node.matches("textarea") && "long";
  const caption = h("label", { for: node.id }, label);
  return { node: h("div.field", { class: kind }, caption, node, list, help), read };
}

/** @param {Schema} schema @param {Slot} slot @param {Setting} setting @returns {Control} */
function control(schema, slot, setting) {
  const { game } = setting;
  const variants = game.variants(schema);
  const [only] = variants;
  const isNullable = game.isNullable(schema);
  const required = slot.required && !isNullable;
  const mustPick = !isNullable && (required || schema.default !== undefined);
  if (variants.length === 1 && only.type === "array") return list(only, slot, setting);
  if (variants.length === 1 && only.type === "object") {
    if (!only.properties) return map(only, slot, setting);
    const build = () => schemaForm(only, setting, slot);
    return isNullable ? optional(build, slot, setting) : build();
  }
  const closed = about(setting.options, slot);
  if (closed) return picker(closed, slot.value, mustPick);
  const options = variants.flatMap((each) => optionsOf(each, setting) ?? []);
  const open = variants.filter((each) => !optionsOf(each, setting));
  if (only.type === "boolean" && variants.length === 1 && !isNullable) return checkbox(slot.value);
  if (!open.length) return picker(options, slot.value, mustPick);
  if (variants.length > 1) return union(options, open, { ...slot, required: mustPick }, setting);
  const isNumber = only.type === "integer" || only.type === "number";
  return (isNumber ? numberInput : textInput)(only, slot.value, required);
}

/** The values of a schema that has few. @param {Schema} schema @param {Setting} setting @returns {Option[] | undefined} */
function optionsOf(schema, { game, combatants = [] }) {
  if (schema.format === "combatant") return combatants.map((c) => ({ value: c.id, label: c.name }));
  if (schema.type === "boolean") {
    return [true, false].map((value) => ({ value, label: t(value ? "yes" : "no") }));
  }
  const values = "const" in schema ? [schema.const] : schema.enum;
  return values?.map((value) => ({ value, label: capitalised(game.word(value)) || "—" }));
}

/**
 * A pick from a table, or something of one's own, such as a custom weapon.
 * @param {Option[]} options @param {Schema[]} open @param {Slot} slot @param {Setting} setting
 */
function union(options, open, slot, setting) {
  const kindOf = (/** @type {Schema} */ { type }) => (type === "integer" ? "number" : type);
  const ways = open.map((value) => ({
    value,
    label: t(value.type === "object" ? "custom" : value.type === "string" ? "other" : "aNumber"),
  }));
  const isListed = options.some((option) => option.value === slot.value);
  const own = isListed ? undefined : open.find((each) => kindOf(each) === typeof slot.value);
  const choice = picker([...options, ...ways], own ?? slot.value, slot.required);
  const rest = h("div.own");
  /** @type {Control | undefined} */
  let custom;
  const show = () => {
    const way = open.find((each) => each === choice.read());
    const value = way === own ? slot.value : undefined;
    custom = way && named(way, { ...slot, value, required: true }, setting);
    fill(rest, custom?.node);
  };
  choice.node.setAttribute("aria-label", labelOf(slot, setting));
  choice.node.addEventListener("change", show);
  show();
  return { node: h("div.union", {}, choice.node, rest), read: () => (custom ?? choice).read() };
}

/** A control with no visible label of its own. @param {Schema} schema @param {Slot} slot @param {Setting} setting */
function named(schema, slot, setting) {
  const built = control(schema, slot, setting);
  if (!built.node.matches("div")) built.node.setAttribute("aria-label", labelOf(slot, setting));
  return built;
}

/** @param {() => Control} build @param {Slot} slot @param {Setting} setting */
function optional(build, slot, setting) {
  return rows(slot.value === undefined ? [] : [build()], build, labelOf(slot, setting), {
    most: 1,
    gather: ([value]) => value,
  });
}

/** @param {Schema} schema @param {Slot} slot @param {Setting} setting */
function list({ items = {}, minItems = 0, maxItems }, slot, setting) {
  const { type, enum: values, minimum = -1 } = setting.game.resolve(items);
  if (type === "integer" && !values && minimum >= 0) return numbersInput(slot.value, minItems > 0);
  const row = (/** @type {Json} */ value) =>
    named(items, { ...slot, value, required: true }, setting);
  const first = slot.value ?? Array.from({ length: minItems });
  return rows(first.map(row), () => row(undefined), labelOf(slot, setting), {
    most: maxItems,
    gather: (read) => read,
  });
}

/** @param {Schema} schema @param {Slot} slot @param {Setting} setting */
function map(schema, slot, setting) {
  const { propertyNames, patternProperties = {}, additionalProperties } = schema;
  const [values = additionalProperties] = Object.values(patternProperties);
  const row = (/** @type {Json[]} */ [key, value]) => {
    const keySchema = { type: "string", ...propertyNames };
    const left = named(keySchema, { ...slot, value: key, required: true }, setting);
    const valueSlot = { name: "value", parent: slot.name, value, required: true };
    const right = named(typeof values === "object" ? values : {}, valueSlot, setting);
    const node = h("div.pair", {}, left.node, right.node);
    return { node, read: () => [left.read(), right.read()] };
  };
  const first = Object.entries(slot.value ?? {}).map(row);
  return rows(first, () => row([]), labelOf(slot, setting), { gather: Object.fromEntries });
}

/**
 * Controls that can be added and removed.
 * @param {Control[]} first @param {() => Control} another @param {string} name
 * @param {{ most?: number, gather: (values: Json[]) => Json }} shape
 * @returns {Control}
 */
function rows(first, another, name, { most = Infinity, gather }) {
  const held = new Set(/** @type {Control[]} */ ([]));
  const changed = () => {
    add.hidden = held.size >= most;
    node.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const insert = (/** @type {Control} */ item) => {
    const remove = () => {
      held.delete(item);
      row.remove();
      changed();
      add.focus();
    };
    const row = h("div.item", {}, item.node, iconButton("close", t("remove", { name }), remove));
    held.add(item);
    add.before(row);
    changed();
    return row;
  };
  const append = () => {
    const input = insert(another()).querySelector("input, select");
    if (input instanceof HTMLElement) input.focus();
  };
  const add = button([icon("plus"), t("add")], append, {
    class: "small",
    "aria-label": t("addTo", { name }),
    "data-repeats": true,
  });
  const node = h("div.items", {}, add);
  first.forEach(insert);
  return { node, read: () => gather([...held].map((item) => item.read())) };
}
