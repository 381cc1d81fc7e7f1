/** The page's language, and dictionaries whose keys the type checker knows. */

import { inBrowser } from "./storage.js";

const chosen = inBrowser.get("language") ?? navigator.language;

/** @type {"en" | "fr"} */
export const language = chosen.startsWith("fr") ? "fr" : "en";

export function switchLanguage() {
  inBrowser.set("language", language === "fr" ? "en" : "fr");
  location.reload();
}

/**
 * Each entry is `[English, French]`. `{name}` takes a value, and `one || many` agrees with `count`.
 * @template {string} Key
 * @param {Record<Key, [string, string]>} entries
 * @returns {(key: Key, values?: Record<string, string | number>) => string}
 */
export function dictionary(entries) {
  const plurals = new Intl.PluralRules(language);
  return (key, values = {}) => {
    const [one, many = one] = entries[key][language === "fr" ? 1 : 0].split(" || ");
    const text = plurals.select(Number(values.count)) === "one" ? one : many;
    return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  };
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(language).format(items);
}
