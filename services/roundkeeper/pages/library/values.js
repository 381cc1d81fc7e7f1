/** A sheet's values in words. */

import { capitalised, language } from "../app/i18n.js";
import { t as common } from "../app/words.js";
import { t } from "./words.js";

/** @typedef {import("../app/game.js").Game} Game */
/** @typedef {import("../app/types.js").Json} Json */
/** @typedef {import("../app/types.js").Values} Values */

/** @param {Json} a @param {Json} b */
export function same(a, b) {
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

/** @param {Json} value */
export function isBlank(value) {
  if (value === null || value === undefined || value === "") return true;
  return typeof value === "object" && Object.keys(value).length === 0;
}

/** @param {Game} game @param {Json} value @returns {string} */
export function worded(game, value) {
  if (isBlank(value)) return "—";
  if (typeof value === "boolean") return common(value ? "yes" : "no");
  if (typeof value === "number") return value.toLocaleString(language).replace("-", "−");
  if (typeof value === "string") return capitalised(game.word(value));
  if (Array.isArray(value)) return value.map((each) => worded(game, each)).join(", ");
  const { name } = value;
  const details = detailsOf(game, value).join(", ");
  if (!name) return `(${details})`;
  return details ? `${worded(game, name)} (${details})` : worded(game, name);
}

/** “Strength 3”, for each value that says something. @param {Game} game @param {Values} values */
export function stated(game, values) {
  return Object.entries(values)
    .filter(([, value]) => !isBlank(value))
    .map(([key, value]) => {
      if (value === true) return game.field(key);
      if (typeof value === "number") return `${game.field(key)} ${worded(game, value)}`;
      return t("labelled", { label: game.field(key), value: worded(game, value) });
    });
}

/** The values that are not a blank sheet's. @param {Game} game @param {Values} sheet */
export function notable(game, sheet) {
  const fields = game.fields(game.ruleset.schemas.sheet);
  const differs = (/** @type {string} */ key) => !same(sheet[key], fields[key]?.default);
  return Object.fromEntries(Object.entries(sheet).filter(([key]) => differs(key)));
}

/** A sheet in one line. @param {Game} game @param {Values} sheet */
export function brief(game, sheet) {
  return stated(game, notable(game, sheet)).join(" · ");
}

/** What there is to say of an item, a box ticked by default aside. @param {Game} game @param {Values} item */
export function detailsOf(game, item) {
  const keys = Object.keys(item).sort();
  const { properties = {} } =
    Object.values(game.ruleset.schemas.$defs).find((each) =>
      same(Object.keys(each.properties ?? {}).sort(), keys),
    ) ?? {};
  const told = Object.entries(item).filter(
    ([key, value]) =>
      key !== "name" && !(typeof value === "boolean" && value === properties[key]?.default),
  );
  return stated(game, Object.fromEntries(told));
}
