/** The browser's storage, as JSON. Where it is blocked or full, values last as long as the page. */

/** @typedef {import("./types.js").Json} Json */

/** @param {() => Storage} storage */
function shelf(storage) {
  const fallback = new Map();
  return {
    /** @param {string} key @returns {Json} */
    get(key) {
      try {
        return fallback.get(key) ?? JSON.parse(storage().getItem(`roundkeeper.${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {Json} value */
    set(key, value) {
      try {
        storage().setItem(`roundkeeper.${key}`, JSON.stringify(value));
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const inBrowser = shelf(() => localStorage);
export const inTab = shelf(() => sessionStorage);
