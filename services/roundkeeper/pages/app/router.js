/** Shows the screen that the URL's fragment names. */

import { get, Problem } from "./api.js";
import { fill, h } from "./dom.js";
import { SCREENS } from "./screens.js";
import { forgetSeat, remember, token, useToken } from "./session.js";
import { page } from "./shell.js";
import { button, explain } from "./ui.js";
import { t } from "./words.js";

const TOKEN = /^[!-~]+$/;

let visit = new AbortController();

/** @param {string} path Such as `/fight/abc`. */
export function go(path) {
  location.hash = path;
}

/** Builds the current screen anew. */
export async function refresh() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const open of document.querySelectorAll("dialog")) open.close();
  const screen = await open(signal).catch((error) => (signal.aborted ? null : failed(error)));
  const root = document.getElementById("screen");
  if (signal.aborted || !root) return;
  fill(root, screen);
  if (document.activeElement === document.body) root.querySelector("h1")?.focus();
}

/** @param {AbortSignal} signal */
async function open(signal) {
  const { path, query } = readAddress();
  const held = token();
  if (!held) return door();
  /** @type {import("./types.js").Me} */
  const me = await get("/v1/me", { signal });
  remember({ ...me, token: held });
  // Players and spectators have no home: their link leads to the campaign's latest fight.
  const wanted = path === "/" && me.seat.role !== "gm" ? "/table" : path;
  for (const [pattern, load] of Object.entries(SCREENS)) {
    const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}$`).exec(wanted);
    if (found) return (await load()).show({ params: { ...found.groups }, query, signal, me });
  }
  throw new Problem(404, { detail: t("noSuchPage") });
}

/** Takes the token out of the address, so that it is neither seen on a screen nor bookmarked. */
function readAddress() {
  const fragment = location.hash.slice(1);
  const [path, search] = fragment.startsWith("/") ? fragment.split("?") : ["/", fragment];
  const query = new URLSearchParams(search);
  const given = query.get("token");
  if (given !== null) {
    useToken(TOKEN.test(given) ? given : "");
    query.delete("token");
    history.replaceState(null, "", `#${[path, String(query)].filter(Boolean).join("?")}`);
  }
  return { path, query };
}

/** @param {unknown} error */
function failed(error) {
  if (error instanceof Problem && error.status === 401) {
    forgetSeat();
    return door(t("staleLink"));
  }
  // Not `refresh`: a browser remembers a module that failed to load, until the page is reloaded.
  const reload = () => location.reload();
  const home = h("a.button", { href: "#/" }, t("home"));
  const ways = h("div.row", {}, button(t("retry"), reload, { class: "primary" }), home);
  const reason = h("p", { role: "alert" }, explain(error));
  return page({ title: t("cannotOpen") }, h("section.card.stack.narrow", {}, reason, ways));
}

/** @param {string} [refusal] */
function door(refusal) {
  const input = h("input", { type: "password", required: true, autocomplete: "off" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const given = /token=([^&]+)/.exec(input.value)?.[1] ?? encodeURIComponent(input.value.trim());
    history.replaceState(null, "", `#${readAddress().path}?token=${given}`);
    refresh();
  };
  const form = h(
    "form.card.stack.narrow",
    { onsubmit },
    h("h2", {}, t("welcome")),
    h("p.notice.error", { role: "alert" }, refusal),
    h("p", {}, t("howToSit")),
    h("label.field", {}, h("span", {}, t("linkOrKey")), input),
    h("button.button.primary", {}, t("enter")),
  );
  return page({ title: "Roundkeeper" }, form);
}
