/** Gets a seat onto someone's device: its link, its QR code, and an address that works there. */

import { get, post } from "../app/api.js";
import { fill, h, svg } from "../app/dom.js";
import { seatLink } from "../app/session.js";
import { seatName } from "../app/shell.js";
import { attempt, button, dialog, formDialog, toast } from "../app/ui.js";
import { t as common } from "../app/words.js";
import { checkbox, picker } from "../forms/controls.js";
import { assign } from "../library/assigning.js";
import { field, nameInput } from "../library/parts.js";
import { t } from "./words.js";

/** @typedef {import("../app/types.js").Me} Me */
/** @typedef {import("../app/types.js").Seat & { token: string }} Ticket */
/** @typedef {{ origins: string[], restart: string | null }} Reach */

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const ROLES = /** @type {const} */ (["player", "spectator", "gm"]);

/** The addresses that another device can open. @param {Me} me @returns {Promise<Reach>} */
export async function reach(me) {
  if (!LOOPBACK.test(location.hostname)) return { origins: [location.origin], restart: null };
  if (!me.host) return { origins: [], restart: null };
  const { urls, restart_with: restart } = await get("/v1/network");
  return { origins: urls.map((/** @type {string} */ url) => new URL(url).origin), restart };
}

/** @param {Reach} reach */
export function reachNotice({ origins, restart }) {
  if (origins.length) return h("p.muted", {}, t("reachable", { address: origins[0] }));
  if (!restart) return h("p.notice", {}, t("noAddress"));
  const python = navigator.userAgent.includes("Windows") ? "py" : "python3";
  const command = h("code.command", {}, `${python} run.py serve ${restart}`);
  return h("div.notice.stack.tight", {}, h("p", {}, t("unreachable")), command);
}

/** @param {string} campaign @param {Me} me @param {() => unknown} done @param {string} [combat] Whose combatants are on offer. */
export async function invite(campaign, me, done, combat) {
  const [where, free] = await Promise.all([reach(me), combat ? unplayed(combat) : []]);
  const name = nameInput("");
  const role = picker(
    ROLES.map((value) => ({ value, label: common(value) })),
    "player",
    true,
  );
  const ticks = free.map((who) => ({ who, tick: checkbox(false) }));
  const boxes = ticks.map(({ who, tick }) => field(who.name, tick.node));
  const plays = h(
    "fieldset.group",
    { hidden: !ticks.length },
    h("legend", {}, t("plays")),
    h("div.fields", {}, boxes),
  );
  role.node.addEventListener("change", () => {
    plays.hidden = role.read() !== "player" || !ticks.length;
  });
  /** Kept, so that a second try after a failed assignment does not make a second seat. @type {Ticket | undefined} */
  let made;
  const submit = async () => {
    /** @type {Ticket} */
    const ticket =
      made ??
      (await post(`/v1/campaigns/${campaign}/seats`, { role: role.read(), name: name.value }));
    made = ticket;
    for (const { who } of ticks.filter(({ tick }) => !plays.hidden && tick.read())) {
      await assign(campaign, String(combat), who.id, ticket.id);
    }
    await done();
    showTicket(ticket, where);
  };
  const content = [
    !where.origins.length && reachNotice(where),
    h("div.fields.identity", {}, field(t("guestName"), name), field(t("role"), role.node)),
    plays,
  ];
  formDialog(t("invite"), content, submit, { label: t("makeLink") });
}

/** @param {string} combat */
async function unplayed(combat) {
  /** @type {import("../app/types.js").State} */
  const state = (await get(`/v1/combats/${combat}/state`)).state;
  const isFree = (/** @type {import("../app/types.js").Combatant} */ who) =>
    !who.owner && !who.gone && !who.secrecy?.hidden;
  return state.stage === "ended" ? [] : state.combatants.filter(isFree);
}

/** @param {Ticket} ticket @param {Reach} where */
export function showTicket(ticket, where) {
  const origins = where.origins.length ? where.origins : [location.origin];
  const address = picker(
    origins.map((value) => ({ value, label: value })),
    origins[0],
    true,
  );
  const link = h("input", { type: "text", readonly: true, onfocus: () => link.select() });
  const code = h("div.qr", { hidden: !where.origins.length });
  const draw = async () => {
    link.value = seatLink(ticket.token, "", address.read());
    if (!code.hidden) fill(code, qrCode((await post("/v1/qr", { link: link.value })).rows));
  };
  address.node.addEventListener("change", () => attempt(draw));
  const copy = async () => {
    link.select();
    // Plain HTTP on a local network has no `navigator.clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
    else document.execCommand("copy");
    toast(t("copied"));
  };
  const content = h(
    "div.stack",
    {},
    where.origins.length ? h("p", {}, t("scan")) : reachNotice(where),
    code,
    h("div.link-row", {}, field(t("link"), link), button(t("copy"), copy)),
    origins.length > 1 && field(t("address"), address.node, t("addressHelp")),
    h("p.help", {}, t("shownOnce")),
  );
  dialog(t("linkFor", { name: seatName(ticket) }), content);
  attempt(draw);
}

/** @param {string[]} rows */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const frame = {
    viewBox: `0 0 ${rows.length} ${rows.length}`,
    role: "img",
    "aria-label": t("qrCode"),
  };
  return svg("svg", frame, svg("path", { d: runs.join("") }));
}
