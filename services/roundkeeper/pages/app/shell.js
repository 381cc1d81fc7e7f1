/** The bar at the top of every screen, with the language, the theme and the seat. */

import { h } from "./dom.js";
import { switchLanguage } from "./i18n.js";
import { forgetSeat, knownSeats, token, useToken } from "./session.js";
import { inBrowser } from "./storage.js";
import { actionList, dialog, iconButton } from "./ui.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

export function applyTheme() {
  const preferred = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  document.documentElement.dataset.theme = inBrowser.get("theme") ?? preferred;
}

/** @param {import("./types.js").Author} seat */
export function seatName({ name, role }) {
  return name || t(role === "gm" || role === "player" ? role : "spectator");
}

/**
 * A whole screen: the bar, whose `title` is the page's `h1`, then `content` in `main`.
 * @param {{ title: string, subtitle?: Child, actions?: Child, home?: string, layout?: string }} bar
 * @param {...Child} content
 */
export function page({ title, subtitle, actions, home = "#/", layout = "column" }, ...content) {
  document.title = title === "Roundkeeper" ? title : `${title} · Roundkeeper`;
  const logo = h("img", { src: "/pages/icon.svg", alt: t("home"), width: 30, height: 30 });
  const bar = h(
    "header.bar",
    {},
    h("a.logo", { href: home }, logo),
    h("div.titles", {}, h("h1", { tabindex: -1 }, title), subtitle && h("p.muted", {}, subtitle)),
    h("div.row.bar-actions", {}, actions, iconButton("person", t("settings"), openSettings)),
  );
  return h("div.page", {}, bar, h("main", { class: layout }, content));
}

function openSettings() {
  const otherTheme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  const switchTheme = () => {
    inBrowser.set("theme", otherTheme);
    applyTheme();
  };
  const otherSeats = knownSeats()
    .filter((each) => each.token !== token())
    .map((each) => ({
      label: t("sitAs", { name: seatName(each.seat) }),
      run: () => restart(() => useToken(each.token)),
    }));
  const actions = [
    { label: t("otherLanguage"), run: switchLanguage },
    { label: t(otherTheme), run: switchTheme },
    ...otherSeats,
    ...(token() ? [{ label: t("forget"), run: () => restart(forgetSeat) }] : []),
  ];
  dialog(t("settings"), actionList(actions));
}

/** @param {() => void} changeSeat */
function restart(changeSeat) {
  changeSeat();
  location.assign("/");
}
