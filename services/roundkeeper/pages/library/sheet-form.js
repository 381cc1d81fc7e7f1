/** A ruleset's sheet as a form, with the library's items on offer beside the game's own. */

import { fill, h } from "../app/dom.js";
import { capitalised } from "../app/i18n.js";
import { picker } from "../forms/controls.js";
import { schemaForm } from "../forms/form.js";
import { field } from "./parts.js";
import { t } from "./words.js";

/** @typedef {import("../app/game.js").Game} Game */
/** @typedef {import("../app/types.js").Schema} Schema */
/** @typedef {import("../app/types.js").Values} Values */
/** @typedef {import("./types.js").Shelf} Shelf */

/** The sheet's fields that hold named things, with the schema of one. @param {Game} game */
export function itemSchemas(game) {
  /** @type {Map<string, Schema>} */
  const found = new Map();
  for (const [name, schema] of Object.entries(game.fields(game.ruleset.schemas.sheet))) {
    const held = game.variants(schema).flatMap((each) => game.variants(each.items ?? each));
    const named = held.find((each) => each.properties?.name);
    if (named) found.set(name, named);
  }
  return found;
}

/** @param {Shelf} shelf @param {Values} [sheet] @returns {import("../forms/controls.js").Control} */
export function sheetForm(shelf, sheet) {
  const names = Object.keys(shelf.game.fields(shelf.game.ruleset.schemas.sheet));
  const controls = names.map((name) => sheetField(shelf, name, sheet));
  const fields = controls.map((each) => each.node);
  return {
    node: h("div.fields.sheet-fields", {}, fields),
    read: () => Object.assign({}, ...controls.map((each) => each.read())),
  };
}

/** @param {Shelf} shelf @param {string} name @param {Values} [sheet] */
function sheetField({ game, items }, name, sheet) {
  const schema = game.ruleset.schemas.sheet;
  const onOffer = items.filter((item) => item.field === name);
  const node = h("div.sheet-field");
  const choice = h(
    "select.from-library",
    { "aria-label": t("fromLibraryFor", { name: game.field(name) }) },
    h("option", {}, t("fromLibraryEllipsis")),
    onOffer.map((item) => h("option", {}, item.value.name)),
  );
  const build = (/** @type {Values | undefined} */ value) => {
    const built = schemaForm(schema, { game }, { value, only: [name] });
    if (onOffer.length) built.node.querySelector(".items")?.append(choice);
    fill(node, built.node);
    return built;
  };
  let form = build(sheet);
  choice.addEventListener("change", () => {
    const { value } = onOffer[choice.selectedIndex - 1];
    const held = form.read()[name];
    form = build({ [name]: Array.isArray(held) ? [...held, value] : value });
    choice.selectedIndex = 0;
    choice.focus();
  });
  return { node, read: () => form.read() };
}

/** One pick for each decision that can be answered in advance. @param {Game} game @param {Values} standing */
export function standingForm(game, standing = {}) {
  const picks = Object.entries(game.ruleset.decisions)
    .filter(([, options]) => options.length)
    .map(([role, options]) => {
      const label = (/** @type {string} */ key) => capitalised(game.option(key));
      const pick = picker(
        [...options, "default"].map((value) => ({ value, label: label(value) })),
        standing[role],
        false,
      );
      const name = capitalised(game.find(role, "word", "field") ?? role);
      return { role, pick, node: field(name, pick.node) };
    });
  const legend = h("legend", {}, game.field("standing"));
  const fields = h(
    "div.fields",
    {},
    picks.map((each) => each.node),
  );
  const node = h("fieldset.group", {}, legend, h("small.help", {}, t("standingHelp")), fields);
  const read = () => {
    const answers = {
      ...standing,
      ...Object.fromEntries(picks.map((each) => [each.role, each.pick.read()])),
    };
    return Object.fromEntries(Object.entries(answers).filter(([, option]) => option));
  };
  return { node: picks.length > 0 && node, read };
}

/** @param {Game} game @param {import("./types.js").Secrecy | null} [secrecy] */
export function secrecyForm(game, secrecy) {
  const form = schemaForm(
    game.ruleset.schemas.commands.join,
    { game },
    { value: { secrecy }, only: ["secrecy"] },
  );
  return { node: form.node, read: () => form.read().secrecy };
}
